// The steps that go on from tick to tick. Each is one loop over a store, and only stores that need it run it.
import { hypot } from '../../math/geometry.ts';
import { cos, sin } from '../../math/trig.ts';
import type { Targets } from '../contacts/targets.ts';
import type { Simulation } from '../simulation.ts';
import { rotate } from './program.ts';
import type { Gravity, Homing } from './steps.ts';
import { type BulletStore, NO_STEP } from './store.ts';

/** Sets every bullet's course for this tick. Those fired in it, whose `since` lies ahead, are left alone. */
export function steer(sim: Simulation, store: BulletStore): void {
  const { uses } = store;
  const start = sim.tick - 1;
  // `curve` anchors as it goes, which saves a pass over the commonest kind of steered bullet.
  if (!uses.curving || uses.range) for (let row = 0; row < store.count; row++) store.anchor(row, start);
  if (uses.curving) curve(store, start);
  if (uses.gravity) fall(store, start);
  if (!uses.homing) return;
  for (const [index, step] of store.kind.program.entries()) if (step.op === 'home') home(sim, store, step, index);
}

function curve(store: BulletStore, start: number): void {
  const { x, y, dx, dy, speed, since, turnCos, turnSin, accel, goalSpeed, count } = store;
  for (let row = 0; row < count; row++) {
    const elapsed = start - since[row];
    if (elapsed < 0) continue;
    const headingX = dx[row];
    const headingY = dy[row];
    const oldSpeed = speed[row];
    x[row] += headingX * (oldSpeed * elapsed);
    y[row] += headingY * (oldSpeed * elapsed);
    since[row] = start;
    const cosine = turnCos[row];
    const sine = turnSin[row];
    dx[row] = headingX * cosine - headingY * sine;
    dy[row] = headingX * sine + headingY * cosine;
    const gain = accel[row];
    speed[row] = oldSpeed + gain;
    if ((oldSpeed + gain - goalSpeed[row]) * gain > 0) {
      speed[row] = goalSpeed[row];
      accel[row] = 0;
    }
  }
}

function fall(store: BulletStore, start: number): void {
  const { dx, dy, speed, since, gravityStep, count } = store;
  const { program } = store.kind;
  for (let row = 0; row < count; row++) {
    if (gravityStep[row] === NO_STEP || since[row] > start) continue;
    const pull = program[gravityStep[row]] as Gravity;
    const vx = dx[row] * speed[row] + pull.x;
    const vy = dy[row] * speed[row] + pull.y;
    const length = hypot(vx, vy);
    speed[row] = Math.min(length, pull.topSpeed);
    if (length === 0) continue;
    dx[row] = vx / length;
    dy[row] = vy / length;
  }
}

function home(sim: Simulation, store: BulletStore, step: Homing, index: number): void {
  const { x, y, dx, dy, speed, since, homingStep, homingUntil, lastPrey, count } = store;
  const { tick } = sim;
  const { limit, otherwise } = step;
  const prey = preyOf(sim, step);
  if (prey.count === 0 && otherwise === undefined) return;
  for (let row = 0; row < count; row++) {
    if (homingStep[row] !== index || homingUntil[row] < tick || since[row] === tick) continue;
    let goalX: number;
    let goalY: number;
    let gap = Infinity;
    if (prey.count > 0) {
      const nearest = prey.grid.nearest(x, y, row, lastPrey[row]);
      lastPrey[row] = nearest;
      goalX = prey.x[nearest] - x[row];
      goalY = prey.y[nearest] - y[row];
      gap = hypot(goalX, goalY);
      if (gap === 0) continue;
      goalX /= gap;
      goalY /= gap;
    } else {
      goalX = cos(otherwise as number);
      goalY = sin(otherwise as number);
    }
    const ahead = dx[row] * goalX + dy[row] * goalY;
    if (limit === undefined || ahead >= limit.cos) {
      dx[row] = goalX;
      dy[row] = goalY;
      continue;
    }
    // Turning at a target inside the turning circle would orbit it; flying straight on brings it outside.
    // The bullet's steps are chords of that circle, whose tangent is half a turn on from the heading.
    const side = dx[row] * goalY - dy[row] * goalX;
    const offTangent = Math.abs(side) * limit.halfCos - ahead * limit.halfSin;
    const isTooTight = gap * limit.halfSin < Math.abs(speed[row]) * offTangent;
    if (!isTooTight) rotate(store, row, limit.cos, side < 0 ? -limit.sin : limit.sin);
  }
}

function preyOf(sim: Simulation, { preferred, prey }: Homing): Targets {
  const first = sim.targets.of(preferred);
  return first.count > 0 ? first : sim.targets.of(prey);
}
