// The steps that go on from tick to tick. Each is one short loop over a store, and only stores that need it run it.
import { hypot } from '../../math/geometry.ts';
import { cos, sin } from '../../math/trig.ts';
import { END_X, END_Y } from '../contacts/target-record.ts';
import type { Targets } from '../contacts/targets.ts';
import type { Simulation } from '../simulation.ts';
import { swing } from './beam.ts';
import { CURVE, curveAt, DX, DY, flightAt, GAIN, SINCE, SPEED, TURN_COS, TURN_SIN, X, Y } from './flight.ts';
import { circle } from './orbit.ts';
import { rotate } from './program.ts';
import type { Gravity, Homing } from './steps.ts';
import { type BulletStore, NO_STEP } from './store.ts';

/** Sets every bullet's course for this tick. Those fired in it, whose flights start later, are left alone. */
export function steer(sim: Simulation, store: BulletStore): void {
  const { uses } = store;
  const start = sim.tick - 1;
  // `curve` anchors as it goes, which saves a pass over the commonest kind of steered bullet.
  if (!uses.curving || uses.range) for (let row = 0; row < store.count; row++) store.anchor(row, start);
  if (uses.curving) curve(store, start);
  if (uses.goals) stopAtGoals(store);
  if (uses.gravity) fall(store, start);
  const { program } = store.kind;
  for (let index = 0; uses.homing && index < program.length; index++) {
    if (program[index].op === 'home') home(sim, store, program[index] as Homing, index);
  }
  if (uses.orbiting) circle(sim, store);
  if (uses.beaming) swing(sim, store);
}

function curve({ flight, curve, count }: BulletStore, start: number): void {
  for (let row = 0; row < count; row++) {
    const at = flightAt(row);
    const bend = curveAt(row);
    const elapsed = start - flight[at + SINCE];
    if (elapsed < 0) continue;
    const dx = flight[at + DX];
    const dy = flight[at + DY];
    const speed = flight[at + SPEED];
    const cosine = curve[bend + TURN_COS];
    const sine = curve[bend + TURN_SIN];
    const gain = curve[bend + GAIN];
    const x = flight[at + X] + dx * (speed * elapsed);
    const y = flight[at + Y] + dy * (speed * elapsed);
    flight[at + X] = x;
    flight[at + Y] = y;
    flight[at + DX] = dx * cosine - dy * sine;
    flight[at + DY] = dx * sine + dy * cosine;
    flight[at + SPEED] = speed + gain;
    flight[at + SINCE] = start;
  }
}

/** Takes back what this tick's gain went past the goal, and no more: gravity may have carried it further. */
function stopAtGoals({ flight, curve, goalSpeed, count }: BulletStore): void {
  for (let row = 0; row < count; row++) {
    const gain = curve[row * CURVE + GAIN];
    const past = flight[flightAt(row) + SPEED] - goalSpeed[row];
    if (!(past * gain > 0) || goalSpeed[row] === Infinity) continue;
    if (Math.abs(past) <= Math.abs(gain) + 1e-9) flight[flightAt(row) + SPEED] = goalSpeed[row];
    curve[row * CURVE + GAIN] = 0;
  }
}

function fall({ flight, gravityStep, count, kind }: BulletStore, start: number): void {
  for (let row = 0; row < count; row++) {
    const at = flightAt(row);
    if (gravityStep[row] === NO_STEP || flight[at + SINCE] > start) continue;
    const pull = kind.program[gravityStep[row]] as Gravity;
    const vx = flight[at + DX] * flight[at + SPEED] + pull.x;
    const vy = flight[at + DY] * flight[at + SPEED] + pull.y;
    const length = hypot(vx, vy);
    flight[at + SPEED] = Math.min(length, pull.topSpeed);
    if (length === 0) continue;
    flight[at + DX] = vx / length;
    flight[at + DY] = vy / length;
  }
}

function home(sim: Simulation, store: BulletStore, step: Homing, index: number): void {
  const { flight, homingStep, homingUntil, lastPrey, count } = store;
  const { tick } = sim;
  const { limit, otherwise } = step;
  const prey = preyOf(sim, step);
  store.preyedOn = prey;
  if (prey.count > 0) prey.grid.findNearest(flight, count, lastPrey);
  else if (otherwise === undefined) return;
  for (let row = 0; row < count; row++) {
    const at = flightAt(row);
    if (homingStep[row] !== index || homingUntil[row] < tick || flight[at + SINCE] === tick) continue;
    // With no prey, it makes for a point that is as good as endlessly far away.
    const awayX =
      prey.count > 0 ? prey.get(lastPrey[row], END_X) - flight[at + X] : cos(otherwise as number) * 0x1_0000_0000;
    const awayY =
      prey.count > 0 ? prey.get(lastPrey[row], END_Y) - flight[at + Y] : sin(otherwise as number) * 0x1_0000_0000;
    const gap = hypot(awayX, awayY);
    if (gap === 0) continue;
    const ahead = (flight[at + DX] * awayX + flight[at + DY] * awayY) / gap;
    if (limit === undefined || ahead >= limit.cos) {
      flight[at + DX] = awayX / gap;
      flight[at + DY] = awayY / gap;
      continue;
    }
    // Turning at a target inside the turning circle would orbit it; flying straight on brings it outside.
    // The bullet's steps are chords of that circle, whose tangent is half a turn on from the heading.
    const side = (flight[at + DX] * awayY - flight[at + DY] * awayX) / gap;
    const offTangent = Math.abs(side) * limit.halfCos - ahead * limit.halfSin;
    const isTooTight = gap * limit.halfSin < Math.abs(flight[at + SPEED]) * offTangent;
    if (!isTooTight) rotate(store, row, limit.cos, side < 0 ? -limit.sin : limit.sin);
  }
}

function preyOf(sim: Simulation, { preferred, prey }: Homing): Targets {
  const first = sim.targets.of(preferred);
  return first.count > 0 ? first : sim.targets.of(prey ?? sim.playerKinds);
}
