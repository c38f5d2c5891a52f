import { leastInt, positivePart } from '../../math/branchless.ts';
import { DX, DY, flightAt, SCALE, SINCE, SPEED, X, Y } from '../bullets/flight.ts';
import { NO_FLOATS, NO_INTS } from '../empty.ts';
import { END_X, END_Y, REACH, TARGET_ID, targetAt } from './target-record.ts';

/** With no more targets than this there is one cell. */
const FEW = 3;
/** A target this many times the mean size would widen every search, so it is kept out of the cells. */
const OUTSIZE = 3;
/** Cells for each target, and at least. */
const CELLS_EACH = 4;
const FEWEST_CELLS = 160;
/** Cells are this many times as tall as wide, because a search pays for each band but not for each column. */
const TALLNESS = 6;
/** Keeps rounding from rejecting what only just touches. */
const SLACK = 1e-6;
/** An entry is a target's x, y, reach and index. */
const ENTRY = 4;

/** Flights that a grid is asked about: some rows of a table, from the time `start` on. */
export interface Flights {
  flight: Float64Array;
  rows: Int32Array;
  start: number;
  /** The share of the tick that is asked about. */
  span: number;
  /** Each reaches this far times its scale, and `margin` further. */
  reach: number;
  margin: number;
}

export function noFlights(): Flights {
  return { flight: NO_FLOATS, rows: NO_INTS, start: 0, span: 1, reach: 0, margin: 0 };
}

/**
 * A uniform grid over targets, rebuilt every tick by counting sort. Band b holds rows b and b + 1 together, ordered by
 * column, so each target is stored twice and most searches read one unbroken run. Taller ones take every other band.
 * Outsize targets come first, as a run of their own.
 */
export class Grid {
  /** What the last `gather` found: a row of the flights and the index of a target, in turn, with each row's together. */
  pairs = NO_INTS;
  pairCount = 0;

  /** The largest reach of any target, outsize or not. */
  widestReach = 0;

  private records = NO_FLOATS;
  private count = 0;
  private entries = NO_FLOATS;
  private cellOf = NO_INTS;
  /** Cell c holds the entries from `starts[c]` up to `starts[c + 1]`; those before `starts[0]` are in no cell. */
  private starts = NO_INTS;
  private columns = 1;
  private rows = 1;
  private top = 0;
  /** No target is above or below these. */
  private highest = 0;
  private lowest = 0;
  private columnsPerPixel = 0;
  private rowsPerPixel = 0;
  private largestReach = 0;

  constructor(
    private readonly width: number,
    private readonly height: number,
  ) {}

  build(records: Float64Array<ArrayBuffer>, count: number): void {
    this.records = records;
    this.count = count;
    if (this.cellOf.length < count) this.allocate(2 * count);
    this.layOut();
    const { cellOf, starts, columns, rows, top, columnsPerPixel, rowsPerPixel, largestReach } = this;
    const cells = columns * rows;
    starts.fill(0, 0, cells + 1);
    // Counted one place up, so that place 0 counts those in no cell and each total is the start of the next.
    for (let i = 0; i < count; i++) {
      const at = targetAt(i);
      const column = cellAt(records[at + END_X] * columnsPerPixel, columns);
      const cell =
        records[at + REACH] > largestReach
          ? 0
          : 1 + cellAt((records[at + END_Y] - top) * rowsPerPixel, rows) * columns + column;
      cellOf[i] = cell;
      starts[cell] += ENTRY;
      if (cell > columns) starts[cell - columns] += ENTRY;
    }
    for (let cell = 0, total = 0; cell <= cells; cell++) {
      const members = starts[cell];
      starts[cell] = total;
      total += members;
    }
    for (let i = 0; i < count; i++) {
      this.enter(i, cellOf[i]);
      if (cellOf[i] > columns) this.enter(i, cellOf[i] - columns);
    }
  }

