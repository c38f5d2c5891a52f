// One screen, one turret: it fires by itself, and rounds stop at the first enemy or land at the crosshair.
import { bullet, kit, type Point, pointer, type WorldOf } from 'tamaya';

const defence = kit({
  input: { aim: pointer({ x: 420, y: 180 }) },
  state: { score: 0, nextEnemyAt: 1 },
});
const { actor, touch, game } = defence;
type World = WorldOf<typeof defence>;

export const SCATTER = 16;
const MOST_ENEMIES = 40;

export const Round = bullet('round', { box: [6, 6], speed: 15, margin: SCATTER + 1 });

export const Turret = actor('turret', {
  box: [20, 20],
  update(turret, w) {
    const { aim } = w.input;
    turret.angle = turret.angleTo(aim);
    if (w.tick % 4 !== 0) return;
    const landing = { x: aim.x + w.rng.int(-SCATTER, SCATTER), y: aim.y + w.rng.int(-SCATTER, SCATTER) };
    turret.fire(Round, { aim: landing, range: turret.distanceTo(landing) });
  },
});

export const Enemy = actor('enemy', {
  box: [20, 20],
  hp: 40,
  onDeath(_enemy, w) {
    w.state.score++;
  },
});

/** A place just out of sight, on any of the four edges. */
function entrance({ rng, width, height }: World): Point {
  return rng.chance(0.5)
    ? { x: rng.range(0, width), y: rng.pick([-10, height + 10]) }
    : { x: rng.pick([-10, width + 10]), y: rng.range(0, height) };
}

/** From the tenth kill on they come ever faster, so that every run ends. */
function interval(kills: number): number {
  return Math.max(30, 240 - 6 * Math.max(0, kills - 9));
}

function sendEnemies(w: World): void {
  if (w.tick < w.state.nextEnemyAt || w.count(Enemy) >= MOST_ENEMIES) return;
  const enemy = w.spawn(Enemy, entrance(w));
  enemy.head(enemy.angleTo(w.one(Turret)), 0.25);
  w.state.nextEnemyAt = w.tick + interval(w.state.score);
}

export default game({
  id: 'machine-gun',
  field: [640, 360],
  player: Turret,
  setup(w) {
    w.spawn(Turret, { x: 320, y: 180 });
  },
  update: sendEnemies,
  contacts: [
    touch(Enemy, Round, (enemy) => enemy.hurt(1)),
    touch(Turret, Enemy, (_turret, _enemy, w) => w.end('lost')),
  ],
});
