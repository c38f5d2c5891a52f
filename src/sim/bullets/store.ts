import { clamp } from '../../math/geometry.ts';
import type { Hasher } from '../../math/hash.ts';
import { NO_PAIRS } from '../contacts/pairs.ts';
import { Alarms } from './alarms.ts';
import type { BulletKind, Flock } from './bullet.ts';
import { Column, type Values } from './column.ts';
import { DEAD, DX, DY, FLIGHT, flightAt, ID, SCALE, SINCE, SPEED, X, Y } from './flight.ts';
import type { Mind } from './minds.ts';

/** A tick that never comes: after 207 days of play, and still a small integer on every engine. */
export const NEVER = 0x3fff_ffff;
/** In a column that names a step of the kind's program: none. */
export const NO_STEP = -1;

/** Columns that a store only gets when a bullet needs them, each with the values that mean "does not apply". */
const FEATURES = {
  timers: { step: [0], due: [NEVER], expires: [NEVER] },
  range: { range: [Infinity] },
  curving: { curve: [1, 0, 0] },
  goals: { goalSpeed: [Infinity] },
  gravity: { gravityStep: [NO_STEP] },
  homing: { homingStep: [NO_STEP], homingUntil: [0], lastPrey: [-1] },
  bouncing: { bounceStep: [NO_STEP], bouncesLeft: [0] },
  minds: { thinksAt: [NEVER] },
} as const;

type Feature = keyof typeof FEATURES;

const NO_FLOATS = new Float64Array(0);
const NO_INTS = new Int32Array(0);

/**
 * Every bullet of one kind, one row each. A row holds where the bullet was at some time; from there it flies straight,
 * so its place at any time is a formula and nothing is written until its course changes.
 */
export class BulletStore implements Flock {
  /** Rows in use. Dead ones stay until `compact`, so that row numbers hold still during a tick. */
  count = 0;
  deadCount = 0;
  /** No bullet here has ever been larger. */
  largestScale = 1;
  readonly alarms = new Alarms();
  readonly uses: Record<Feature, boolean> = {
    timers: false,
    range: false,
    curving: false,
    goals: false,
    gravity: false,
    homing: false,
    bouncing: false,
    minds: false,
  };

  /** `FLIGHT` numbers for each row. */
  flight = NO_FLOATS;
  owner = NO_INTS;
  born = NO_INTS;
  /** Whom it has grazed or pierced, as a list in `Pairs`. */
  met = NO_INTS;

  /** The next step, and the tick at whose end it is due. */
  step = NO_INTS;
  due = NO_INTS;
  expires = NO_INTS;
  /** How much further it may fly from its flight's start. */
  range = NO_FLOATS;
  /** `CURVE` numbers for each row. */
  curve = NO_FLOATS;
  goalSpeed = NO_FLOATS;
  gravityStep = NO_INTS;
  homingStep = NO_INTS;
  homingUntil = NO_INTS;
  /** Which of `preyedOn` is nearest as this tick begins, and so where the next search starts. */
  lastPrey = NO_INTS;
  preyedOn: object | undefined = undefined;
  bounceStep = NO_INTS;
  bouncesLeft = NO_INTS;
  thinksAt = NO_INTS;
  /** It may be shorter than the other columns. */
  minds: (Mind | undefined)[] = [];
  readonly data: Record<string, Float64Array> = {};

  private capacity = 0;
  private readonly dead: number[] = [];
  private readonly survivors: number[] = [];
  private readonly columns: Column[] = [];
  /** In order, so that a copy lists its columns the same way. */
  private readonly gained: Feature[] = [];

  constructor(
    readonly kind: BulletKind,
    /** Its place among the world's stores. */
    readonly index: number,
    /** How far past the field's edge its bullets are removed. */
    readonly margin: number,
  ) {
    this.addColumn(this, 'flight', NO_FLOATS, FLIGHT);
    for (const name of ['owner', 'born']) this.addColumn(this, name, NO_INTS, 1);
    this.addColumn(this, 'met', NO_INTS, 1, [NO_PAIRS]);
    for (const [name, blank] of Object.entries(kind.data as Record<string, number>)) {
      this.addColumn(this.data, name, NO_FLOATS, 1, [blank]);
    }
  }

  get living(): number {
    return this.count - this.deadCount;
  }

  /** Whether courses can change from tick to tick. */
  get steered(): boolean {
    return this.uses.curving || this.uses.gravity || this.uses.homing;
  }

  use(feature: Feature): void {
    if (this.uses[feature]) return;
    this.uses[feature] = true;
    this.gained.push(feature);
    for (const [name, blank] of Object.entries<readonly number[]>(FEATURES[feature])) {
      this.addColumn(this, name, Reflect.get(this, name) as Values, blank.length, blank);
    }
  }

  /** Makes room for this many more rows. */
  reserve(rows: number): void {
    if (this.count + rows > this.capacity) this.grow(this.count + rows);
  }

  /** Takes a reserved row, whose optional columns are blank. The caller fills in the flight. */
  addRow(owner: number, born: number): number {
    const row = this.count++;
    this.owner[row] = owner;
    this.born[row] = born;
    return row;
  }