  /**
   * Fills `pairs` with the targets that the flights in `rows[first]` up to `rows[end]` may touch. It stops when `pairs`
   * is nearly full, and returns how far it came.
   */
  gather({ flight, rows: movers, start, span, reach, margin }: Flights, first: number, end: number): number {
    const { entries, pairs, starts, columns, rows, top, columnsPerPixel, rowsPerPixel, largestReach } = this;
    const full = pairs.length - 2 * this.count - 2;
    const outsize = starts[0];
    let found = 0;
    const halfSpan = 0.5 * span;
    const middle = start + halfSpan;
    let next = first;
    for (; next < end && found < full; next++) {
      const row = movers[next];
      const at = flightAt(row);
      const dx = flight[at + DX];
      const dy = flight[at + DY];
      const toMiddle = flight[at + SPEED] * (middle - flight[at + SINCE]);
      const x = flight[at + X] + dx * toMiddle;
      const y = flight[at + Y] + dy * toMiddle;
      const half = halfSpan * Math.abs(flight[at + SPEED]);
      const width = reach * flight[at + SCALE] + margin + SLACK;
      const across = Math.abs(dx) * half + width + largestReach;
      const down = Math.abs(dy) * half + width + largestReach;
      const firstColumn = cellAt((x - across) * columnsPerPixel, columns);
      const endColumn = cellAt((x + across) * columnsPerPixel, columns) + 1;
      const lastBand = cellAt((y + down - top) * rowsPerPixel, rows);
      let band = cellAt((y - down - top) * rowsPerPixel, rows);
      let isOutsize = outsize > 0;
      do {
        const runEnd = isOutsize ? outsize : starts[Math.imul(band, columns) + endColumn];
        // Few pass this test and nobody can say which, so it counts instead of branching.
        for (
          let entry = isOutsize ? 0 : starts[Math.imul(band, columns) + firstColumn];
          entry < runEnd;
          entry += ENTRY
        ) {
          const offsetX = entries[entry] - x;
          const offsetY = entries[entry + 1] - y;
          const near = entries[entry + 2] + width;
          const isBeside = +(Math.abs(offsetX * dy - offsetY * dx) <= near);
          pairs[found] = row;
          pairs[found + 1] = entry;
          found += (isBeside & +(Math.abs(offsetX * dx + offsetY * dy) <= near + half)) << 1;
        }
        if (!isOutsize) band += 2;
        isOutsize = false;
      } while (band <= lastBand);
    }
    for (let i = 1; i < found; i += 2) pairs[i] = entries[pairs[i] + 3];
    this.pairCount = found >> 1;
    return next;
  }

  /**
   * Sets `nearest[row]` to the target whose centre is nearest to where each flight starts. What was there is usually
   * still the answer, so it begins with that, and looks only at the cells within that distance.
   */
  findNearest(flight: Float64Array, count: number, nearest: Int32Array): void {
    const { records, entries, starts, columns, rows, top, highest, lowest, columnsPerPixel, rowsPerPixel } = this;
    const lastEntry = starts[columns * rows] - ENTRY;
    const outsize = starts[0];
    for (let row = 0; row < count; row++) {
      const x = flight[flightAt(row) + X];
      const y = flight[flightAt(row) + Y];
      let best = nearest[row];
      if (best < 0 || best >= this.count) {
        // With no last answer, whatever is stored next to its own cell is close.
        const cell = cellAt((y - top) * rowsPerPixel - 0.5, rows) * columns + cellAt(x * columnsPerPixel, columns);
        const right = leastInt(starts[cell], lastEntry);
        const left = right - (+(right > 0) << 2);
        const toRight = square(entries[right] - x) + square(entries[right + 1] - y);
        const toLeft = square(entries[left] - x) + square(entries[left + 1] - y);
        best = entries[left + (right - left) * +(toRight < toLeft) + 3] | 0;
      }
      let bestSquare = square(records[targetAt(best) + END_X] - x) + square(records[targetAt(best) + END_Y] - y);
      const down = Math.sqrt(bestSquare) + SLACK;
      // From above or below all the targets, only a narrow slice of its circle reaches them.
      const across = Math.sqrt(Math.abs(down * down - square(positivePart(highest - y) + positivePart(y - lowest))));
      const firstColumn = cellAt((x - across) * columnsPerPixel, columns);
      const endColumn = cellAt((x + across) * columnsPerPixel, columns) + 1;
      const lastBand = cellAt((y + down - top) * rowsPerPixel, rows);
      let band = cellAt((y - down - top) * rowsPerPixel, rows);
      let isOutsize = outsize > 0;
      do {
        const runEnd = isOutsize ? outsize : starts[Math.imul(band, columns) + endColumn];
        for (
          let entry = isOutsize ? 0 : starts[Math.imul(band, columns) + firstColumn];
          entry < runEnd;
          entry += ENTRY
        ) {
          const distanceSquare = square(entries[entry] - x) + square(entries[entry + 1] - y);
          const index = entries[entry + 3] | 0;
          if ((+(distanceSquare <= bestSquare) & +(index !== best)) === 0) continue;
          if (
            distanceSquare === bestSquare &&
            records[targetAt(index) + TARGET_ID] > records[targetAt(best) + TARGET_ID]
          )
            continue;
          best = index;
          bestSquare = distanceSquare;
        }
        if (!isOutsize) band += 2;
        isOutsize = false;
      } while (band <= lastBand);
      nearest[row] = best;
    }
  }

