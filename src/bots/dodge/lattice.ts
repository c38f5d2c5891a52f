// The places where a ship can be, as one bit each, so that every path is followed at once, 32 places to an operation.
import type { Point } from '../../index.ts';
import { STAMP } from './forecast.ts';

/** The rectangle that the ship's centre keeps to. */
export interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** A set of places. */
export type Places = Int32Array;

/** A column and a row. */
export type Cell = readonly [column: number, row: number];

/** A square lattice through the ship's place, `stride` steps of which are one tick at full speed. */
export class Lattice {
  /** Every step of one tick, shortest first. */
  readonly moves: Cell[] = [];
  readonly start: Cell;
  private readonly pitch: number;
  private readonly left: number;
  private readonly top: number;
  private readonly columns: number;
  private readonly rows: number;
  /** Words in a row. The last is always empty, so that no bit spreads into the next row. */
  private readonly words: number;
  private readonly whole: Places;
  private readonly widened: Places[];

  constructor(
    ship: Point,
    bounds: Bounds,
    speed: number,
    readonly stride: number,
  ) {
    this.pitch = speed / stride;
    const steps = (length: number): number => Math.max(0, Math.floor(length / this.pitch + 1e-9));
    this.start = [steps(ship.x - bounds.left), steps(ship.y - bounds.top)];
    this.left = ship.x - this.start[0] * this.pitch;
    this.top = ship.y - this.start[1] * this.pitch;
    this.columns = this.start[0] + steps(bounds.right - ship.x) + 1;
    this.rows = this.start[1] + steps(bounds.bottom - ship.y) + 1;
    this.words = Math.ceil(this.columns / 32) + 1;
    this.whole = this.none().fill(-1);
    for (let row = 0; row < this.rows; row++) this.clearSpan(this.whole, row, this.columns, 32 * this.words - 1);
    this.widened = Array.from({ length: stride }, () => this.none());
    for (let down = -stride; down <= stride; down++) {
      for (let across = -this.widthAt(down); across <= this.widthAt(down); across++)
        this.moves.push([across + 0, down]);
    }
    this.moves.sort(([ax, ay], [bx, by]) => ax * ax + ay * ay - bx * bx - by * by);
  }

  all(): Places {
    return this.whole.slice();
  }

  only([column, row]: Cell): Places {
    const places = this.none();
    places[row * this.words + (column >> 5)] = 1 << column;
    return places;
  }

  has(places: Places, [column, row]: Cell): boolean {
    if (column < 0 || column >= this.columns || row < 0 || row >= this.rows) return false;
    return (places[row * this.words + (column >> 5)] & (1 << column)) !== 0;
  }

  pointOf([column, row]: Cell): Point {
    return { x: this.left + column * this.pitch, y: this.top + row * this.pitch };
  }

  /** The places within one tick of these. */
  around(places: Places): Places {
    const { stride, words, whole } = this;
    const size = places.length;
    const byWidth = [places, ...this.widened];
    for (let width = 1; width <= stride; width++) {
      const from = byWidth[width - 1];
      const to = byWidth[width];
      for (let i = 0, before = 0; i < size - 1; before = from[i++]) {
        to[i] = from[i] | (from[i] << 1) | (from[i] >>> 1) | (before >>> 31) | (from[i + 1] << 31);
      }
    }
    const out = this.none();
    for (let down = -stride; down <= stride; down++) {
      const from = byWidth[this.widthAt(down)];
      const shift = down * words;
      for (let i = Math.max(0, shift), end = Math.min(size, size + shift); i < end; i++) out[i] |= from[i - shift];
    }
    for (let i = 0; i < size; i++) out[i] &= whole[i];
    return out;
  }

  /** Takes away the places that come within `comfort` of any stamp. */
  carve(places: Places, stamps: Float32Array, comfort: number): Places {
    const { left, top, columns, rows } = this;
    const scale = 1 / this.pitch;
    for (let at = 0; at < stamps.length; at += STAMP) {
      const x = (stamps[at] - left) * scale;
      const y = (stamps[at + 1] - top) * scale;
      const halfWidth = stamps[at + 2] * scale;
      const halfHeight = stamps[at + 3] * scale;
      const radius = (stamps[at + 4] + comfort) * scale;
      const lastRow = Math.min(rows - 1, Math.floor(y + halfHeight + radius));
      for (let row = Math.max(0, Math.ceil(y - halfHeight - radius)); row <= lastRow; row++) {
        const beyond = Math.max(0, Math.abs(row - y) - halfHeight);
        const half = halfWidth + Math.sqrt(Math.abs(radius * radius - beyond * beyond));
        this.clearSpan(places, row, Math.max(0, Math.ceil(x - half)), Math.min(columns - 1, Math.floor(x + half)));
      }
    }
    return places;
  }

  private none(): Places {
    return new Int32Array(this.words * this.rows);
  }

  private widthAt(down: number): number {
    return Math.floor(Math.sqrt(this.stride * this.stride - down * down));
  }

  private clearSpan(places: Places, row: number, first: number, last: number): void {
    for (let column = first | 0; column <= last; column = (column | 31) + 1) {
      const upTo = Math.min(last, column | 31);
      places[row * this.words + (column >> 5)] &= ~((-1 << column) & (-1 >>> (31 - (upTo & 31))));
    }
  }
}
