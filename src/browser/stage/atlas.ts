import { CanvasSource } from 'pixi.js';
import { clamp, cos, sin } from '../../index.ts';
import { Table } from './gpu/table.ts';
import { Shelves } from './shelves.ts';
import { blankCanvas, type Sprite } from './sprite.ts';

/** Safari refuses a larger canvas. */
const LARGEST_SIDE = 4096;
/** Pixels round each frame. A tile paints into them, so that it meets its neighbour without a seam. */
const PADDING = 2;
/** Sprites larger than this are scenery, which is never turned or enlarged and needs no spare resolution. */
const SCENERY_AREA = 200 * 200;
/** Rows left free for sprites that turn up during play. */
const SPARE_ROWS = 256;

/** One baking of a sprite: the box, in field pixels, that holds it when turned by `angle`. */
interface Frame {
  readonly sprite: Sprite;
  readonly angle: number;
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** A frame's size in the atlas, without padding. */
interface Cut {
  readonly index: number;
  readonly width: number;
  readonly height: number;
}

type Cell = Cut & { readonly x: number; readonly y: number };

function frameOf(sprite: Sprite, angle: number): Frame {
  const [c, s] = [cos(angle), sin(angle)];
  const [x, y] = [sprite.left + sprite.width / 2, sprite.top + sprite.height / 2];
  const width = Math.abs(c) * sprite.width + Math.abs(s) * sprite.height;
  const height = Math.abs(s) * sprite.width + Math.abs(c) * sprite.height;
  return { sprite, angle, width, height, left: c * x - s * y - width / 2, top: s * x + c * y - height / 2 };
}

/** Every sprite of a look in one texture. Frames keep their numbers when it is baked again at another size. */
export class Atlas {
  /** Two texels a frame: its box in the texture, and its box about its pivot. */
  readonly table = new Table(2);
  private readonly ctx = blankCanvas(1, 1);
  readonly source = new CanvasSource({ resource: this.ctx.canvas });
  private readonly firstFrames = new Map<Sprite, number>();
  private frames: Frame[] = [];
  private baked = 0;
  private shelves = new Shelves(0, 0);
  /** Screen pixels to a field pixel when it was baked, and the share of the wanted resolution that fitted. */
  private zoom = 0;
  private fit = 1;
  private readonly side: number;

  constructor(largestTexture: number) {
    this.side = Math.min(LARGEST_SIDE, largestTexture);
  }

  /** Starts afresh with these sprites. */
  stock(sprites: readonly Sprite[]): void {
    this.firstFrames.clear();
    this.frames = [];
    this.zoom = 0;
    for (const sprite of sprites) this.frameOf(sprite);
  }

  /** The number of a sprite's first frame. Its other facings follow. */
  frameOf(sprite: Sprite): number {
    const known = this.firstFrames.get(sprite);
    if (known !== undefined) return known;
    const first = this.frames.length;
    for (let i = 0; i < sprite.facings; i++) this.frames.push(frameOf(sprite, (360 * i) / sprite.facings));
    this.firstFrames.set(sprite, first);
    return first;
  }

  /** Bakes whatever is missing, or everything if the screen now has a very different number of pixels. */
  bake(zoom: number): void {
    const isSharp = zoom < this.zoom * 1.2 && zoom > this.zoom * 0.8;
    if (isSharp && this.baked === this.frames.length) return;
    const cells = (isSharp ? this.pack(this.baked) : undefined) ?? this.layOut(zoom);
    this.table.reserve(this.frames.length);
    for (const cell of cells) this.paint(cell);
    this.baked = this.frames.length;
    this.table.upload(this.baked);
    this.source.update();
  }

  destroy(): void {
    this.table.destroy();
    this.source.destroy();
    this.ctx.canvas.width = 0;
  }

  private layOut(zoom: number): Cell[] {
    this.zoom = zoom;
    for (this.fit = 1; this.fit > 0.01; this.fit *= 0.9) {
      const cuts = this.cut(0);
      const area = cuts.reduce((sum, { width, height }) => sum + width * height, 0);
      const widest = cuts.reduce((most, { width }) => Math.max(most, width + 2 * PADDING), 512);
      const width = Math.min(this.side, Math.ceil(Math.max(widest, 1.4 * Math.sqrt(area))));
      this.shelves = new Shelves(width, this.side);
      const cells = this.pack(0);
      if (!cells) continue;
      this.shelves.height = Math.min(this.side, this.shelves.bottom + SPARE_ROWS);
      this.source.resize(width, this.shelves.height);
      this.ctx.clearRect(0, 0, width, this.shelves.height);
      return cells;
    }
    throw new RangeError(`${this.frames.length} sprites do not fit in the atlas; is a draw function making new ones?`);
  }

  private cut(first: number): Cut[] {
    // Twice the screen's resolution keeps turned sprites crisp. Very fine screens can do without.
    const spare = clamp(4.5 / this.zoom, 1.25, 2);
    const cuts = this.frames.slice(first).map(({ sprite, width, height }, offset): Cut => {
      const wanted = this.zoom * sprite.detail * (width * height > SCENERY_AREA ? this.fit : spare * this.fit ** 0.5);
      const density = Math.min(wanted, (this.side - 4 * PADDING) / Math.max(width, height));
      return { index: first + offset, width: Math.ceil(width * density), height: Math.ceil(height * density) };
    });
    return cuts.sort((a, b) => b.height - a.height);
  }

  private pack(first: number): Cell[] | undefined {
    const cells: Cell[] = [];
    for (const cut of this.cut(first)) {
      const corner = this.shelves.place(cut.width + 2 * PADDING, cut.height + 2 * PADDING);
      if (!corner) return undefined;
      cells.push({ ...cut, x: corner.x + PADDING, y: corner.y + PADDING });
    }
    return cells;
  }

  private paint({ index, x, y, width, height }: Cell): void {
    const frame = this.frames[index];
    // A canvas of its own keeps one sprite's blending and state away from the rest.
    const ctx = blankCanvas(width + 2 * PADDING, height + 2 * PADDING);
    ctx.translate(PADDING, PADDING);
    ctx.scale(width / frame.width, height / frame.height);
    ctx.translate(-frame.left, -frame.top);
    ctx.rotate((frame.angle * Math.PI) / 180);
    ctx.lineJoin = ctx.lineCap = 'round';
    frame.sprite.paint(ctx);
    this.ctx.drawImage(ctx.canvas, x - PADDING, y - PADDING);
    ctx.canvas.width = 0;
    const { width: across, height: down } = this.ctx.canvas;
    this.table.values.set(
      [x / across, y / down, width / across, height / down, frame.left, frame.top, frame.width, frame.height],
      8 * index,
    );
  }
}
