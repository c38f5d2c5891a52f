import type { Point } from 'tamaya';

/** What happens in each tick of a take, for the timeline. */
export class Survey {
  readonly counts: readonly number[];
  readonly peak: number;
  /** The ticks in which the ship is hit. */
  readonly hits: readonly number[];
  /** Where the ship is in each tick. */
  readonly course: readonly Point[];

  constructor(log: Float32Array = new Float32Array()) {
    const ticks = Array.from({ length: log.length / 4 }, (_, tick) => tick);
    this.counts = ticks.map((tick) => log[4 * tick]);
    this.peak = Math.max(0, ...this.counts);
    this.hits = ticks.filter((tick) => log[4 * tick + 1] > 0);
    this.course = ticks.map((tick) => ({ x: log[4 * tick + 2], y: log[4 * tick + 3] }));
  }
}
