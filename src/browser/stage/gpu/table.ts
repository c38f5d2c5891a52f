import { BufferImageSource } from 'pixi.js';

/** Texels in a row. Every WebGL 2 device allows 2048 rows, which is room for two million bullets. */
export const TABLE_WIDTH = 1024;

function sourceOf(values: Float32Array): BufferImageSource {
  return new BufferImageSource({
    resource: values,
    width: TABLE_WIDTH,
    height: values.length / 4 / TABLE_WIDTH,
    format: 'rgba32float',
    scaleMode: 'nearest',
    alphaMode: 'no-premultiply-alpha',
  });
}

/** Records of floats that a vertex shader reads from a texture. */
export class Table {
  values = new Float32Array(4 * TABLE_WIDTH);
  source = sourceOf(this.values);
  /** Outgrown textures, which a shader may still be holding. */
  private readonly outgrown: BufferImageSource[] = [];

  constructor(private readonly texelsPerRecord: number) {}

  /** Makes room for this many records in all. It may replace `values` and `source`. */
  reserve(records: number): void {
    const texels = records * this.texelsPerRecord;
    if (4 * texels <= this.values.length) return;
    const old = this.values;
    this.values = new Float32Array(4 * TABLE_WIDTH * Math.ceil((1.5 * texels) / TABLE_WIDTH));
    this.values.set(old);
    this.outgrown.push(this.source);
    this.source = sourceOf(this.values);
  }

  /** Sends only the first records to the graphics card. */
  upload(records: number): void {
    this.source.update(0, records * this.texelsPerRecord);
  }

  /** Call once every shader has been given the present `source`. */
  dropOutgrown(): void {
    while (this.outgrown.length > 0) this.outgrown.pop()?.destroy();
  }

  destroy(): void {
    this.dropOutgrown();
    this.source.destroy();
  }
}
