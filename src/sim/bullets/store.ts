import { clamp } from '../../math/geometry.ts';
import type { Hasher } from '../../math/hash.ts';
import { NO_PAIRS } from '../contacts/pairs.ts';
import { NO_FLOATS, NO_INTS } from '../empty.ts';
import { Alarms, RowList } from './alarms.ts';
import { placeBeam, warnsUntil } from './beam.ts';
import type { BulletKind, Flock } from './bullet.ts';
import { Column, type Values } from './column.ts';
import { BORN, DEAD, DX, DY, FLIGHT, flightAt, ID, MET, OWNER, SCALE, SINCE, SPEED, TAGS, X, Y } from './flight.ts';
import type { Mind } from './minds.ts';

/** A tick that never comes: after 207 days of play, and still a small integer on every engine. */
export const NEVER = 0x3fff_ffff;
/** An endless margin counts as this, where a position still has the precision that sleeping needs. */
export const FARTHEST = 1e11;
/** In a column that names a step of the kind's program: none. */
export const NO_STEP = -1;

const POP_TICKS = 5;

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
  orbiting: { orbitStep: [NO_STEP], orbit: [0, 0, 0, 0] },
  freezing: { held: [0, 0, 0, 0, 0, 0] },
  beaming: { root: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0] },
  trailing: { tail: [0, 0, 0] },
} as const;

