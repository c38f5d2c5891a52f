import { clamp } from '../../math/geometry.ts';
import type { Hasher } from '../../math/hash.ts';
import { NO_PAIRS } from '../contacts/pairs.ts';
import { Alarms } from './alarms.ts';
import type { BulletKind } from './bullet.ts';
import type { Mind } from './minds.ts';

/** A tick that never comes: after 207 days of play, and still a small integer on every engine. */
export const NEVER = 0x3fff_ffff;
/** The id of a row whose bullet is gone. */
export const DEAD = 0;
/** In a column that names a step of the kind's program: none. */
export const NO_STEP = -1;

/** Columns that a store only gets when a bullet needs them, with the value that means "does not apply". */
const FEATURES = {
  timers: { step: 0, due: NEVER, expires: NEVER },
  range: { range: Infinity },
  curving: { turnCos: 1, turnSin: 0, accel: 0, goalSpeed: 0 },
  gravity: { gravityStep: NO_STEP },
  homing: { homingStep: NO_STEP, homingUntil: 0, lastPrey: 0 },
  minds: { thinksAt: NEVER },
  bouncing: { bounceStep: NO_STEP, bouncesLeft: 0 },
} as const;

const ALWAYS = ['x', 'y', 'dx', 'dy', 'speed', 'since', 'scale', 'id', 'owner', 'born', 'met'] as const;

export type Feature = keyof typeof FEATURES;
type Values = Float64Array | Int32Array;

interface Column {
  readonly holder: object;
  readonly name: string;
  readonly blank: number;
  values: Values;
}

const NO_FLOATS = new Float64Array(0);
const NO_INTS = new Int32Array(0);

/**
 * Every bullet of one kind, one row each. A row holds where the bullet was at the time `since`; from there it flies
 * straight, so its place at any time is a formula and nothing is written until its course changes.
 */
export class BulletStore {
  /** Rows in use. Dead ones stay until `compact`, so that row numbers hold still during a tick. */
  count = 0;
  capacity = 0;
  readonly dead: number[] = [];
  /** No bullet here has ever been larger. */
  largestScale = 1;
  readonly alarms = new Alarms();
  readonly uses: Record<Feature, boolean> = {
    timers: false,
    range: false,
    curving: false,
    gravity: false,
    homing: false,
    bouncing: false,
    minds: false,
  };

  x = NO_FLOATS;
  y = NO_FLOATS;
  /** The heading as a unit vector, which keeps trigonometry out of the tick. */
  dx = NO_FLOATS;
  dy = NO_FLOATS;
  speed = NO_FLOATS;
  since = NO_FLOATS;
  scale = NO_FLOATS;
  id = NO_INTS;
  owner = NO_INTS;
  born = NO_INTS;
  /** Whom it has grazed or pierced, as a list in `Pairs`. */
  met = NO_INTS;

  /** The next step, and the tick at whose end it is due. */
  step = NO_INTS;
  due = NO_INTS;
  expires = NO_INTS;
  /** How much further it may fly from (x, y). */
  range = NO_FLOATS;
  turnCos = NO_FLOATS;
  turnSin = NO_FLOATS;
  accel = NO_FLOATS;
  goalSpeed = NO_FLOATS;
  gravityStep = NO_INTS;
  homingStep = NO_INTS;
  homingUntil = NO_INTS;
  /** Where the search for the nearest target starts. */
  lastPrey = NO_INTS;
  bounceStep = NO_INTS;
  bouncesLeft = NO_INTS;
  thinksAt = NO_INTS;
  /** It may be shorter than the other columns. */
  minds: (Mind | undefined)[] = [];
  readonly data: Record<string, Float64Array> = {};

  private readonly columns: Column[] = [];
  private readonly optional: Column[] = [];
  /** In order, so that a copy lists its columns the same way. */
  private readonly gained: Feature[] = [];

  constructor(
    readonly kind: BulletKind,
    /** Its place among the world's stores. */
    readonly index: number,
    /** How far past the field's edge its bullets are removed. */
    readonly margin: number,
  ) {
    for (const name of ALWAYS) this.columns.push({ holder: this, name, blank: 0, values: this[name] });
    for (const [name, blank] of Object.entries(kind.data as Record<string, number>)) {
      this.addOptional(this.data, name, NO_FLOATS, blank);
    }
  }

  get living(): number {
    return this.count - this.dead.length;
  }

