const START = [0x243f6a88, 0x13198a2e] as const;

/** A 64-bit running hash of exact bits. It tells states apart; it is no defence against forgery. */
export class Hasher {
  private readonly lanes = Int32Array.of(...START);
  private readonly float = new Float64Array(1);
  private readonly floatWords = new Int32Array(this.float.buffer);

  number(value: number): void {
    this.float[0] = value;
    this.words(this.floatWords, 2);
  }

  text(value: string): void {
    this.number(value.length);
    for (let i = 0; i < value.length; i++) this.number(value.charCodeAt(i));
  }

  /** The first `count` values of a column. */
  column(values: Float64Array | Int32Array, count: number): void {
    this.words(new Int32Array(values.buffer, values.byteOffset), (count * values.BYTES_PER_ELEMENT) / 4);
  }

  /** Hashes what `add` adds by itself, to 53 bits, and leaves the running hash as it was. */
  apart(add: () => void): number {
    const { lanes } = this;
    const low = lanes[0];
    const high = lanes[1];
    lanes.set(START);
    add();
    const result = (lanes[0] >>> 11) * 0x1_0000_0000 + (lanes[1] >>> 0);
    lanes[0] = low;
    lanes[1] = high;
    return result;
  }

  /** Sixteen hexadecimal digits. */
  digest(): string {
    this.number(0);
    return Array.from(this.lanes, (lane) => (lane >>> 0).toString(16).padStart(8, '0')).join('');
  }

  private words(words: Int32Array, count: number): void {
    let low = this.lanes[0];
    let high = this.lanes[1];
    for (let i = 0; i < count; i++) {
      low = Math.imul(low ^ words[i], 0x9e3779b1);
      low ^= low >>> 15;
      high = Math.imul(high + low, 0x85ebca77);
      high ^= high >>> 13;
    }
    this.lanes[0] = low;
    this.lanes[1] = high;
  }
}
