import type { Hasher } from '../math/hash.ts';

/** A value on its way from one number to another. It never changes once made. */
export class Change {
  readonly end: number;
  private readonly slope: number;

  constructor(
    private readonly start: number,
    term: number,
    private readonly from: number,
    private readonly to: number,
  ) {
    this.end = start + term;
    this.slope = (to - from) / term;
  }

  at(tick: number): number {
    return tick >= this.end ? this.to : this.from + this.slope * (tick - this.start);
  }

  hashInto(hasher: Hasher): void {
    for (const value of [this.start, this.end, this.from, this.to]) hasher.number(value);
  }
}
