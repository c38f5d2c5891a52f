// A curved laser's head lays pieces end to end. They stand still, and vanish in the order in which they were laid.
import { hypot } from '../../math/geometry.ts';
import type { Simulation } from '../simulation.ts';
import { DX, DY, ID, SCALE, SINCE, SPEED, X, Y } from './flight.ts';
import { setLimits } from './program.ts';
import type { BulletStore } from './store.ts';

/** Whether the row is a head, and where its tail ends so far. */
const IS_HEAD = 0;
const TAIL_X = 1;
const TAIL_Y = 2;
const TAIL = 3;

/** Makes a row a head whose tail begins where it is now. */
export function startTrail(store: BulletStore, row: number): void {
  store.use('trailing');
  store.tail.set([1, store.get(row, X), store.get(row, Y)], row * TAIL);
}

export function isHead(store: BulletStore, row: number): boolean {
  return store.uses.trailing && store.tail[row * TAIL + IS_HEAD] === 1;
}

export function layTrails(sim: Simulation, store: BulletStore): void {
  for (let row = 0, { count } = store; row < count; row++) {
    if (isHead(store, row) && !store.isDead(row)) layBehind(sim, store, row);
  }
}

function layBehind(sim: Simulation, store: BulletStore, head: number): void {
  const { tick, bullets } = sim;
  const { kind } = store;
  const scale = store.get(head, SCALE);
  const spacing = 2 * kind.shape.halfLength * scale;
  const x = store.tail[head * TAIL + TAIL_X];
  const y = store.tail[head * TAIL + TAIL_Y];
  const awayX = store.xAt(head, tick) - x;
  const awayY = store.yAt(head, tick) - y;
  const gap = hypot(awayX, awayY);
  const pieces = Math.floor(gap / spacing);
  if (pieces === 0) return;
  const dx = awayX / gap;
  const dy = awayY / gap;
  bullets.reserve(kind, pieces);
  for (let piece = 0; piece < pieces; piece++) {
    const row = store.addRow(store.owner(head), tick);
    store.set(row, X, x + dx * (piece + 0.5) * spacing);
    store.set(row, Y, y + dy * (piece + 0.5) * spacing);
    store.set(row, DX, dx);
    store.set(row, DY, dy);
    store.set(row, SPEED, 0);
    store.set(row, SINCE, tick);
    store.set(row, SCALE, scale);
    store.set(row, ID, ++bullets.lastId);
    for (const column of Object.values(store.data)) column[row] = column[head];
    setLimits(store, row, undefined, kind.trail);
    store.alarms.set(row, tick + 1);
  }
  store.tail[head * TAIL + TAIL_X] = x + dx * pieces * spacing;
  store.tail[head * TAIL + TAIL_Y] = y + dy * pieces * spacing;
}
