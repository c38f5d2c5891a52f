import { CanvasSource } from 'pixi.js';
import { clamp, cos, sin } from '../../index.ts';
import { blankCanvas, extrude } from './canvas.ts';
import { Table } from './gpu/table.ts';
import { ImageFile } from './image-file.ts';
import { Shelves } from './shelves.ts';
import type { Sprite } from './sprite.ts';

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
  readonly index: number;
  readonly sprite: Sprite;
  readonly angle: number;
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** A frame's size in the atlas, without padding. */
interface Cut {
  readonly frame: Frame;
  readonly width: number;
  readonly height: number;
}

/** A place in the atlas, with padding. */
interface Slot {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** A sprite that the atlas knows. */
interface Entry {
  readonly frames: readonly Frame[];
  /** The look named it, so it never gives up its place. */
  readonly isNamed: boolean;
  /** The latest run in which it was drawn. */
  run: number;
  /** Whether it is baked, or is about to be. */
  isKept: boolean;
}

function frameOf(sprite: Sprite, angle: number, index: number): Frame {
  const [c, s] = [cos(angle), sin(angle)];
  const [x, y] = [sprite.left + sprite.width / 2, sprite.top + sprite.height / 2];
  const width = Math.abs(c) * sprite.width + Math.abs(s) * sprite.height;
  const height = Math.abs(s) * sprite.width + Math.abs(c) * sprite.height;
  return { index, sprite, angle, width, height, left: c * x - s * y - width / 2, top: s * x + c * y - height / 2 };
}

/** Every sprite of a look in one texture. Frames keep their numbers when it is baked again at another size. */
export class Atlas {
  /** Two texels a frame: its box in the texture, and its box about its pivot. */
  readonly table = new Table(2);
  private readonly ctx = blankCanvas(1, 1);
  readonly source = new CanvasSource({ resource: this.ctx.canvas });
  private readonly entries = new Map<Sprite, Entry>();
  private frameCount = 0;
  private unbaked: Frame[] = [];
  private readonly slots = new Map<Frame, Slot>();
  private shelves = new Shelves(0, 0);
  private run = 0;
  /** Screen pixels to a field pixel when it was baked, and the share of the wanted resolution that fitted. */
  private zoom = 0;
  private fit = 1;
  private arrivals = 0;
  private readonly side: number;

  constructor(largestTexture: number) {
    this.side = Math.min(LARGEST_SIDE, largestTexture);
  }

  /** Starts afresh with these sprites. */
  stock(sprites: readonly Sprite[]): void {
    this.entries.clear();
    this.frameCount = 0;
    this.zoom = 0;
    for (const sprite of sprites) this.enter(sprite, true);
  }

  /** From now on, a sprite that was not named may lose its place, until it is drawn again. */
  beginRun(): void {
    this.run++;
  }

  /** The number of a sprite's first frame. Its other facings follow. */
  frameOf(sprite: Sprite): number {
    const entry = this.entries.get(sprite) ?? this.enter(sprite, false);
    entry.run = this.run;
    if (!entry.isKept) this.unbaked.push(...entry.frames);
    entry.isKept = true;
    return entry.frames[0].index;
  }

  /** Bakes whatever is missing, or everything if an image has arrived or the screen has a very different resolution. */
  bake(zoom: number): void {
    const isSharp = zoom < this.zoom * 1.2 && zoom > this.zoom * 0.8 && this.arrivals === ImageFile.arrivals;
    if (isSharp && this.unbaked.length === 0) return;
    const cuts = (isSharp ? this.pack(this.cut(this.unbaked)) : undefined) ?? this.layOut(zoom);
    this.table.reserve(this.frameCount);
    for (const cut of cuts) this.paint(cut);
    this.unbaked = [];
    this.arrivals = ImageFile.arrivals;
    this.table.upload(this.frameCount);
    this.source.update();
  }

  destroy(): void {
    this.table.destroy();
    this.source.destroy();
    this.ctx.canvas.width = 0;
  }

  private enter(sprite: Sprite, isNamed: boolean): Entry {
    const { facings } = sprite;
    const frames = Array.from({ length: facings }, (_, i) => frameOf(sprite, (360 * i) / facings, this.frameCount++));
    const entry = { frames, isNamed, run: this.run, isKept: isNamed };
    this.entries.set(sprite, entry);
    return entry;
  }

