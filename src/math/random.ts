const WORD = 0x1_0000_0000;

/** Seeded random numbers (sfc32): the same seed gives the same numbers everywhere. */
export class Rng {
  /** The generator's whole state, for copying and hashing. */
  readonly words = new Int32Array(4);

  /** `seed` is any whole number. */
  constructor(seed: number) {
    this.words.set([0x7a3a9a, seed, Math.floor(seed / WORD), 1]);
    // Neighbouring seeds start out alike, and need some rounds to part.
    for (let round = 0; round < 16; round++) this.next();
  }

  /** A number from 0 up to, but not including, 1. */
  next(): number {
    const words = this.words;
    const b = words[1];
    const c = words[2];
    const result = (words[0] + b + words[3]++) | 0;
    words[0] = b ^ (b >>> 9);
    words[1] = c + (c << 3);
    words[2] = ((c << 21) | (c >>> 11)) + result;
    return (result >>> 0) / WORD;
  }

  /** A number between `low` and `high`. */
  range(low: number, high: number): number {
    return low + (high - low) * this.next();
  }

  /** A whole number from `low` to `high`, both included. */
  int(low: number, high: number): number {
    return low + Math.floor((high - low + 1) * this.next());
  }

  /** A number between `-reach` and `reach`. */
  spread(reach: number): number {
    return this.range(-reach, reach);
  }

  /** True with the given probability. */
  chance(probability: number): boolean {
    return this.next() < probability;
  }

  /** One of `choices`, each as likely as the next. */
  pick<T>(choices: readonly T[]): T {
    if (choices.length === 0) throw new RangeError('rng.pick needs at least one choice, but the list is empty');
    return choices[this.int(0, choices.length - 1)];
  }

  /** The same things in a new list, with each order as likely as the next. */
  shuffle<T>(things: readonly T[]): T[] {
    const list = [...things];
    for (let place = 0; place < list.length; place++) {
      const drawn = this.int(place, list.length - 1);
      [list[place], list[drawn]] = [list[drawn], list[place]];
    }
    return list;
  }
}
