// Circle against circle: a ship that fires a shot every tick, and ten waves of falling enemies.
import { bullet, button, DOWN, kit, type Phase, stick, UP, type WorldOf } from 'tamaya';

const circles = kit({
  input: { move: stick(), fire: button() },
  state: { score: 0, lives: 3, safeUntil: 0 },
});
const { actor, touch, game } = circles;
type World = WorldOf<typeof circles>;

export const WAVES = 10;
const SAFE_TICKS = 120;

// The two radii add up to 32, the distance at which a shot hits.
export const Shot = bullet('shot', { radius: 8, speed: 40, margin: 0 });
export const Pellet = bullet('pellet', { radius: 4 });

export const Ship = actor('ship', {
  radius: 4,
  angle: UP,
  edges: 'confine',
  margin: 16,
  update(ship, w) {
    ship.move(w.input.move, 5);
    if (w.input.fire.triggered) ship.fire(Shot);
  },
});

export const Enemy = actor('enemy', {
  radius: 24,
  hp: 3,
  edges: 'leave',
  *script(enemy, w) {
    const level = w.phase.index;
    yield () => enemy.y > 20;
    // It holds its fire low down, where a shot could not be dodged.
    while (enemy.y < 300) {
      enemy.fire(Pellet, { aim: w.player, speed: 2.5 + level / 4, fan: level < 4 ? 1 : 3, gap: 14 });
      yield 90 - 5 * level;
    }
  },
  onDeath(_enemy, w) {
    w.state.score += 100 * (w.phase.index + 1);
  },
});

function wave(level: number): Phase<World> {
  return {
    name: `wave ${level + 1}`,
    *script(w) {
      for (let i = 0; i < 10; i++) {
        w.spawn(Enemy, { x: w.rng.int(32, 532), y: -40 * i, angle: DOWN, speed: 1 + level / 4 });
      }
      yield () => w.count(Enemy) === 0;
      yield 90;
    },
  };
}

function loseLife(w: World): void {
  w.cue('crash', w.one(Ship));
  w.cancel(Pellet);
  w.state.safeUntil = w.tick + SAFE_TICKS;
  if (--w.state.lives === 0) w.end('lost');
}

export default game({
  id: 'circles',
  field: [640, 480],
  player: Ship,
  setup(w) {
    w.spawn(Ship, { x: 320, y: 340 });
  },
  contacts: [
    touch(Enemy, Shot, (enemy) => enemy.hurt(1), { when: (enemy) => enemy.y > -Enemy.shape.radius }),
    touch(Ship, [Pellet, Enemy], (_ship, _hazard, w) => loseLife(w), {
      when: (_ship, _hazard, w) => w.tick > w.state.safeUntil,
    }),
  ],
  phases: Array.from({ length: WAVES }, (_, level) => wave(level)),
});
