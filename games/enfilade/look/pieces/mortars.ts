// Mortars are seen from above, down their mouths.
import { type Ctx, type Enamel, enamel, outline, paint, palette, type Sprite } from 'tamaya/browser';
import { steel } from '../../../art/ground/fittings.ts';
import { block, finish, flanks, hull, turning } from '../workshop.ts';

/** A mortar that leans to the right. */
export interface Howitzer {
  readonly cradle: Sprite;
  readonly pot: Sprite;
}

/** The colour of tar where the moon catches it. */
export const TAR: Enamel = { shadow: '#06060E', body: '#1A1428', light: '#8A78B8' };

function pot(ctx: Ctx, [x, y, radius]: readonly number[], band: Enamel): void {
  paint.plate(ctx, outline.disc(0.92 * radius, x - 0.55 * radius, y), band, { bevel: 0.25 * radius });
  paint.plate(ctx, outline.disc(radius, x, y), enamel.ivory, { bevel: 0.16 * radius });
  const bore = outline.disc(0.62 * radius, x + 0.06 * radius, y);
  paint.fill(ctx, bore, paint.blend(ctx, [x - radius, 0, x + radius, 0], steel.shadow, palette.ink, palette.ink));
  paint.glow(ctx, x - 0.15 * radius, y, 0.5 * radius, palette.fire, 0.5);
}

function cradle(half: number, trim: Enamel, paintLoad?: (ctx: Ctx) => void): Sprite {
  return turning([-16, 7, half + 3], (ctx) => {
    hull(ctx, [3, half - 2, -7, half - 2, -11, 3], steel);
    flanks(ctx, () => {
      block(ctx, [-1.5, half, 13, 3.8], enamel.ivory);
      paint.dome(ctx, -1, half + 0.3, 1.7, trim);
      paintLoad?.(ctx);
    });
  });
}

function single(radius: number): Sprite {
  return turning([2 - 1.6 * radius, radius + 3, radius + 1], (ctx) => pot(ctx, [2, 0, radius], finish.amber));
}

/** A mortar at levels 1 and 2, and its two branches. */
export const mortars = {
  mortar: [
    { cradle: cradle(7.6, steel), pot: single(6.6) },
    { cradle: cradle(9.6, finish.amber, (ctx) => paint.dome(ctx, -12, 3.4, 2.6, enamel.iron)), pot: single(8.6) },
  ],
  cluster: {
    cradle: cradle(11, finish.gold),
    pot: turning([-12, 13, 12], (ctx) => {
      flanks(ctx, () => pot(ctx, [-2.5, 5.8, 5.6], finish.amber));
      pot(ctx, [6.5, 0, 5.8], finish.amber);
    }),
  },
  tar: {
    cradle: cradle(11, finish.gold, (ctx) => {
      block(ctx, [-11, 6, 8, 8], TAR, 1.6);
      paint.line(ctx, [-11, 2.6, -11, 9.4], finish.gold.body, 1.2);
    }),
    pot: turning([-9, 16, 11], (ctx) => {
      hull(ctx, [8, 5, 15.5, 2], finish.gold, 0.8);
      paint.plate(ctx, outline.gear(10.4, 8, 1.2), enamel.ivory, { bevel: 1.2 });
      paint.line(ctx, [6, 0, 14.5, 0], TAR.body, 2.2);
      paint.dome(ctx, 0, 0, 6.6, TAR);
      paint.dome(ctx, 2.4, 2, 1.6, TAR);
      paint.dome(ctx, -2, 3.2, 1, TAR);
    }),
  },
} satisfies Record<string, Howitzer | Howitzer[]>;
