import { blankCanvas } from './canvas.ts';
import type { ImageFile, Rectangle } from './image-file.ts';

/** Finds a part in an image of some size, or says what the image lacks. */
export type Locate = (width: number, height: number) => Rectangle | string;

/** The part of an image file that a sprite shows. */
export class Cutout {
  constructor(
    private readonly file: ImageFile,
    private readonly isPixelArt: boolean,
    private readonly locate: Locate = (width, height) => [0, 0, width, height],
  ) {}

  /** Throws if it can never be shown. */
  check(): void {
    const { file, part } = this;
    if (file.fault) throw file.fault;
    if (typeof part === 'string') throw file.mistake(part);
  }

  /** The width nearest below `wanted` at which all of its pixels are equally large, if it is pixel art. */
  crispWidth(wanted: number): number | undefined {
    const { part } = this;
    if (!this.isPixelArt || typeof part !== 'object' || wanted < part[2]) return undefined;
    return part[2] * Math.floor(wanted / part[2]);
  }

  /** Fills a box with it. Nothing is painted unless the image is there. */
  paint(ctx: CanvasRenderingContext2D, box: Rectangle): void {
    const { part } = this;
    const { image } = this.file;
    if (!image || typeof part !== 'object') return;
    const [x, y, width, height] = part;
    ctx.save();
    ctx.imageSmoothingEnabled = !this.isPixelArt;
    ctx.imageSmoothingQuality = 'high';
    if (width === image.width && height === image.height) {
      ctx.drawImage(image, ...box);
    } else {
      // Scaling straight from the sheet would let the frames next to it bleed in.
      const alone = blankCanvas(width, height);
      alone.drawImage(image, -x, -y);
      ctx.drawImage(alone.canvas, ...box);
    }
    ctx.restore();
  }

  private get part(): Rectangle | string | undefined {
    const { image } = this.file;
    return image && this.locate(image.width, image.height);
  }
}
