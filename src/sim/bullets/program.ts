// Carries out a bullet's steps.

import { bearing, type Point } from '../../math/geometry.ts';
import { cos, sin, writeHeading } from '../../math/trig.ts';
import { NO_PAIRS } from '../contacts/pairs.ts';
import type { Simulation } from '../simulation.ts';
import { plant, swingOf } from './beam.ts';
import type { BulletKind } from './bullet.ts';
import { Cursor } from './cursor.ts';
import { CURVE, DX, DY, FLIGHT, flightAt, GAIN, SCALE, SINCE, SPEED, TURN_COS, X, Y } from './flight.ts';
import { hold, thaw } from './freeze.ts';
import { enterOrbit, leaveOrbit, noteMuzzle } from './orbit.ts';
import type { Instruction } from './steps.ts';
import { type BulletStore, NEVER } from './store.ts';
import { startTrail } from './trail.ts';

/** The tick in which a row that was just anchored will have moved `ticks` times. */
function after(store: BulletStore, row: number, ticks: number): number {
  return Math.min(NEVER, Math.ceil(store.get(row, SINCE)) + ticks);
}

export function setHeading(store: BulletStore, row: number, angle: number): void {
  leaveOrbit(store, row);
  writeHeading(angle, store.flight, flightAt(row) + DX);
}

export function setTurn(store: BulletStore, row: number, degrees: number): void {
  if (!store.uses.curving) store.use('curving');
  writeHeading(degrees, store.curve, row * CURVE + TURN_COS);
}

export function setAcceleration(store: BulletStore, row: number, rate: number, goal: number | undefined): void {
  if (!store.uses.curving) store.use('curving');
  if (goal !== undefined) store.use('goals');
  store.curve[row * CURVE + GAIN] =
    goal === undefined ? rate : Math.abs(rate) * Math.sign(goal - store.get(row, SPEED));
  if (store.uses.goals) store.goalSpeed[row] = goal ?? Infinity;
}

export function setSpeed(store: BulletStore, row: number, speed: number): void {
  leaveOrbit(store, row);
  store.set(row, SPEED, speed);
  if (store.uses.curving) store.curve[row * CURVE + GAIN] = 0;
}

export function setLimits(store: BulletStore, row: number, range?: number, lifetime?: number): void {
  if (range !== undefined) {
    store.use('range');
    store.range[row] = range;
  }
  if (lifetime !== undefined) {
    store.use('timers');
    store.expires[row] = after(store, row, store.kind.warning + lifetime);
  }
}

/** Gives a new row what its kind needs to know of the place from which it was fired. */
export function tieTo(sim: Simulation, store: BulletStore, row: number, muzzle: Point): void {
  const { form } = store.kind;
  if (form === 'beam') plant(sim, store, row, muzzle);
  if (form === 'laser') startTrail(store, row);
  if (store.mayOrbit) noteMuzzle(store, row, muzzle);
}

/** Moves a bullet to the store of another kind. Its steps there are still to be run. */
export function changeKind(sim: Simulation, from: BulletStore, row: number, kind: BulletKind): BulletStore {
  from.anchor(row, sim.clock);
  const to = sim.bullets.reserve(kind, 1, 1);
  const newRow = to.addRow(from.owner(row), from.born(row));
  for (let field = 0; field < FLIGHT; field++) to.set(newRow, field, from.get(row, field));
  if (kind.speed !== 0) to.set(newRow, SPEED, kind.speed);
  to.setScale(newRow, from.get(row, SCALE));
  to.setMet(newRow, from.met(row));
  from.setMet(row, NO_PAIRS);
  sim.bullets.remove(from, row);
  sim.bullets.disturb(to, newRow);
  setLimits(to, newRow, kind.range, kind.lifetime);
  tieTo(sim, to, newRow, { x: to.get(newRow, X), y: to.get(newRow, Y) });
  return to;
}

type Change = Exclude<Instruction, { op: 'wait' | 'loop' | 'become' | 'vanish' }>;

function apply(sim: Simulation, store: BulletStore, row: number, step: Change, index: number): void {
  switch (step.op) {
    case 'face':
      setHeading(store, row, step.degrees);
      break;
    case 'veer':
      leaveOrbit(store, row);
      rotate(store, row, cos(step.degrees), sin(step.degrees));
      break;
    case 'aim': {
      const place = store.uses.beaming ? swingOf(store, row) : { x: store.get(row, X), y: store.get(row, Y) };
      const prey = sim.nearest(step.prey ?? sim.playerKinds, place);
      if (prey) setHeading(store, row, bearing(place, prey));
      break;
    }
    case 'turn':
      setTurn(store, row, step.degrees);
      break;
    case 'setSpeed':
      setSpeed(store, row, step.speed);
      break;
    case 'accelerate':
      setAcceleration(store, row, step.rate, step.to);
      break;
    case 'gravity':
      store.use('gravity');
      store.gravityStep[row] = index;
      break;
    case 'home':
      if (!store.uses.homing) store.use('homing');
      store.homingStep[row] = index;
      store.homingUntil[row] = after(store, row, step.ticks);
      break;
    case 'bounce':
      store.use('bouncing');
      store.bounceStep[row] = index;
      store.bouncesLeft[row] = Math.min(NEVER, step.times);
      break;
    case 'orbit':
      enterOrbit(sim, store, row, step, index);
      break;
    case 'release':
      leaveOrbit(store, row);
      break;
    case 'hold':
      hold(store, row);
      break;
    case 'thaw':
      thaw(store, row);
      break;
    case 'burst':
      new Cursor(sim, store, row).fire(step.kind, step.volley);
      break;
  }
}

/** Turns a heading by the angle with this cosine and sine. */
export function rotate(store: BulletStore, row: number, cosine: number, sine: number): void {
  const dx = store.get(row, DX);
  const dy = store.get(row, DY);
  store.set(row, DX, dx * cosine - dy * sine);
  store.set(row, DY, dx * sine + dy * cosine);
}

/** Runs the steps of a row that was just anchored, up to its next wait. */
export function runSteps(sim: Simulation, store: BulletStore, row: number): void {
  const { program } = store.kind;
  const { timers } = store.uses;
  if (timers) store.due[row] = NEVER;
  for (let index = timers ? store.step[row] : 0; index < program.length; index++) {
    const step = program[index];
    if (step.op === 'wait') {
      store.use('timers');
      store.step[row] = index + 1;
      store.due[row] = after(store, row, step.ticks);
      return;
    }
    if (step.op === 'vanish') {
      sim.bullets.remove(store, row);
      return;
    }
    if (step.op === 'become') {
      const next = changeKind(sim, store, row, step.kind);
      runSteps(sim, next, next.count - 1);
      return;
    }
    if (step.op === 'loop') index -= step.length + 1;
    else apply(sim, store, row, step, index);
  }
}
