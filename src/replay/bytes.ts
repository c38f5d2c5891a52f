import { ReplayError } from './replay.ts';

export const damaged = (detail: string): ReplayError => new ReplayError('damaged', `the replay is damaged: ${detail}`);

/** Writes lists of 32-bit whole numbers as their differences, seven bits to a byte, so that small steps take one byte. */
export class Writer {
  private readonly bytes: number[] = [];

  count(value: number): void {
    let rest = value >>> 0;
    for (; rest >= 0x80; rest >>>= 7) this.bytes.push((rest & 0x7f) | 0x80);
    this.bytes.push(rest);
  }

  block(bytes: Uint8Array): void {
    this.count(bytes.length);
    for (const byte of bytes) this.bytes.push(byte);
  }

  differences(values: ArrayLike<number>): void {
    for (let i = 0; i < values.length; i++) {
      const step = (values[i] - (i > 0 ? values[i - 1] : 0)) | 0;
      this.count((step << 1) ^ (step >> 31));
    }
  }

  finish(): Uint8Array {
    return Uint8Array.from(this.bytes);
  }
}

/** Reads what a `Writer` wrote, and never past the end. */
export class Reader {
  private at = 0;

  constructor(private readonly bytes: Uint8Array) {}

  get isDone(): boolean {
    return this.at === this.bytes.length;
  }

  count(): number {
    let value = 0;
    for (let shift = 0; shift <= 28; shift += 7) {
      this.need(1);
      const byte = this.bytes[this.at++];
      value |= (byte & 0x7f) << shift;
      if (byte < 0x80) return value >>> 0;
    }
    throw damaged('a number is too long');
  }

  block(): Uint8Array {
    const length = this.count();
    this.need(length);
    this.at += length;
    return this.bytes.subarray(this.at - length, this.at);
  }

  differences(length: number): Int32Array {
    this.need(length);
    const values = new Int32Array(length);
    for (let i = 0, value = 0; i < length; i++) {
      const code = this.count();
      value = (value + ((code >>> 1) ^ -(code & 1))) | 0;
      values[i] = value;
    }
    return values;
  }

  private need(length: number): void {
    if (this.at + length > this.bytes.length) throw damaged('its data ends too soon');
  }
}
