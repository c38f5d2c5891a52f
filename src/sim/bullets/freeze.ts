// A frozen bullet sets aside all that moves it, and takes it up again when it thaws.
import { CURVE, SPEED } from './flight.ts';
import type { BulletStore } from './store.ts';
import { NO_STEP } from './store.ts';

/** Its speed, its steps of gravity and orbit, and then its curve. */
const HELD = 3 + CURVE;
const STRAIGHT = [1, 0, 0];

export function hold(store: BulletStore, row: number): void {
  store.use('freezing');
  const { held, uses } = store;
  const curve = uses.curving ? store.curve.subarray(row * CURVE, (row + 1) * CURVE) : STRAIGHT;
  const gravityStep = uses.gravity ? store.gravityStep[row] : NO_STEP;
  const orbitStep = uses.orbiting ? store.orbitStep[row] : NO_STEP;
  held.set([store.get(row, SPEED), gravityStep, orbitStep, ...curve], row * HELD);
  setMotion(store, row, [0, NO_STEP, NO_STEP, ...STRAIGHT]);
}

export function thaw(store: BulletStore, row: number): void {
  setMotion(store, row, store.held.subarray(row * HELD, (row + 1) * HELD));
}

function setMotion(store: BulletStore, row: number, [speed, gravityStep, orbitStep, ...curve]: Iterable<number>): void {
  const { uses } = store;
  store.set(row, SPEED, speed);
  if (uses.gravity) store.gravityStep[row] = gravityStep;
  if (uses.orbiting) store.orbitStep[row] = orbitStep;
  if (uses.curving) store.curve.set(curve, row * CURVE);
}
