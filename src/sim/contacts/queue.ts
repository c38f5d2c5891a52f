import { NO_FLOATS, NO_INTS } from '../empty.ts';
import { LIMITS, pastLimit } from '../mistake.ts';

const SLICES = 1024;
/** How many entries of its slice a newcomer is sorted among. Past that many, impacts count as simultaneous. */
const CROWD = 32;

export const NONE = -1;

/**
 * A tick's impacts, earliest first; equal times keep the order in which they were added. The tick is cut into slices,
 * each a short sorted list, and two levels of bits say which hold anything, so adding and taking cost a constant.
 */
export class ImpactQueue {
  /** Entries added since `clear`. Each is known by its number, and has these values. */
  count = 0;
  time = NO_FLOATS;
  /** Which group of movers, which of them, what it meets, and under which rule. */
  source = NO_INTS;
  mover = NO_INTS;
  target = NO_INTS;
  rule = NO_INTS;
  /** 1 if its mover has further impacts that are not queued. */
  hasMore = NO_INTS;

  private next = NO_INTS;
  private first = NO_INTS;
  private last = NO_INTS;
  private occupied = NO_INTS;

  clear(): void {
    this.count = 0;
  }

  add(time: number, source: number, mover: number, target: number, rule: number, hasMore: boolean): void {
    if (this.count === this.time.length) this.grow();
    const entry = this.count++;
    this.time[entry] = time;
    this.hasMore[entry] = +hasMore;
    this.source[entry] = source;
    this.mover[entry] = mover;
    this.target[entry] = target;
    this.rule[entry] = rule;
    this.sortIn(entry);
  }

  private sortIn(entry: number): void {
    const { time, next, first, last, occupied } = this;
    next[entry] = NONE;
    // The many impacts at time 0 get a slice of their own.
    const slice = (time[entry] * (SLICES - 2) + +(time[entry] > 0)) | 0;
    if ((occupied[slice >> 5] & (1 << slice)) === 0) {
      occupied[slice >> 5] |= 1 << slice;
      occupied[SLICES / 32] |= 1 << (slice >> 5);
      first[slice] = last[slice] = entry;
    } else if (time[entry] >= time[last[slice]]) {
      next[last[slice]] = entry;
      last[slice] = entry;
    } else if (time[entry] < time[first[slice]]) {
      next[entry] = first[slice];
      first[slice] = entry;
    } else {
      let before = first[slice];
      for (let passed = 1; passed < CROWD && time[next[before]] <= time[entry]; passed++) before = next[before];
      next[entry] = next[before];
      next[before] = entry;
    }
  }

  /** The earliest entry, or `NONE`. Something must have been added before. */
  take(): number {
    const { occupied } = this;
    if (occupied[SLICES / 32] === 0) return NONE;
    const word = lowestBit(occupied[SLICES / 32]);
    const slice = (word << 5) + lowestBit(occupied[word]);
    const entry = this.first[slice];
    this.first[slice] = this.next[entry];
    if (this.next[entry] === NONE) {
      occupied[word] &= ~(1 << slice);
      if (occupied[word] === 0) occupied[SLICES / 32] &= ~(1 << word);
    }
    return entry;
  }

  private grow(): void {
    if (this.count === 0)
      [this.first, this.last, this.occupied] = [SLICES, SLICES, SLICES / 32 + 1].map((size) => new Int32Array(size));
    if (this.count >= LIMITS.contacts) throw pastLimit(LIMITS.contacts, 'contacts in one tick', 'the game');
    const capacity = Math.min(LIMITS.contacts, 2 * this.count + 32);
    const { time } = this;
    this.time = new Float64Array(capacity);
    this.time.set(time);
    for (const name of ['source', 'mover', 'target', 'rule', 'hasMore', 'next'] as const) {
      const old = this[name];
      this[name] = new Int32Array(capacity);
      this[name].set(old);
    }
  }
}

function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & ~((bits - 1) | 0));
}
