// Carries out a bullet's steps.
import { bearing } from '../../math/geometry.ts';
import { cos, sin } from '../../math/trig.ts';
import { NO_PAIRS } from '../contacts/pairs.ts';
import type { Simulation } from '../simulation.ts';
import type { BulletKind } from './bullet.ts';
import { Cursor } from './cursor.ts';
import type { Instruction } from './steps.ts';
import { type BulletStore, NEVER } from './store.ts';

/** The tick in which a row that was just anchored will have moved `ticks` times. */
function after(store: BulletStore, row: number, ticks: number): number {
  return Math.min(NEVER, Math.ceil(store.since[row]) + ticks);
}

export function setHeading(store: BulletStore, row: number, angle: number): void {
  store.dx[row] = cos(angle);
  store.dy[row] = sin(angle);
}

export function setTurn(store: BulletStore, row: number, degrees: number): void {
  store.use('curving');
  store.turnCos[row] = cos(degrees);
  store.turnSin[row] = sin(degrees);
}

export function setAcceleration(store: BulletStore, row: number, rate: number, goal: number | undefined): void {
  store.use('curving');
  store.accel[row] = goal === undefined ? rate : Math.abs(rate) * Math.sign(goal - store.speed[row]);
  store.goalSpeed[row] = goal ?? (rate < 0 ? -Infinity : Infinity);
}

export function setSpeed(store: BulletStore, row: number, speed: number): void {
  store.speed[row] = speed;
  if (store.uses.curving) store.accel[row] = 0;
}

export function setLimits(store: BulletStore, row: number, range?: number, lifetime?: number): void {
  if (range !== undefined) {
    store.use('range');
    store.range[row] = range;
  }
  if (lifetime !== undefined) {
    store.use('timers');
    store.expires[row] = after(store, row, lifetime);
  }
}

/** Moves a bullet to the store of another kind. Its steps there are still to be run. */
export function changeKind(sim: Simulation, from: BulletStore, row: number, kind: BulletKind): BulletStore {
  from.anchor(row, sim.clock);
  const to = sim.bullets.reserve(kind, 1, 1);
  const newRow = to.addRow(from.id[row], from.owner[row], from.born[row]);
  to.x[newRow] = from.x[row];
  to.y[newRow] = from.y[row];
  to.dx[newRow] = from.dx[row];
  to.dy[newRow] = from.dy[row];
  to.since[newRow] = from.since[row];
  to.speed[newRow] = kind.speed || from.speed[row];
  to.setScale(newRow, from.scale[row]);
  to.met[newRow] = from.met[row];
  from.met[row] = NO_PAIRS;
  sim.bullets.remove(from, row);
  sim.bullets.disturb(to, newRow);
  setLimits(to, newRow, kind.range, kind.lifetime);
  return to;
}

type Change = Exclude<Instruction, { op: 'wait' | 'loop' | 'become' | 'vanish' }>;

function apply(sim: Simulation, store: BulletStore, row: number, step: Change, index: number): void {
  switch (step.op) {
    case 'face':
      setHeading(store, row, step.degrees);
      break;
    case 'veer':
      rotate(store, row, cos(step.degrees), sin(step.degrees));
      break;
    case 'aim': {
      const place = { x: store.x[row], y: store.y[row] };
      const prey = sim.nearest(step.prey, place);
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
      store.use('homing');
      store.homingStep[row] = index;
      store.homingUntil[row] = after(store, row, step.ticks);
      break;
    case 'bounce':
      store.use('bouncing');
      store.bounceStep[row] = index;
      store.bouncesLeft[row] = Math.min(NEVER, step.times);
      break;
    case 'burst':
      new Cursor(sim, store, row).fire(step.kind, step.volley);
      break;
  }
}

/** Turns a heading by the angle with this cosine and sine. */
export function rotate(store: BulletStore, row: number, cosine: number, sine: number): void {
  const dx = store.dx[row];
  const dy = store.dy[row];
  store.dx[row] = dx * cosine - dy * sine;
  store.dy[row] = dx * sine + dy * cosine;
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
