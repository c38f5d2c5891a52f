const SLOTS = 64;

/** The most ticks ahead that an alarm can be set. */
export const LONGEST_NAP = SLOTS - 1;

/**
 * Says which rows of a store need looking at in which tick: a timing wheel with one bit for each row in each slot.
 * Waking a row early is always harmless, so none of this is part of a world's state.
 */
export class Alarms {
  /** The wheel is out of date, and every row counts as due until the next `ring`. */
  everyone = true;
  /** The rows that are awake in this tick, in order. */
  awake = new Int32Array(0);
  awakeCount = 0;
  /** For each of `awake`, how long it may sleep. */
  naps = new Int8Array(0);
  private words = 0;
  private wheel = new Int32Array(0);
  private slotOf = new Uint8Array(0);

  resize(capacity: number): void {
    const awake = new Int32Array(capacity);
    awake.set(this.awake);
    this.awake = awake;
    this.naps = new Int8Array(capacity);
    this.words = (capacity + 31) >> 5;
    this.wheel = new Int32Array(SLOTS * this.words);
    this.slotOf = new Uint8Array(capacity);
    this.everyone = true;
  }

  /** Sets the alarm of a row that has none. */
  set(row: number, tick: number): void {
    const slot = tick & (SLOTS - 1);
    this.slotOf[row] = slot;
    this.wheel[slot * this.words + (row >> 5)] |= 1 << row;
  }

  clear(row: number): void {
    this.wheel[this.slotOf[row] * this.words + (row >> 5)] &= ~(1 << row);
  }

  /** Hands a row's alarm to a row that has none. */
  move(from: number, to: number): void {
    this.clear(from);
    this.set(to, this.slotOf[from]);
  }

  /** Fills `awake` with every row, and leaves the wheel out of date. */
  wakeEveryone(rows: number): void {
    const { awake } = this;
    for (let row = 0; row < rows; row++) awake[row] = row;
    this.awakeCount = rows;
    this.everyone = true;
  }

  /** Fills `awake` with the rows that are due, and takes their alarms off the wheel. */
  ring(tick: number, rows: number): void {
    const { awake, wheel } = this;
    if (this.everyone) {
      this.wakeEveryone(rows);
      wheel.fill(0);
      this.everyone = false;
      return;
    }
    const first = (tick & (SLOTS - 1)) * this.words;
    let count = 0;
    for (let word = 0; word << 5 < rows; word++) {
      for (let bits = wheel[first + word]; bits !== 0; bits &= (bits - 1) | 0) {
        awake[count++] = (word << 5) + 31 - Math.clz32(bits & ~((bits - 1) | 0));
      }
      wheel[first + word] = 0;
    }
    this.awakeCount = count;
  }

  /** Sets each awake row's alarm from `naps`, and leaves in `awake` only those that cannot sleep through this tick. */
  tuckIn(tick: number): void {
    const { awake, naps, awakeCount } = this;
    let restless = 0;
    for (let i = 0; i < awakeCount; i++) {
      const row = awake[i];
      const staysUp = +(naps[i] === 0);
      this.set(row, tick + naps[i] + staysUp);
      awake[restless] = row;
      restless += staysUp;
    }
    this.awakeCount = restless;
  }
}
