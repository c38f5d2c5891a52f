import { polar, Rng } from '../../index.ts';
import { fade, mix } from '../stage/colour.ts';
import { type Sprite, sprite } from '../stage/sprite.ts';
import { outline } from './outline.ts';
import { paint } from './paint.ts';
import { enamel, palette } from './palette.ts';

const WHITE = '#FFFFFF';
const CENTRE = { x: 0, y: 0 };

/** A heap of balls, each lit from the upper left. */
function billow(seed: number, softness: number): Sprite {
  return sprite(36, 36, (ctx) => {
    const rng = new Rng(seed);
    for (let i = 0; i < 11; i++) {
      const { x, y } = polar(CENTRE, 137.5 * i, 9.5 * Math.sqrt(1 - i / 11));
      const radius = rng.range(4.5, 7.5);
      const shading = ctx.createRadialGradient(x - radius / 4, y - radius / 3, 0, x, y, radius);
      shading.addColorStop(0, WHITE);
      shading.addColorStop(1 - softness, mix(WHITE, '#B8907C', 0.85 - i / 16));
      shading.addColorStop(1, fade('#A88878', 0));
      paint.fill(ctx, outline.disc(radius, x, y), shading);
    }
  });
}

/** The small sprites that effects are made of. Most are white, to be tinted, and about 16 pixels in radius. */
export const specks = {
  glow: sprite(32, 32, (ctx) => paint.glow(ctx, 0, 0, 16, WHITE)),
  /** The wake of a shock ring, 64 in radius. */
  wave: sprite(130, 130, (ctx) => {
    const wake = ctx.createRadialGradient(0, 0, 36, 0, 0, 65);
    for (const at of [0, 0.3, 0.6, 0.8, 0.96]) wake.addColorStop(at, fade(WHITE, at ** 3));
    wake.addColorStop(1, fade(WHITE, 0));
    paint.fill(ctx, outline.disc(65), wake);
  }),
  fireball: billow(3, 0.2),
  smoke: billow(8, 0.65),
  /** A streak that points right. */
  spark: sprite(14, 4, (ctx) => {
    const streak = outline.rounded([7, 0, 3, 0.95, -7, 0, 3, -0.95], 1);
    paint.fill(ctx, streak, paint.blend(ctx, [4, 0, -7, 0], WHITE, fade(WHITE, 0.1)));
  }),
  /** A glint with four rays. */
  star: sprite(32, 32, (ctx) => {
    paint.glow(ctx, 0, 0, 10, WHITE, 0.7);
    paint.around(ctx, 4, () => paint.fill(ctx, [0, -2.6, 4, -0.9, 16, 0, 4, 0.9, 0, 2.6], WHITE));
  }),
  /** A jet that points right from its pivot, 24 long: for engines and muzzles. */
  flame: sprite(
    30,
    12,
    (ctx) => {
      for (const size of [1, 0.75, 0.5]) {
        const jet = outline.rounded([-3, 0, 3, 5.5 * size, 27 * size, 0, 3, -5.5 * size], 6);
        paint.fill(ctx, jet, paint.blend(ctx, [0, 0, 25 * size, 0], fade(WHITE, 0.55), fade(WHITE, 0)));
      }
    },
    { pivot: [4, 6] },
  ),
  /** A broken piece of plate. */
  shard: sprite(10, 10, (ctx) => paint.plate(ctx, [-3.5, -2, 1, -3.5, 4, 1, -1, 3], enamel.pewter, { bevel: 0.8 })),
  /** A burn on the ground. */
  scorch: sprite(48, 48, (ctx) => {
    const rng = new Rng(5);
    paint.glow(ctx, 0, 0, 20, palette.ink, 0.8);
    paint.around(ctx, 17, () => {
      const reach = rng.range(12, 23);
      const soot = paint.blend(ctx, [0, 0, reach, 0], fade(palette.ink, 0.5), fade(palette.ink, 0));
      paint.fill(ctx, [0, -2.5, reach, rng.spread(3), 0, 2.5], soot);
    });
  }),
} as const;
