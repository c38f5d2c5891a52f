import type { Path } from './path.ts';

/** With no more circles than this, all of them are tested and no cells are made. */
const FEW = 12;
/** A circle this many times the mean size would widen every search, so it is tested apart from the cells. */
const OUTSIZE = 3;
/** Keeps rounding from rejecting what only just touches. */
const SLACK = 1e-6;

/** Circles, one for each index. */
export interface Circles {
  readonly count: number;
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly reach: Float64Array;
  /** Breaks ties: the lower wins. */
  readonly id: Float64Array;
}

/**
 * A uniform grid over circles, rebuilt every tick by counting sort. They are stored in cell order, so the cells of one
 * row that a search covers are one unbroken run. Outsize circles come first, as a run of their own.
 */
export class Grid {
  /** The indices that the last `gather` found. */
  found = new Int32Array(0);

  private index = new Int32Array(0);
  private x = new Float64Array(0);
  private y = new Float64Array(0);
  private reach = new Float64Array(0);
  private cellOf = new Int32Array(0);
  /** Cell c holds the places from `starts[c]` up to `starts[c + 1]`; those before `starts[0]` are in no cell. */
  private starts = new Int32Array(2);
  private columns = 0;
  private rows = 0;
  private left = 0;
  private top = 0;
  private cellsPerPixel = 0;
  private largestReach = 0;

  constructor(
    private readonly circles: Circles,
    private readonly width: number,
    private readonly height: number,
  ) {}

  build(): void {
    const { count, x, y, reach } = this.circles;
    if (this.index.length < x.length) this.allocate(x.length);
    this.layOut();
    const { cellOf, starts, columns, largestReach } = this;
    const cells = columns * this.rows;
    for (let cell = 0; cell <= cells; cell++) starts[cell] = 0;
    // Counted one place up, so that place 0 counts those in no cell and each total is the start of the next.
    for (let i = 0; i < count; i++) {
      cellOf[i] = reach[i] > largestReach ? 0 : 1 + this.rowAt(y[i]) * columns + this.columnAt(x[i]);
      starts[cellOf[i]]++;
    }
    for (let cell = 0, total = 0; cell <= cells; cell++) {
      const members = starts[cell];
      starts[cell] = total;
      total += members;
    }
    for (let i = 0; i < count; i++) {
      const place = starts[cellOf[i]]++;
      this.index[place] = i;
      this.x[place] = x[i];
      this.y[place] = y[i];
      this.reach[place] = reach[i];
    }
  }

  /** Puts the circles that `path` may touch into `found`, and returns how many. */
  gather(path: Path): number {
    const { index, x, y, reach, found, starts, columns } = this;
    const { alongX, alongY } = path;
    const middleX = path.x + (alongX * path.length) / 2;
    const middleY = path.y + (alongY * path.length) / 2;
    const half = Math.abs(path.length) / 2;
    const width = path.reach + SLACK;
    const spanX = Math.abs(alongX) * half + width + this.largestReach;
    const spanY = Math.abs(alongY) * half + width + this.largestReach;
    const firstColumn = this.columnAt(middleX - spanX);
    const endColumn = this.columnAt(middleX + spanX) + 1;
    const lastRow = this.rowAt(middleY + spanY);
    let count = 0;
    let place = 0;
    let end = starts[0];
    for (let row = this.rowAt(middleY - spanY); ; row++) {
      // Few pass this test and nobody can say which, so it counts instead of branching.
      for (; place < end; place++) {
        const offsetX = x[place] - middleX;
        const offsetY = y[place] - middleY;
        const near = reach[place] + width;
        const isBeside = +(Math.abs(offsetX * alongY - offsetY * alongX) <= near);
        const isLevel = +(Math.abs(offsetX * alongX + offsetY * alongY) <= near + half);
        found[count] = index[place];
        count += isBeside & isLevel;
      }
      if (row > lastRow) return count;
      place = starts[row * columns + firstColumn];
      end = starts[row * columns + endColumn];
    }
  }

