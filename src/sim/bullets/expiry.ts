// The end of a bullet's tick: it may land, leave the field, grow too old, or take its next steps.

import type { Simulation } from '../simulation.ts';
import { Cursor } from './cursor.ts';
import { DX, DY, flightAt, SINCE, SPEED, X, Y } from './flight.ts';
import { comesRound } from './orbit.ts';
import { runSteps } from './program.ts';
import type { BulletStore } from './store.ts';
import { layTrails } from './trail.ts';

/** A range that is missed by rounding alone counts as reached. */
const RANGE_ROUNDING = 1e-9;
/** Motion along an axis that is this slow is rounding, and not a way out. */
const AT_REST = 1e-9;

/** Whether a bullet is past the margin at `time` and heading further out. One heading in may start anywhere. */
export function hasLeft(sim: Simulation, store: BulletStore, row: number, time: number): boolean {
  const length = store.travelled(row, time);
  const speed = store.get(row, SPEED);
  const dx = store.get(row, DX);
  const dy = store.get(row, DY);
  const x = store.get(row, X) + dx * length - 0.5 * sim.width;
  const y = store.get(row, Y) + dy * length - 0.5 * sim.height;
  const across = +(Math.abs(x) > 0.5 * sim.width + store.margin) & +(x * dx * speed > AT_REST);
  const isOut = (across | (+(Math.abs(y) > 0.5 * sim.height + store.margin) & +(y * dy * speed > AT_REST))) === 1;
  return isOut && !(store.uses.orbiting && comesRound(sim, store, row));
}

/** Whether a bullet's range ran out before `time`, so that it never gets there. */
export function fellShort(store: BulletStore, row: number, time: number): boolean {
  return (
    store.uses.range &&
    Math.abs(store.get(row, SPEED)) * (time - store.get(row, SINCE)) > store.range[row] + RANGE_ROUNDING
  );
}

function hasLanded(store: BulletStore, row: number, tick: number): boolean {
  return store.uses.range && Math.abs(store.travelled(row, tick)) >= store.range[row] - RANGE_ROUNDING;
}

/** Narrows a store's restless rows to those that are outside, due or landing. `changed` rows may have been asleep, and are added. */
function findBusiness(sim: Simulation, store: BulletStore, changed: readonly number[] | undefined): void {
  const { alarms } = store;
  const { restless } = alarms;
  if (restless.count === 0 && !alarms.areAllRestless && !changed) return;
  if (changed && !alarms.areAllRestless) {
    const merged = Int32Array.from(new Set([...restless.rows.subarray(0, restless.count), ...changed])).sort();
    restless.reserve(merged.length);
    restless.rows.set(merged);
    restless.count = merged.length;
  }
  const { rows, count } = alarms.areAllRestless ? sim.bullets.sleep.firstRows(store.count) : restless;
  restless.reserve(count - 1);
  const busyRows = restless.rows;
  const { tick } = sim;
  const { flight, due, expires, margin } = store;
  const { timers, range } = store.uses;
  const centreX = 0.5 * sim.width;
  const centreY = 0.5 * sim.height;
  let busy = 0;
  for (let i = 0; i < count; i++) {
    const row = rows[i];
    const at = flightAt(row);
    const length = flight[at + SPEED] * (tick - flight[at + SINCE]);
    let hasBusiness = +(Math.abs(flight[at + X] + flight[at + DX] * length - centreX) > centreX + margin);
    hasBusiness |= +(Math.abs(flight[at + Y] + flight[at + DY] * length - centreY) > centreY + margin);
    if (timers) hasBusiness |= +(due[row] <= tick) | +(expires[row] <= tick);
    if (range) hasBusiness |= +hasLanded(store, row, tick);
    busyRows[busy] = row;
    busy += hasBusiness;
  }
  restless.count = busy;
  alarms.areAllRestless = false;
}

function land(sim: Simulation, store: BulletStore, row: number): void {
  const bullet = new Cursor(sim, store, row);
  sim.announce('landed', bullet);
  for (const rule of sim.game.landings) if (rule.kinds.includes(store.kind) && bullet.alive) rule.handler(bullet, sim);
  sim.bullets.remove(store, row);
}

function settle(sim: Simulation, store: BulletStore, row: number): void {
  const { tick, bullets } = sim;
  const { timers } = store.uses;
  if (store.isDead(row) || store.born(row) === tick) return;
  if (hasLeft(sim, store, row, tick)) {
    bullets.remove(store, row);
  } else if (hasLanded(store, row, tick)) {
    land(sim, store, row);
  } else if (timers) {
    if (store.due[row] <= tick) {
      bullets.disturb(store, row);
      runSteps(sim, store, row);
    }
    if (store.expires[row] <= tick) bullets.remove(store, row);
  }
}

/** Decides for all bullets before it acts on any, so that the result does not depend on which were asleep. */
export function expire(sim: Simulation): void {
  const { stores } = sim.bullets;
  for (let i = 0; i < stores.length; i++) {
    if (stores[i].count > 0) findBusiness(sim, stores[i], sim.contacts.takeChangedRows(stores[i]));
  }
  for (let i = 0; i < stores.length; i++) {
    const { restless } = stores[i].alarms;
    for (let k = 0; k < restless.count; k++) settle(sim, stores[i], restless.rows[k]);
    restless.count = 0;
    if (stores[i].uses.trailing) layTrails(sim, stores[i]);
  }
}
