import { bearing, type Point } from '../../math/geometry.ts';
import { DOWN, writeHeading } from '../../math/trig.ts';
import type { Body } from '../actors/body.ts';
import { label } from '../kind.ts';
import { count, finite, isCount, Mistake, mustBe, notNegative, positive } from '../mistake.ts';
import type { Simulation } from '../simulation.ts';
import type { BulletKind, Volley } from './bullet.ts';
import { DX, DY, flightAt, ID, SINCE, SPEED, X, Y } from './flight.ts';
import { runSteps, setAcceleration, setLimits, setTurn, tieTo } from './program.ts';
import type { BulletStore } from './store.ts';

/** An actor or a bullet. */
interface Muzzle extends Point {
  readonly angle: number;
}

const COUNTS = ['ring', 'fan', 'stack', 'lifetime'] as const;
const AMOUNTS = ['x', 'y', 'angle', 'gap', 'speedGap', 'scatter', 'offset', 'speed', 'turn', 'accelerate'] as const;

/** Finds out what was wrong, once a quick check has shown that something is. */
function complain(kind: BulletKind, volley: Volley): never {
  const of = `of a volley of ${label(kind)}`;
  for (const key of COUNTS) count(volley[key] ?? 1, `the ${key} ${of}`);
  for (const key of AMOUNTS) finite(volley[key] ?? 0, `the ${key} ${of}`);
  positive(volley.scale ?? 1, `the scale ${of}`);
  notNegative(volley.range ?? 0, `the range ${of}`);
  if (volley.aim) finite(volley.aim.x + volley.aim.y, `the aim ${of}`);
  throw new Mistake(`the x and y ${of} must be finite numbers`);
}

/** Where an aimed or led volley points, before its own angle is added. */
function aimOf({ aim, lead }: Volley, from: Point, speed: number, muzzle: Muzzle | undefined): number {
  if (lead === undefined) return aim === undefined ? (muzzle?.angle ?? DOWN) : bearing(from, aim);
  if (!('interceptFrom' in lead)) throw mustBe('what a volley leads', 'an actor', lead);
  return (lead as Body).interceptFrom(from, speed) ?? bearing(from, lead);
}

function setData(store: BulletStore, row: number, data: object): void {
  for (const [key, value] of Object.entries(data)) writeData(store, row, key, value);
}

export function writeData(store: BulletStore, row: number, key: string, value: number): void {
  if (!Object.hasOwn(store.data, key)) throw new Mistake(`${label(store.kind)} has no "${key}" in its data`);
  if (!Number.isFinite(value)) throw mustBe(`"${key}" in the data of ${label(store.kind)}`, 'a finite number', value);
  store.data[key][row] = value;
}

/** Everything beyond a straight course, for the rows from `first` on. Only kinds that need the `muzzle` get it. */
function equip(sim: Simulation, store: BulletStore, first: number, volley: Volley, muzzle: Point | undefined): void {
  const { kind, count: end } = store;
  const { turn, accelerate, range = kind.range, lifetime = kind.lifetime, data } = volley;
  const isSound = Number.isFinite((turn ?? 0) + (accelerate ?? 0) + (range ?? 0));
  if (!isSound || (range ?? 0) < 0 || !isCount(lifetime ?? 1)) complain(kind, volley);
  for (let row = first; row < end; row++) {
    if (turn !== undefined) setTurn(store, row, turn);
    if (accelerate !== undefined) setAcceleration(store, row, accelerate, undefined);
    if (data !== undefined) setData(store, row, data);
    setLimits(store, row, range, lifetime);
    if (muzzle !== undefined) tieTo(sim, store, row, muzzle);
    if (kind.program.length > 0) runSteps(sim, store, row);
  }
}

/** Fires a volley from a muzzle, or from the volley's own x and y, on behalf of `owner`, and returns its store. */
export function fireVolley(
  sim: Simulation,
  kind: BulletKind,
  volley: Volley,
  muzzle?: Muzzle,
  owner?: Body,
): BulletStore {
  const { ring = 1, fan = 1, stack = 1, gap = 10, speedGap = 0.5, scatter = 0, offset = 0, scale = 1 } = volley;
  if (!(isCount(ring) && isCount(fan) && isCount(stack))) complain(kind, volley);
  const { bullets, tick } = sim;
  const store = bullets.reserve(kind, ring * fan * stack);
  const x = volley.x ?? muzzle?.x ?? NaN;
  const y = volley.y ?? muzzle?.y ?? NaN;
  const speed = volley.speed ?? kind.speed;
  const isAimed = 'aim' in volley || 'lead' in volley;
  const direction = isAimed
    ? aimOf(volley, { x, y }, speed, muzzle) + (volley.angle ?? 0)
    : (volley.angle ?? muzzle?.angle ?? 0);
  // A sum is only finite if all its parts are.
  const sum = x + y + speed + direction + gap + speedGap + scatter + offset + scale;
  if (!(Number.isFinite(sum) && scale > 0)) complain(kind, volley);

  const { flight, count: first } = store;
  const ownerId = owner === undefined ? 0 : owner.id;
  for (let spoke = 0; spoke < ring; spoke++) {
    for (let blade = 0; blade < fan; blade++) {
      for (let layer = 0; layer < stack; layer++) {
        const stray = scatter === 0 ? 0 : sim.rng.spread(scatter);
        const angle = direction + (spoke * 360) / ring + (blade - (fan - 1) / 2) * gap + stray;
        const row = store.addRow(ownerId, tick);
        const at = flightAt(row);
        writeHeading(angle, flight, at + DX);
        flight[at + X] = x + flight[at + DX] * offset;
        flight[at + Y] = y + flight[at + DY] * offset;
        flight[at + SPEED] = speed + layer * speedGap;
        flight[at + SINCE] = tick;
        flight[at + ID] = ++bullets.lastId;
        store.setScale(row, scale);
        store.alarms.set(row, tick + 1);
      }
    }
  }
  const value = store.count - first;
  sim.cues?.push({ name: 'fired', x, y, angle: direction, kind, other: owner?.kind, actorId: ownerId, value });
  const limit = volley.range ?? volley.lifetime ?? kind.range ?? kind.lifetime;
  const extra = volley.turn ?? volley.accelerate ?? volley.data ?? limit;
  const root = kind.form !== 'bullet' || store.mayOrbit ? { x, y } : undefined;
  if (extra !== undefined || kind.program.length > 0 || root !== undefined) equip(sim, store, first, volley, root);
  return store;
}
