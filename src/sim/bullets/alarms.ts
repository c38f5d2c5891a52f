const SLOTS = 64;

/** The most ticks ahead that an alarm can be set. */
export const LONGEST_NAP = SLOTS - 1;

/** Some rows of a store, in order. */
export class RowList {
  rows = new Int32Array(0);
  count = 0;

  resize(capacity: number): void {
    const { rows } = this;
    this.rows = new Int32Array(capacity);
    this.rows.set(rows);
  }

  /** Makes room for this many and a few spare, forgetting what it held if it has to grow. Says whether it did. */
  reserve(count: number): boolean {
    if (this.rows.length > count) return false;
    this.rows = new Int32Array(Math.ceil(1.1 * count) + 64);
    return true;
  }

  takeAll(count: number): void {
    const { rows } = this;
    for (let row = 0; row < count; row++) rows[row] = row;
    this.count = count;
  }
}

/**
 * Says which rows of a store need looking at in which tick: a timing wheel with one bit for each row in each slot.
 * Waking a row early is always harmless, so none of this is part of a world's state.
 */
export class Alarms {
  /** The wheel is out of date, and every row counts as due until the next `ring`. */
  everyone = true;
  /** The rows that may come to an end, or to their next step, in this tick. */
  readonly restless = new RowList();
  /** Stands for a list of every row. */
  areAllRestless = false;
  private capacity = 0;
  private words = 0;
  private wheel = new Int32Array(0);
  private slotOf = new Uint8Array(0);

  resize(capacity: number): void {
    this.capacity = capacity;
    this.restless.resize(capacity);
    this.everyone = true;
  }

  /** Sets the alarm of a row that has none. */
  set(row: number, tick: number): void {
    if (this.everyone) return;
    const slot = tick & (SLOTS - 1);
    this.slotOf[row] = slot;
    this.wheel[slot * this.words + (row >> 5)] |= 1 << row;
  }

  clear(row: number): void {
    if (!this.everyone) this.wheel[this.slotOf[row] * this.words + (row >> 5)] &= ~(1 << row);
  }

  /** Hands a row's alarm to a row that has none. */
  move(from: number, to: number): void {
    if (this.everyone) return;
    this.clear(from);
    this.set(to, this.slotOf[from]);
  }

  /** Fills `due` with those of the first `count` rows whose alarms ring, and takes them off the wheel. */
  ring(tick: number, count: number, due: RowList): void {
    if (this.everyone) {
      this.restart();
      due.takeAll(count);
      return;
    }
    const { wheel } = this;
    const { rows } = due;
    const first = (tick & (SLOTS - 1)) * this.words;
    let found = 0;
    for (let word = 0; word << 5 < count; word++) {
      let bits = wheel[first + word];
      wheel[first + word] = 0;
      // Few words hold more than three. Taking that many, set or not, spares a branch that nobody could predict.
      do {
        for (let taken = 0; taken < 3; taken++) {
          const rest = bits & (bits - 1);
          rows[found] = (word << 5) + 31 - Math.clz32(bits ^ rest);
          found += +(bits !== 0);
          bits = rest;
        }
      } while (bits !== 0);
    }
    due.count = found;
  }

  private restart(): void {
    if (this.slotOf.length < this.capacity) {
      this.words = (this.capacity + 31) >> 5;
      this.wheel = new Int32Array(SLOTS * this.words);
      this.slotOf = new Uint8Array(this.capacity);
    }
    this.wheel.fill(0);
    this.everyone = false;
  }
}