  /** Whether courses can change from tick to tick. */
  get steered(): boolean {
    return this.uses.curving || this.uses.gravity || this.uses.homing;
  }

  use(feature: Feature): void {
    if (this.uses[feature]) return;
    this.uses[feature] = true;
    this.gained.push(feature);
    for (const [name, blank] of Object.entries(FEATURES[feature])) {
      this.addOptional(this, name, Reflect.get(this, name) as Values, blank);
    }
  }

  /** Makes room for this many more rows. It grows gently, because spare rows cost as much memory as bullets. */
  reserve(rows: number): void {
    if (this.count + rows <= this.capacity) return;
    this.capacity = Math.max(this.count + rows, Math.ceil(this.capacity * 1.2) + 16);
    for (const column of this.columns) this.allocate(column);
    this.alarms.resize(this.capacity);
  }

  /** Takes a reserved row. The caller fills in the course. */
  addRow(id: number, owner: number, born: number): number {
    const row = this.count++;
    this.id[row] = id;
    this.owner[row] = owner;
    this.born[row] = born;
    this.met[row] = NO_PAIRS;
    const { optional } = this;
    for (let i = 0; i < optional.length; i++) optional[i].values[row] = optional[i].blank;
    return row;
  }

  setScale(row: number, scale: number): void {
    this.scale[row] = scale;
    if (scale > this.largestScale) this.largestScale = scale;
  }

  /** How far from (x, y) along its heading a bullet is at `time`. */
  travelled(row: number, time: number): number {
    const since = this.since[row];
    const length = time > since ? this.speed[row] * (time - since) : 0;
    return this.uses.range ? clamp(length, -this.range[row], this.range[row]) : length;
  }

  xAt(row: number, time: number): number {
    return this.x[row] + this.dx[row] * this.travelled(row, time);
  }

  yAt(row: number, time: number): number {
    return this.y[row] + this.dy[row] * this.travelled(row, time);
  }

  /** Brings a row up to `time`, which must come before any change to its course. */
  anchor(row: number, time: number): void {
    if (time <= this.since[row]) return;
    const length = this.travelled(row, time);
    this.x[row] += this.dx[row] * length;
    this.y[row] += this.dy[row] * length;
    if (this.uses.range) this.range[row] -= Math.abs(length);
    this.since[row] = time;
  }

  countOwnedBy(actorId: number): number {
    let owned = 0;
    for (let row = 0; row < this.count; row++) owned += +(this.owner[row] === actorId && this.id[row] !== DEAD);
    return owned;
  }

  /** Fills the dead rows with living ones from the end. */
  compact(): void {
    const { dead, id, alarms, columns, minds } = this;
    const living = this.living;
    let last = this.count;
    for (const row of dead) alarms.clear(row);
    for (const row of dead) {
      if (row >= living) continue;
      do last--;
      while (id[last] === DEAD);
      for (let i = 0; i < columns.length; i++) columns[i].values[row] = columns[i].values[last];
      alarms.move(last, row);
      if (row < minds.length) minds[row] = minds.at(last);
    }
    if (minds.length > living) minds.length = living;
    this.count = living;
    dead.length = 0;
  }

  /** Takes over the rows of another world's store of the same kind. */
  copyFrom(other: BulletStore): void {
    for (const feature of other.gained) this.use(feature);
    this.reserve(other.count);
    for (const [i, { values }] of this.columns.entries()) values.set(other.columns[i].values.subarray(0, other.count));
    this.count = other.count;
    this.minds = other.minds.map((mind) => mind?.copy());
    this.largestScale = other.largestScale;
    for (const row of other.dead) this.dead.push(row);
  }

  hashInto(hasher: Hasher): void {
    hasher.text(this.kind.name);
    hasher.number(this.count);
    for (const { values } of this.columns) hasher.column(values, this.count);
    for (const mind of this.minds) mind?.hashInto(hasher);
  }

  private addOptional(holder: object, name: string, empty: Values, blank: number): void {
    const column = { holder, name, blank, values: empty };
    this.allocate(column);
    column.values.fill(blank);
    this.columns.push(column);
    this.optional.push(column);
  }

  private allocate(column: Column): void {
    const old = column.values;
    column.values = old instanceof Int32Array ? new Int32Array(this.capacity) : new Float64Array(this.capacity);
    column.values.set(old);
    Reflect.set(column.holder, column.name, column.values);
  }
}
