// The end of a bullet's tick: it may land, leave the field, grow too old, or take its next steps.
import type { Simulation } from '../simulation.ts';
import { Cursor } from './cursor.ts';
import { runSteps } from './program.ts';
import { type BulletStore, DEAD } from './store.ts';

/** A range that is missed by rounding alone counts as reached. */
const RANGE_ROUNDING = 1e-9;
/** Motion along an axis that is this slow is rounding, and not a way out. */
const AT_REST = 1e-9;

/** Whether a bullet is past the margin at `time` and heading further out. One heading in may start anywhere. */
export function hasLeft(sim: Simulation, store: BulletStore, row: number, time: number): boolean {
  const length = store.travelled(row, time);
  const dx = store.dx[row];
  const dy = store.dy[row];
  const x = store.x[row] + dx * length - sim.width / 2;
  const y = store.y[row] + dy * length - sim.height / 2;
  if (Math.abs(x) > sim.width / 2 + store.margin && x * dx * store.speed[row] > AT_REST) return true;
  return Math.abs(y) > sim.height / 2 + store.margin && y * dy * store.speed[row] > AT_REST;
}

/** Whether a bullet's range ran out before `time`, so that it never gets there. */
export function fellShort(store: BulletStore, row: number, time: number): boolean {
  return store.uses.range && Math.abs(store.speed[row]) * (time - store.since[row]) > store.range[row] + RANGE_ROUNDING;
}

function hasLanded(store: BulletStore, row: number, tick: number): boolean {
  return store.uses.range && Math.abs(store.travelled(row, tick)) >= store.range[row] - RANGE_ROUNDING;
}

function hasBusiness(sim: Simulation, store: BulletStore, row: number): boolean {
  const { tick } = sim;
  const isDue = store.uses.timers && (store.due[row] <= tick || store.expires[row] <= tick);
  const isOver = isDue || hasLeft(sim, store, row, tick) || hasLanded(store, row, tick);
  return isOver && store.id[row] !== DEAD && store.born[row] !== tick;
}

/** Narrows a store's awake rows to those with business. `changed` rows may have been asleep, and are added. */
function findBusiness(sim: Simulation, store: BulletStore, changed: Iterable<number> | undefined): void {
  const { alarms } = store;
  const { awake } = alarms;
  if (changed) {
    const rows = Int32Array.from(new Set([...awake.subarray(0, alarms.awakeCount), ...changed])).sort();
    awake.set(rows);
    alarms.awakeCount = rows.length;
  }
  let busy = 0;
  for (let i = 0; i < alarms.awakeCount; i++) if (hasBusiness(sim, store, awake[i])) awake[busy++] = awake[i];
  alarms.awakeCount = busy;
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
  if (store.id[row] === DEAD) return;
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
  for (const store of stores) findBusiness(sim, store, sim.contacts.changedRows(store));
  for (const store of stores) {
    const { alarms } = store;
    for (let i = 0; i < alarms.awakeCount; i++) settle(sim, store, alarms.awake[i]);
    alarms.awakeCount = 0;
  }
}
