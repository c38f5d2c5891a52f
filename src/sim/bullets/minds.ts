import type { Hasher } from '../../math/hash.ts';
import { label } from '../kind.ts';
import { LIMITS, pastLimit } from '../mistake.ts';
import type { Simulation } from '../simulation.ts';
import { type BulletStore, NEVER } from './store.ts';

/** A program with a memory that steers one bullet, for what a list of steps cannot say. It is part of the state. */
export interface Mind {
  /** Set when something else may have changed the bullet's course. */
  meddledWith: boolean;
  /** Runs in the script stage. It returns the next tick in which it wants to run, or `NEVER` when it has finished. */
  think(sim: Simulation, store: BulletStore, row: number): number;
  copy(): Mind;
  hashInto(hasher: Hasher): void;
}

/** It first thinks in the tick after this one. */
export function giveMind(sim: Simulation, store: BulletStore, row: number, mind: Mind): void {
  if (store.isDead(row)) return;
  const limit = LIMITS.scriptedBullets;
  if (++sim.bullets.thinking > limit)
    throw pastLimit(limit, 'bullets with running scripts', `firing ${label(store.kind)}`);
  store.use('minds');
  while (store.minds.length < row) store.minds.push(undefined);
  store.minds[row] = mind;
  mind.meddledWith = store.kind.program.length > 0;
  store.thinksAt[row] = sim.tick + 1;
  store.thinksNext = Math.min(store.thinksNext, sim.tick + 1);
}

export function think(sim: Simulation, store: BulletStore): void {
  const { tick } = sim;
  let soonest = NEVER;
  // Thinking may fire bullets, which adds rows and may replace the columns.
  let { thinksAt, count } = store;
  for (let row = 0; row < count; row++) {
    let next = thinksAt[row];
    if (next <= tick) {
      next = (store.minds[row] as Mind).think(sim, store, row);
      ({ thinksAt, count } = store);
      if (next === NEVER) sim.bullets.dropMind(store, row);
      else thinksAt[row] = next;
    }
    if (next < soonest) soonest = next;
  }
  store.thinksNext = soonest;
}
