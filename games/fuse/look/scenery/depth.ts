// What the four sceneries share: a horizon, and rows of things that rush from it towards the viewer.
import { backdrop, fade, outline, type Paint, type Pen, paint, type Sprite, type Sprites, sky } from 'tamaya/browser';
import { HEIGHT, MIDDLE, WIDTH } from '../../rules/index.ts';

export const HORIZON = 190;
/** The size of the farthest row, and how many times larger the nearest is. */
const FARTHEST = 0.42;
const GROWTH = 5.2;
/** How far below the horizon a row of size 1 stands. */
const ALTITUDE = 215;

/** One stage's scenery. */
export interface Scenery {
  readonly sprites: Sprites;
  /** `progress` goes from 0 to 1 through the stage's waves. `time` stands still for a player who wants calm. */
  draw(pen: Pen, time: number, progress: number): void;
}

/** One of an endless file of rows, as it is placed in this frame. */
export interface Row {
  /** Counts up for ever. */
  readonly number: number;
  readonly y: number;
  readonly scale: number;
  /** It comes out of the haze. */
  readonly alpha: number;
}

/** Calls `draw` for each of `count` rows, from far to near, after `travel` rows have gone by. */
export function rush(travel: number, count: number, draw: (row: Row) => void): void {
  for (let i = 0; i < count; i++) {
    const nearness = (i + (travel % 1)) / count;
    const scale = FARTHEST * GROWTH ** nearness;
    const y = HORIZON + ALTITUDE * (scale - FARTHEST);
    draw({ number: Math.floor(travel) + count - i, y, scale, alpha: Math.min(1, 5 * nearness) });
  }
}

/** A number from −1 to 1 that is always the same for one `n`, and unrelated to its neighbours'. */
export function scatter(n: number): number {
  return 2 * Math.abs((Math.sin(12.9898 * n) * 43_758.5453) % 1) - 1;
}

/** Draws a strip in a row, repeated every `period` pixels for as far as the field reaches. */
export function drawAcross(pen: Pen, strip: Sprite, row: Omit<Row, 'number'>, period: number, shift: number): void {
  const { y, scale, alpha } = row;
  const reach = (MIDDLE + 8) / scale + strip.width / 2;
  for (let x = shift - period * Math.floor((shift + reach) / period); x < reach; x += period) {
    pen.draw(strip, { x: MIDDLE + x * scale, y, scale, alpha });
  }
}

/** A soft picture that fills the field, painted in the field's own coordinates. */
export function softBackdrop(paintBackdrop: Paint, detail = 0.3): Sprite {
  return backdrop([WIDTH, HEIGHT], paintBackdrop, { detail });
}

/** Fills a backdrop from one height to another with evenly spaced colours. */
export function wash(ctx: CanvasRenderingContext2D, top: number, bottom: number, ...colours: string[]): void {
  paint.fill(ctx, [-20, top, 420, top, 420, bottom, -20, bottom], paint.blend(ctx, [0, top, 0, bottom], ...colours));
}

/** Melts the foot of a sprite into the mist, between two heights. */
export function melt(ctx: CanvasRenderingContext2D, from: number, to: number): void {
  ctx.globalCompositeOperation = 'destination-out';
  paint.fill(
    ctx,
    outline.moved(outline.slab(999, 400), 0, from + 200),
    paint.blend(ctx, [0, from, 0, to], '#0000', '#000'),
  );
  ctx.globalCompositeOperation = 'source-over';
}

export const LAMP = '#D59A5A';
export const stars = sky.stars(208, 46, 7);
/** Thin cloud, pale so that each scenery can tint it. */
export const scud = sky.clouds({ size: 560, seed: 11, cover: 0.3, shadow: '#8894B0', light: '#FFFFFF' });

/** Darkens the corners, which holds the eye in the field. */
export const vignette = softBackdrop((ctx) => {
  const edges = ctx.createRadialGradient(MIDDLE, 190, 150, MIDDLE, 190, 420);
  edges.addColorStop(0, fade('#050814', 0));
  edges.addColorStop(1, fade('#050814', 0.7));
  paint.fill(ctx, outline.disc(500, MIDDLE, 250), edges);
}, 0.15);
