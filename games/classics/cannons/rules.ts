// Three cannons with one shell each: the sooner a shell hits, the sooner its cannon fires again.
import { type Actor, bearing, bullet, button, DOWN, kit, type Phase, type Point, pointer, type WorldOf } from 'tamaya';
import { distanceToRoad, ROAD, ROAD_WIDTH } from './road.ts';

const defence = kit({
  input: { cursor: pointer(), grab: button() },
  state: { score: 0, lives: 10, held: undefined as Actor | undefined },
});
const { actor, touch, game } = defence;
type World = WorldOf<typeof defence>;

export const WAVES = 10;
export const MUZZLE_DROP = 30;
export const GRAB_REACH = 40;

export const Shell = bullet('shell', { radius: 4, speed: 10, margin: 0 });

export const Walker = actor('walker', {
  radius: 12,
  data: { speed: 1, corner: 1 },
  update(walker, w) {
    const corner = ROAD[walker.data.corner];
    walker.angle = walker.angleTo(corner);
    if (!walker.moveToward(corner, walker.data.speed) || ++walker.data.corner < ROAD.length) return;
    w.cue('leak', walker);
    walker.remove();
    w.state.lives = Math.max(0, w.state.lives - 1);
    if (w.state.lives === 0) w.end('lost');
  },
  onDeath(walker, w) {
    w.state.score += 10 * walker.maxHp;
  },
});

export const Cannon = actor('cannon', {
  radius: 18,
  angle: DOWN,
  data: { readyAt: 0 },
  update(cannon, w) {
    const muzzle = { x: cannon.x, y: cannon.y + MUZZLE_DROP };
    const prey = w.nearest(Walker, muzzle);
    if (!prey || w.tick < cannon.data.readyAt) return;
    cannon.angle = bearing(muzzle, prey);
    if (cannon.inFlight(Shell) === 0) cannon.fire(Shell, muzzle);
  },
});

/** A cannon needs room: inside the field, off the road, and clear of the others. */
export function canStand(w: World, cannon: Actor, { x, y }: Point): boolean {
  const isInside = x >= 20 && x <= w.width - 20 && y >= 20 && y <= w.height - 20 - MUZZLE_DROP;
  const isOffRoad = [y, y + MUZZLE_DROP].every((y) => distanceToRoad({ x, y }) >= ROAD_WIDTH / 2 + 14);
  return isInside && isOffRoad && w.within(Cannon, { x, y }, 28).every((other) => other === cannon);
}

/** Drag a cannon, or press once to lift it and again to set it down. It holds its fire on the way. */
function moveCannons(w: World): void {
  const { cursor, grab } = w.input;
  const cannon = w.all(Cannon).find((each) => each === w.state.held);
  if (!cannon) {
    if (grab.pressed) w.state.held = w.nearest(Cannon, cursor, GRAB_REACH);
    if (w.state.held) w.cue('lift', w.state.held);
  } else if (grab.pressed || (grab.released && cannon.distanceTo(cursor) > GRAB_REACH)) {
    const fits = canStand(w, cannon, cursor);
    if (fits) cannon.data.readyAt = w.tick + cannon.glide(cursor.x, cursor.y, 60);
    w.cue(fits ? 'place' : 'refused', cursor);
    w.state.held = undefined;
  }
}

function wave(level: number): Phase<World> {
  return {
    name: `wave ${level + 1}`,
    *script(w) {
      yield level === 0 ? 360 : 150;
      for (let i = 0; i < 6 + level; i++) {
        w.spawn(Walker, { ...ROAD[0], hp: 7 + 2 * level, data: { speed: 1 + level / 8 } });
        yield 44 - 2 * level;
      }
      yield () => w.count(Walker) === 0;
    },
  };
}

export default game({
  id: 'cannons',
  field: [400, 600],
  setup(w) {
    for (const x of [60, 140, 220]) w.spawn(Cannon, { x, y: 545 });
  },
  update: moveCannons,
  contacts: [touch(Walker, Shell, (walker) => walker.hurt(1))],
  phases: Array.from({ length: WAVES }, (_, level) => wave(level)),
});