  /** What only earlier runs have drawn, such as the ground of another level. */
  private leftovers(): Entry[] {
    return [...this.entries.values()].filter(({ isKept, isNamed, run }) => isKept && !isNamed && run < this.run);
  }

  private layOut(zoom: number): Cut[] {
    this.zoom = zoom;
    for (const entry of this.leftovers()) entry.isKept = false;
    const frames = [...this.entries.values()].flatMap((entry) => (entry.isKept ? entry.frames : []));
    for (this.fit = 1; this.fit > 0.01; this.fit *= 0.9) {
      const cuts = this.cut(frames);
      const area = cuts.reduce((sum, { width, height }) => sum + width * height, 0);
      const widest = cuts.reduce((most, { width }) => Math.max(most, width + 2 * PADDING), 512);
      const width = Math.min(this.side, Math.ceil(Math.max(widest, 1.4 * Math.sqrt(area))));
      this.shelves = new Shelves(width, this.side);
      this.slots.clear();
      if (!this.pack(cuts)) continue;
      this.shelves.height = Math.min(this.side, this.shelves.bottom + SPARE_ROWS);
      // The texture follows at the next update. Resizing it here would upload the old canvas into the new size.
      Object.assign(this.ctx.canvas, { width, height: this.shelves.height });
      return cuts;
    }
    throw new RangeError(`${frames.length} sprites do not fit in the atlas; is a draw function making new ones?`);
  }

  private cut(frames: readonly Frame[]): Cut[] {
    // Twice the screen's resolution keeps turned sprites crisp. Very fine screens can do without.
    const spare = clamp(4.5 / this.zoom, 1.25, 2);
    const cuts = frames.map((frame): Cut => {
      const { sprite, width, height } = frame;
      const wanted = this.zoom * sprite.detail * (width * height > SCENERY_AREA ? this.fit : spare * this.fit ** 0.5);
      const density = Math.min(wanted, (this.side - 4 * PADDING) / Math.max(width, height));
      const crisp = frame.angle === 0 && sprite.cutout?.crispWidth(width * density);
      if (crisp) return { frame, width: crisp, height: Math.max(1, Math.round((crisp * height) / width)) };
      return { frame, width: Math.ceil(width * density), height: Math.ceil(height * density) };
    });
    return cuts.sort((a, b) => b.height - a.height);
  }

  /** Gives each a slot, and returns them if all have one. */
  private pack(cuts: Cut[]): Cut[] | undefined {
    for (const cut of cuts) {
      const [width, height] = [cut.width + 2 * PADDING, cut.height + 2 * PADDING];
      const corner = this.shelves.place(width, height);
      const slot = corner ? { ...corner, width, height } : this.takeOver(width, height);
      if (!slot) return undefined;
      this.slots.set(cut.frame, slot);
    }
    return cuts;
  }

  /** Frees the smallest slot of a leftover that is large enough. */
  private takeOver(width: number, height: number): Slot | undefined {
    const [best] = this.leftovers()
      .flatMap((entry) => {
        const slot = this.slots.get(entry.frames[0]);
        return slot && slot.width >= width && slot.height >= height ? { entry, slot } : [];
      })
      .sort((a, b) => a.slot.width * a.slot.height - b.slot.width * b.slot.height);
    if (best) best.entry.isKept = false;
    return best?.slot;
  }

  private paint({ frame, width, height }: Cut): void {
    const slot = this.slots.get(frame) as Slot;
    // A canvas of its own keeps one sprite's blending and state away from the rest.
    const ctx = blankCanvas(width + 2 * PADDING, height + 2 * PADDING);
    ctx.translate(PADDING, PADDING);
    ctx.scale(width / frame.width, height / frame.height);
    ctx.translate(-frame.left, -frame.top);
    ctx.rotate((frame.angle * Math.PI) / 180);
    ctx.lineJoin = ctx.lineCap = 'round';
    frame.sprite.cutout?.check();
    frame.sprite.paint(ctx);
    if (frame.sprite.cutout && frame.angle === 0) extrude(ctx, PADDING);
    this.ctx.clearRect(slot.x, slot.y, slot.width, slot.height);
    this.ctx.drawImage(ctx.canvas, slot.x, slot.y);
    ctx.canvas.width = 0;
    const { width: across, height: down } = this.ctx.canvas;
    const [x, y] = [slot.x + PADDING, slot.y + PADDING];
    this.table.values.set(
      [x / across, y / down, width / across, height / down, frame.left, frame.top, frame.width, frame.height],
      8 * frame.index,
    );
  }
}