  private enter(index: number, cell: number): void {
    const { records, entries, starts } = this;
    const entry = starts[cell];
    starts[cell] = entry + ENTRY;
    entries[entry] = records[targetAt(index) + END_X];
    entries[entry + 1] = records[targetAt(index) + END_Y];
    entries[entry + 2] = records[targetAt(index) + REACH];
    entries[entry + 3] = index;
  }

  /** Covers the field, and the targets round it. Those far outside fall into the outermost cells. */
  private layOut(): void {
    const { records, count, width, height } = this;
    let highest = Infinity;
    let lowest = -Infinity;
    let total = 0;
    for (let at = 0; at < targetAt(count); at += targetAt(1)) {
      total += records[at + REACH];
      if (records[at + END_Y] < highest) highest = records[at + END_Y];
      if (records[at + END_Y] > lowest) lowest = records[at + END_Y];
    }
    const outsize = (OUTSIZE * total) / count;
    let largest = 0;
    let widest = 0;
    for (let at = REACH; at < targetAt(count); at += targetAt(1)) {
      if (records[at] > widest) widest = records[at];
      if (records[at] > largest && records[at] <= outsize) largest = records[at];
    }
    this.highest = highest;
    this.lowest = lowest;
    this.largestReach = largest;
    this.widestReach = widest;
    const cells = Math.max(FEWEST_CELLS, CELLS_EACH * count);
    // A search that falls off the grid costs a little more, so it shrinks only to a band.
    const isBand = lowest - highest < 0.5 * height;
    this.top = isBand ? Math.min(height, Math.max(0, highest)) : 0;
    const down = isBand ? Math.max(1, Math.min(height, lowest) - this.top) : height;
    const rowHeight = Math.max(Math.sqrt((TALLNESS * width * down) / cells), (TALLNESS * width + down) / cells);
    this.rowsPerPixel = 1 / rowHeight;
    this.columnsPerPixel = TALLNESS / rowHeight;
    this.columns = count > FEW ? Math.ceil(width * this.columnsPerPixel) | 0 : 1;
    this.rows = count > FEW ? Math.ceil(down * this.rowsPerPixel) | 0 : 1;
  }

  private allocate(capacity: number): void {
    this.pairs = new Int32Array(2 * capacity + Math.min(2048, 32 * capacity));
    this.entries = new Float64Array(2 * ENTRY * capacity);
    this.cellOf = new Int32Array(capacity);
    this.starts = new Int32Array(2 * Math.max(FEWEST_CELLS, CELLS_EACH * capacity) + 4);
  }
}

function cellAt(position: number, cells: number): number {
  if (position >= 0 && position < cells) return position | 0;
  return position > 0 ? cells - 1 : 0;
}

function square(value: number): number {
  return value * value;
}
