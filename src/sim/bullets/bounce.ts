import { MISS } from '../../math/sweep.ts';
import type { Simulation } from '../simulation.ts';
import { Cursor } from './cursor.ts';
import { DX, DY, SCALE, SINCE, SPEED, X, Y } from './flight.ts';
import type { Bounce } from './steps.ts';
import type { BulletStore } from './store.ts';

/** The two directions in which a bullet can meet a wall. */
export const ACROSS = 0;
export const UPRIGHT = 1;

/** When in this tick a bullet bounces in one of the two directions: at once if it is already past the wall. */
export function wallTime(sim: Simulation, store: BulletStore, row: number, axis: number): number {
  if (store.bouncesLeft[row] === 0) return MISS;
  const isAcross = axis === ACROSS;
  const velocity = store.get(row, isAcross ? DX : DY) * store.get(row, SPEED);
  const wall = isAcross ? (velocity < 0 ? 'left' : 'right') : velocity < 0 ? 'top' : 'bottom';
  if (velocity === 0 || !(store.kind.program[store.bounceStep[row]] as Bounce).walls.includes(wall)) return MISS;
  const radius = store.kind.shape.radius * store.get(row, SCALE);
  const edge = velocity < 0 ? radius : (isAcross ? sim.width : sim.height) - radius;
  const flight = Math.max(0, (edge - store.get(row, isAcross ? X : Y)) / velocity);
  const time = Math.max(0, store.get(row, SINCE) - (sim.tick - 1) + flight);
  return time <= 1 ? time : MISS;
}

/** Reflects a bullet where it is now. */
export function bounceOff(sim: Simulation, store: BulletStore, row: number, axis: number): void {
  store.interrupt(row, sim.clock);
  const heading = axis === ACROSS ? DX : DY;
  store.set(row, heading, 0 - store.get(row, heading));
  store.bouncesLeft[row]--;
  if (sim.cues) sim.announce('bounced', new Cursor(sim, store, row));
}