  isDead(row: number): boolean {
    return this.flight[flightAt(row) + ID] === DEAD;
  }

  kill(row: number): void {
    this.flight[flightAt(row) + ID] = DEAD;
    this.dead[this.deadCount++] = row;
  }

  /** One number of a row's flight, such as `SPEED`. */
  get(row: number, field: number): number {
    return this.flight[flightAt(row) + field];
  }

  set(row: number, field: number, value: number): void {
    this.flight[flightAt(row) + field] = value;
  }

  setScale(row: number, scale: number): void {
    this.set(row, SCALE, scale);
    if (scale > this.largestScale) this.largestScale = scale;
  }

  /** How far along its heading a bullet has come by `time`. */
  travelled(row: number, time: number): number {
    const since = this.get(row, SINCE);
    const length = time > since ? this.get(row, SPEED) * (time - since) : 0;
    return this.uses.range ? clamp(length, -this.range[row], this.range[row]) : length;
  }

  xAt(row: number, time: number): number {
    return this.get(row, X) + this.get(row, DX) * this.travelled(row, time);
  }

  yAt(row: number, time: number): number {
    return this.get(row, Y) + this.get(row, DY) * this.travelled(row, time);
  }

  /** Brings a row up to `time`, which must come before any change to its course. */
  anchor(row: number, time: number): void {
    const { flight } = this;
    const at = flightAt(row);
    if (time <= flight[at + SINCE]) return;
    const length = this.travelled(row, time);
    flight[at + X] += flight[at + DX] * length;
    flight[at + Y] += flight[at + DY] * length;
    flight[at + SINCE] = time;
    if (this.uses.range) this.range[row] -= Math.abs(length);
  }

  place(out: Float32Array, offset: number, tick: number, alpha: number): void {
    const { flight, born, count } = this;
    const time = tick - 1 + alpha;
    for (let row = 0; row < count; row++) {
      const at = flightAt(row);
      const to = offset + 4 * row;
      // One that was fired in this tick waits at the muzzle.
      const flown = flight[at + SPEED] * (time - flight[at + SINCE]) * +(born[row] !== tick);
      out[to] = flight[at + X] + flight[at + DX] * flown;
      out[to + 1] = flight[at + Y] + flight[at + DY] * flown;
      out[to + 2] = flight[at + DX] * flight[at + SCALE];
      out[to + 3] = flight[at + DY] * flight[at + SCALE];
    }
    for (let i = 0; i < this.deadCount; i++) out.fill(0, offset + 4 * this.dead[i], offset + 4 * this.dead[i] + 4);
  }

  countOwnedBy(actorId: number): number {
    let owned = 0;
    for (let row = 0; row < this.count; row++) owned += +(this.owner[row] === actorId && !this.isDead(row));
    return owned;
  }

  /** Fills the dead rows with living ones from the end. */
  compact(): void {
    const { dead, survivors, deadCount, living, alarms, minds } = this;
    let last = this.count;
    let moves = 0;
    for (let i = 0; i < deadCount; i++) {
      const hole = dead[i];
      alarms.clear(hole);
      if (hole >= living) continue;
      do last--;
      while (this.isDead(last));
      alarms.move(last, hole);
      if (hole < minds.length) minds[hole] = minds.at(last);
      dead[moves] = hole;
      survivors[moves++] = last;
    }
    for (const column of this.columns) column.compact(survivors, dead, moves, living, this.count);
    if (minds.length > living) minds.length = living;
    this.count = living;
    this.deadCount = 0;
  }

  /** Takes over the rows of another world's store of the same kind. */
  copyFrom(other: BulletStore): void {
    for (const feature of other.gained) this.use(feature);
    this.reserve(other.count);
    for (const [i, column] of this.columns.entries()) column.values.set(other.columns[i].firstRows(other.count));
    this.count = other.count;
    this.minds = other.minds.map((mind) => mind?.copy());
    this.largestScale = other.largestScale;
    for (let i = 0; i < other.deadCount; i++) this.kill(other.dead[i]);
  }

  hashInto(hasher: Hasher): void {
    hasher.text(this.kind.name);
    hasher.number(this.count);
    for (const column of this.columns) hasher.column(column.values, this.count * column.width);
    for (const mind of this.minds) mind?.hashInto(hasher);
  }

  /** Spare rows cost as much memory as bullets, so a large store grows gently. */
  private grow(rows: number): void {
    const { capacity } = this;
    this.capacity = Math.max(rows, capacity < 1024 ? Math.min(1024, 4 * capacity + 32) : Math.ceil(capacity * 1.2));
    for (const column of this.columns) column.resize(this.capacity);
    this.alarms.resize(this.capacity);
  }

  private addColumn(holder: object, name: string, empty: Values, width: number, blank?: readonly number[]): void {
    const column = new Column(holder, name, empty, width, blank);
    if (this.capacity > 0) column.resize(this.capacity);
    this.columns.push(column);
  }
}