  /**
   * The index of the circle whose centre is nearest to (xs[at], ys[at]). It starts from `guess`, which is usually
   * still the answer, and looks only at the cells within the best distance so far.
   */
  nearest(xs: Float64Array, ys: Float64Array, at: number, guess: number): number {
    const { index, x, y, starts, columns, rows, circles } = this;
    const fromX = xs[at];
    const fromY = ys[at];
    let best = guess < circles.count ? guess : 0;
    let bestSquare = square(circles.x[best] - fromX) + square(circles.y[best] - fromY);
    const cellSize = 1 / this.cellsPerPixel;
    const homeRow = this.rowAt(fromY);
    let place = 0;
    let end = starts[0];
    // Down from the home row, then up from the one above it.
    for (let row = homeRow, step = 1; ; row += step) {
      for (; place < end; place++) {
        const distanceSquare = square(x[place] - fromX) + square(y[place] - fromY);
        if (distanceSquare > bestSquare) continue;
        if (distanceSquare === bestSquare && circles.id[index[place]] >= circles.id[best]) continue;
        best = index[place];
        bestSquare = distanceSquare;
      }
      const edge = this.top + (step > 0 ? row : row + 1) * cellSize;
      const gap = row === homeRow ? 0 : (edge - fromY) * step - SLACK;
      const room = bestSquare - gap * gap;
      if (room >= 0 && row >= 0 && row < rows) {
        const span = Math.sqrt(room) + SLACK;
        place = starts[row * columns + this.columnAt(fromX - span)];
        end = starts[row * columns + this.columnAt(fromX + span) + 1];
      } else if (step > 0) {
        row = homeRow;
        step = -1;
      } else {
        return best;
      }
    }
  }

  /** Fits the cells round the circles. Those far outside the field fall into the outermost cells. */
  private layOut(): void {
    const { count, x, y, reach } = this.circles;
    const { width, height } = this;
    let left = 2 * width;
    let right = -width;
    let top = 2 * height;
    let bottom = -height;
    let total = 0;
    for (let i = 0; i < count; i++) {
      total += reach[i];
      if (x[i] < left && x[i] > -width) left = x[i];
      if (x[i] > right && x[i] < 2 * width) right = x[i];
      if (y[i] < top && y[i] > -height) top = y[i];
      if (y[i] > bottom && y[i] < 2 * height) bottom = y[i];
    }
    const outsize = (OUTSIZE * total) / count;
    let largest = 0;
    for (let i = 0; i < count; i++) if (reach[i] > largest && reach[i] <= outsize) largest = reach[i];
    const across = Math.max(1, right - left);
    const down = Math.max(1, bottom - top);
    const cellSize = Math.max(Math.sqrt((across * down) / count), (across + down) / count);
    const hasCells = count > FEW;
    this.largestReach = largest;
    this.left = left;
    this.top = top;
    this.cellsPerPixel = 1 / cellSize;
    this.columns = hasCells ? Math.ceil(across / cellSize) : 1;
    this.rows = hasCells ? Math.ceil(down / cellSize) : 1;
  }

  private columnAt(x: number): number {
    return cellAt((x - this.left) * this.cellsPerPixel, this.columns);
  }

  private rowAt(y: number): number {
    return cellAt((y - this.top) * this.cellsPerPixel, this.rows);
  }

  private allocate(capacity: number): void {
    // One spare place, which the counting test writes to and does not keep.
    this.found = new Int32Array(capacity + 1);
    this.index = new Int32Array(capacity);
    this.x = new Float64Array(capacity);
    this.y = new Float64Array(capacity);
    this.reach = new Float64Array(capacity);
    this.cellOf = new Int32Array(capacity);
    this.starts = new Int32Array(2 * capacity + 4);
  }
}

function cellAt(position: number, cells: number): number {
  return position >= cells ? cells - 1 : position > 0 ? position | 0 : 0;
}

function square(value: number): number {
  return value * value;
}
