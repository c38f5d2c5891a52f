import { Mistake } from '../../index.ts';
import { nameOfFile } from '../file-name.ts';

const LARGEST_SIDE = 8192;

/** A part of an image, in its own pixels. */
export type Rectangle = readonly [x: number, y: number, width: number, height: number];

const files = new Map<string, ImageFile>();
let arrivals = 0;

/** An image that sprites are cut from. Naming one fetches nothing, so a look can be imported outside a browser. */
export class ImageFile {
  /** Once it has loaded. */
  image: HTMLImageElement | undefined = undefined;
  /** Once it has failed. */
  fault: Mistake | undefined = undefined;
  private loading: Promise<void> | undefined = undefined;

  private constructor(private readonly url: string) {}

  static at(url: string): ImageFile {
    if (typeof url !== 'string' || url === '') throw new Mistake(`an image must be given by its URL, but is "${url}"`);
    const file = files.get(url) ?? new ImageFile(url);
    files.set(url, file);
    return file;
  }

  /** Loads every image that has been named, and never rejects: a fault belongs to the sprites of that image. */
  static async loadAll(): Promise<void> {
    await Promise.all(Array.from(files.values(), (file) => (file.loading ??= file.load())));
  }

  /** Changes whenever an image has loaded or failed. */
  static get arrivals(): number {
    return arrivals;
  }

  mistake(problem: string): Mistake {
    return new Mistake(`the image ${nameOfFile(this.url)} ${problem}`);
  }

  private async load(): Promise<void> {
    // Without `crossOrigin`, an image from another site would load, and then WebGL would refuse the whole atlas.
    const image = Object.assign(new Image(), { crossOrigin: 'anonymous', src: this.url });
    try {
      await image.decode();
      const { width, height } = image;
      if (Math.max(width, height) <= LARGEST_SIDE) this.image = image;
      else this.fault = this.mistake(`is ${width}×${height} pixels, and a side may be at most ${LARGEST_SIDE}`);
    } catch {
      this.fault = this.mistake('did not load: it is missing, damaged, not an image, or closed to this page');
    }
    // A sprite that is first drawn late in a game should not keep this a secret until then.
    if (this.fault) console.error(this.fault);
    arrivals++;
  }
}
