import { NO_BYTES, NO_INTS } from '../empty.ts';

/** The most ticks ahead that an alarm can be set. */
export const LONGEST_NAP = 255;

/** Some rows of a store, in order. */
export class RowList {
  rows = NO_INTS;
  count = 0;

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
 * Says which rows of a store need looking at in which tick, with one byte for each: the low bits of that tick.
 * Waking a row early is always harmless, so none of this is part of a world's state.
 */
export class Alarms {
  /** The alarms are out of date, and every row counts as due until the next `ring`. */
  everyone = true;
  /** The rows that may come to an end, or to their next step, in this tick. */
  readonly restless = new RowList();
  /** Stands for a list of every row. */
  areAllRestless = false;
  ticks = NO_BYTES;
  private capacity = 0;
  /** The same bytes, four at a time. */
  private words = NO_INTS;

  resize(capacity: number): void {
    this.capacity = capacity;
    this.everyone = true;
  }

  set(row: number, tick: number): void {
    if (!this.everyone) this.ticks[row] = tick;
  }

  move(from: number, to: number): void {
    if (!this.everyone) this.ticks[to] = this.ticks[from];
  }

  /** Fills `due` with those of the first `count` rows whose alarms ring. Each must then be given a new one. */
  ring(tick: number, count: number, due: RowList): void {
    due.reserve(count + 4);
    if (this.everyone) {
      this.restart();
      due.takeAll(count);
      return;
    }
    const { ticks } = this;
    const { rows } = due;
    const now = tick & 255;
    // The words are listed at the far end of the same array, which the rows can never catch up with.
    const first = rows.length - ((count + 3) >> 2) - 1;
    const end = this.listWords(Math.imul(now, 0x0101_0101), (count + 3) >> 2, rows, first);
    let found = 0;
    for (let i = first; i < end; i++) {
      const row = rows[i] << 2;
      rows[found] = row;
      found += +(ticks[row] === now);
      rows[found] = row + 1;
      found += +(ticks[row + 1] === now);
      rows[found] = row + 2;
      found += +(ticks[row + 2] === now);
      rows[found] = row + 3;
      found += +(ticks[row + 3] === now);
    }
    while (found > 0 && rows[found - 1] >= count) found--;
    due.count = found;
  }

  /** Lists the words in which some byte is that of `pattern`: the ones that the subtraction borrows from. */
  private listWords(pattern: number, count: number, list: Int32Array, first: number): number {
    const { words } = this;
    let end = first;
    for (let word = 0; word < count; word++) {
      const differences = words[word] ^ pattern;
      list[end] = word;
      end = (end + +(((differences - 0x0101_0101) & ~differences & 0x8080_8080) !== 0)) | 0;
    }
    return end;
  }

  private restart(): void {
    if (this.ticks.length < this.capacity) {
      this.words = new Int32Array((this.capacity + 3) >> 2);
      this.ticks = new Uint8Array(this.words.buffer);
    }
    this.everyone = false;
  }
}