type Feature = keyof typeof FEATURES;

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
  /** Whether courses can change from tick to tick. */
  steered = false;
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
    orbiting: false,
    freezing: false,
    beaming: false,
    trailing: false,
  };

  /** `FLIGHT` numbers for each row. */
  flight = NO_FLOATS;
  /** `TAGS` numbers for each row. */
  private tags = NO_INTS;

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
  /** No mind wants to think before this tick. */
  thinksNext = NEVER;
  /** It may be shorter than the other columns. */
  minds: (Mind | undefined)[] = [];
  /** Each of these is laid out by its own file: orbit.ts, freeze.ts, beam.ts and trail.ts. */
  orbitStep = NO_INTS;
  orbit = NO_FLOATS;
  held = NO_FLOATS;
  root = NO_FLOATS;
  tail = NO_FLOATS;
  /** No beam's middle moved further in this tick. */
  widestSwing = 0;
  readonly data: Record<string, Float64Array> = {};
  readonly mayOrbit: boolean;

  private capacity = 0;
  private readonly recent = new RowList();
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
    this.mayOrbit = kind.program.some(({ op }) => op === 'orbit');
    this.addColumn(this, 'flight', NO_FLOATS, FLIGHT);
    this.addColumn(this, 'tags', NO_INTS, TAGS);
    for (const [name, blank] of Object.entries(kind.data as Record<string, number>)) {
      this.addColumn(this.data, name, NO_FLOATS, 1, [blank]);
    }
  }

  get living(): number {
    return this.count - this.deadCount;
  }

  /** Whether its bullets go where an actor takes them, so that their own courses do not say when they could hit. */
  get tethered(): boolean {
    return this.uses.orbiting || this.uses.beaming;
  }

  /** Whether there is no edge, time or range at which its bullets end or bounce. */
  get fliesForEver(): boolean {
    return this.margin === FARTHEST && !(this.uses.timers || this.uses.range || this.uses.bouncing);
  }

  use(feature: Feature): void {
    if (this.uses[feature]) return;
    this.uses[feature] = true;
    this.steered = this.uses.curving || this.uses.gravity || this.uses.homing || this.tethered;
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
    const { tags } = this;
    tags[row * TAGS + OWNER] = owner;
    tags[row * TAGS + BORN] = born;
    tags[row * TAGS + MET] = NO_PAIRS;
    return row;
  }

  /** The id of the actor that fired it, or 0. */
  owner(row: number): number {
    return this.tags[row * TAGS + OWNER];
  }

  /** The tick in which it was fired. */
  born(row: number): number {
    return this.tags[row * TAGS + BORN];
  }

  /** Whom it has grazed or pierced, as a list in `Pairs`. */
  met(row: number): number {
    return this.tags[row * TAGS + MET];
  }

  setMet(row: number, list: number): void {
    this.tags[row * TAGS + MET] = list;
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

  /** Like `anchor`, for a change that the bullet's mind, if it has one, does not know of. */
  interrupt(row: number, time: number): void {
    this.anchor(row, time);
    const mind = this.minds.at(row);
    if (mind !== undefined) mind.meddledWith = true;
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
    const elapsed = time - flight[at + SINCE];
    if (elapsed <= 0) return;
    const length = this.uses.range ? this.travelled(row, time) : flight[at + SPEED] * elapsed;
    flight[at + X] += flight[at + DX] * length;
    flight[at + Y] += flight[at + DY] * length;
    flight[at + SINCE] = time;
    if (this.uses.range) this.range[row] -= Math.abs(length);
  }

  place(out: Float32Array, offset: number, tick: number, alpha: number, pop = 0): void {
    const { flight, count } = this;
    const time = tick - 1 + alpha;
    const grownUp = tick - POP_TICKS;
    this.recent.reserve(count);
    const { rows } = this.recent;
    let recent = 0;
    for (let row = 0; row < count; row++) {
      const at = flightAt(row);
      const dx = flight[at + DX];
      const dy = flight[at + DY];
      const since = flight[at + SINCE];
      const flown = flight[at + SPEED] * (time - since);
      const size = flight[at + SCALE];
      const x = flight[at + X] + dx * flown;
      const y = flight[at + Y] + dy * flown;
      const to = (offset + (row << 2)) & 0x3fff_ffff;
      out[to] = x;
      out[to + 1] = y;
      out[to + 2] = dx * size;
      out[to + 3] = dy * size;
      rows[recent] = row;
      recent = (recent + +(since > grownUp)) | 0;
    }
    for (let i = 0; i < recent; i++) {
      const row = rows[i];
      if (this.born(row) <= grownUp) continue;
      const to = offset + 4 * row;
      const youth = (this.born(row) - grownUp - alpha) / POP_TICKS;
      out[to + 2] *= 1 + pop * youth * youth;
      out[to + 3] *= 1 + pop * youth * youth;
      if (this.born(row) !== tick) continue;
      // One that was fired in this tick waits at the muzzle.
      out[to] = this.get(row, X);
      out[to + 1] = this.get(row, Y);
    }
    if (this.uses.beaming) {
      for (let row = 0; row < count; row++) out.set(placeBeam(this, row, tick, alpha), offset + 4 * row);
    }
    for (let i = 0; i < this.deadCount; i++) out.fill(0, offset + 4 * this.dead[i], offset + 4 * this.dead[i] + 4);
  }

  time(out: Float32Array, tick: number, alpha: number): void {
    const { beaming, timers } = this.uses;
    const now = tick - 1 + alpha;
    for (let row = 0; row < this.count; row++) {
      out[2 * row] = now - (beaming ? warnsUntil(this, row) : this.born(row));
      out[2 * row + 1] = (timers ? this.expires[row] : NEVER) - now;
    }
  }

  countOwnedBy(actorId: number): number {
    let owned = 0;
    for (let row = 0; row < this.count; row++) owned += +(this.owner(row) === actorId && !this.isDead(row));
    return owned;
  }

  /** Fills the dead rows with living ones from the end. */
  compact(): void {
    const { dead, survivors, deadCount, living, alarms, minds } = this;
    let holes = 0;
    let moves = 0;
    // Nobody can say which rows are dead, so this counts instead of branching.
    for (let i = 0, last = this.count - 1; i < deadCount; i++, last--) {
      const row = dead[i];
      dead[holes] = row;
      holes += +(row < living);
      survivors[moves] = last;
      moves += +!this.isDead(last);
    }
    for (let i = 0; i < moves; i++) {
      alarms.move(survivors[i], dead[i]);
      if (dead[i] < minds.length) minds[dead[i]] = minds.at(survivors[i]);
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
    this.thinksNext = other.thinksNext;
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
    const growth = capacity < 1024 ? 4 : capacity < 16_384 ? 1.5 : 1.2;
    this.capacity = Math.max(rows, 64, Math.ceil(capacity * growth));
    const buffer = new ArrayBuffer(this.columns.reduce((bytes, column) => bytes + column.bytesFor(this.capacity), 0));
    let offset = 0;
    for (const column of this.columns) {
      column.resize(this.capacity, buffer, offset);
      offset += column.bytesFor(this.capacity);
    }
    this.alarms.resize(this.capacity);
  }

  private addColumn(holder: object, name: string, empty: Values, width: number, blank?: readonly number[]): void {
    const column = new Column(holder, name, empty, width, blank);
    if (this.capacity > 0) column.resize(this.capacity);
    this.columns.push(column);
  }
}
