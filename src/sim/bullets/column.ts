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

  resize(rows: number): void {
    const old = this.values;
    this.values = old instanceof Int32Array ? new Int32Array(rows * this.width) : new Float64Array(rows * this.width);
    this.values.set(old);
    this.clear(old.length / this.width, rows);
    Reflect.set(this.holder, this.name, this.values);
  }

  /** Copies rows `from[i]` to `to[i]`, and frees those from `kept` up to `used`. */
  compact(from: readonly number[], to: readonly number[], moves: number, kept: number, used: number): void {
    const { values, width } = this;
    // Each loop sees one type of array, which makes it several times faster.
    if (values instanceof Int32Array) for (let i = 0; i < moves; i++) values[to[i]] = values[from[i]];
    else copyRows(values, width, from, to, moves);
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

function copyRows(
  values: Float64Array,
  width: number,
  from: readonly number[],
  to: readonly number[],
  moves: number,
): void {
  for (let i = 0; i < moves; i++) {
    const source = from[i] * width;
    const goal = to[i] * width;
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
