export type Values = Float64Array | Int32Array;

/** One typed array of a store. Hot loops read it as a field of its holder; this keeps that field the right size. */
export class Column {
  constructor(
    private readonly holder: object,
    private readonly name: string,
    public values: Values,
    /** Numbers in a row. */
    readonly width: number,
    /** What rows that are not in use hold, if it matters. */
    private readonly blank: readonly number[] | undefined,
  ) {
    Reflect.set(holder, name, values);
  }

  firstRows(rows: number): Values {
    return this.values.subarray(0, rows * this.width);
  }

  /** The bytes that so many rows take, rounded up so that any column can follow. */
  bytesFor(rows: number): number {
    return 8 * Math.ceil((rows * this.width * this.values.BYTES_PER_ELEMENT) / 8);
  }

  /** Moves into a part of a buffer. Columns share one, because making a buffer is slow. */
  resize(rows: number, buffer = new ArrayBuffer(this.bytesFor(rows)), offset = 0): void {
    const old = this.values;
    this.values = new (old instanceof Int32Array ? Int32Array : Float64Array)(buffer, offset, rows * this.width);
    this.values.set(old);
    this.clear(old.length / this.width, rows);
    Reflect.set(this.holder, this.name, this.values);
  }

  /** Copies rows `from[i]` to `to[i]`, and frees those from `kept` up to `used`. */
  compact(from: readonly number[], to: readonly number[], moves: number, kept: number, used: number): void {
    const { values, width } = this;
    if (values instanceof Int32Array) copyInts(values, width, from, to, moves);
    else copyFloats(values, width, from, to, moves);
    this.clear(kept, used);
  }

  private clear(first: number, end: number): void {
    const { values, width, blank } = this;
    if (blank === undefined) return;
    for (let part = 0; part < width; part++) {
      const value = blank[part];
      for (let row = first; row < end; row++) values[row * width + part] = value;
    }
  }
}

// One function for each type of array, because a loop that sees both is several times slower.

function copyInts(
  values: Int32Array,
  width: number,
  from: readonly number[],
  to: readonly number[],
  moves: number,
): void {
  for (let part = 0; part < width; part++) {
    for (let i = 0; i < moves; i++) values[Math.imul(to[i], width) + part] = values[Math.imul(from[i], width) + part];
  }
}

function copyFloats(
  values: Float64Array,
  width: number,
  from: readonly number[],
  to: readonly number[],
  moves: number,
): void {
  for (let i = 0; i < moves; i++) {
    const source = Math.imul(from[i], width);
    const goal = Math.imul(to[i], width);
    let part = 0;
    for (; part + 4 <= width; part += 4) {
      values[goal + part] = values[source + part];
      values[goal + part + 1] = values[source + part + 1];
      values[goal + part + 2] = values[source + part + 2];
      values[goal + part + 3] = values[source + part + 3];
    }
    for (; part < width; part++) values[goal + part] = values[source + part];
  }
}
