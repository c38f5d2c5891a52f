// The nine upgrades as parts. The turret wears one for each rank, and the cards show the same part.
import { type Ctx, enamel, outline, paint, palette, type Sprite } from 'tamaya/browser';
import { part, steel } from '../../art/ground/fittings.ts';
import type { Upgrade } from '../rules/upgrades.ts';

const COPPER = { shadow: '#5A2418', body: '#D9772E', light: '#FFDDA8' };
const PITCH = { shadow: '#07060F', body: '#2C2542', light: '#A79BD0' };

/** Parts are painted four times their size, so that their lines are still fine on a card. */
function fitting(reach: number, paintPart: (ctx: Ctx) => void): Sprite {
  return part(reach, (ctx) => {
    ctx.scale(0.25, 0.25);
    paintPart(ctx);
  });
}

const BOLD = { bevel: 2.8, lift: 3 };

function paintRound(ctx: Ctx, length: number, half: number): void {
  const nose = outline.rounded(outline.mirrorY([length, 0, 0.55 * length, half, 0, half]), 4);
  paint.plate(ctx, nose, COPPER, { bevel: half / 3 });
  paint.plate(ctx, outline.mirrorY([0.25 * length, half, -length, half]), enamel.brass, {
    bevel: half / 3,
    decorate: () => paint.seam(ctx, [3 - length, -half, 3 - length, half], 1.4),
  });
}

export const FITTINGS: Readonly<Record<Upgrade, Sprite>> = {
  /** A drum of rounds. */
  feed: fitting(7, (ctx) => {
    paint.plate(ctx, outline.disc(24), steel, BOLD);
    paint.fill(ctx, outline.disc(20), palette.ink);
    paint.around(ctx, 10, () => {
      ctx.translate(13, 0);
      ctx.rotate(Math.PI);
      paintRound(ctx, 6.5, 2.8);
    });
    paint.dome(ctx, 0, 0, 6, enamel.cyan);
  }),
  /** A tapered sleeve for the muzzle. */
  choke: fitting(7, (ctx) => {
    paint.plate(ctx, outline.mirrorY([24, 13, 12, 13, -6, 21, -16, 21]), enamel.ivory, {
      ...BOLD,
      decorate() {
        for (const y of [-9, 0, 9]) paint.line(ctx, [-4, 1.3 * y, 11, 0.7 * y], palette.ink, 3);
      },
    });
    paint.plate(ctx, outline.moved(outline.slab(10, 48, 3), -15, 0), enamel.cyan, { bevel: 2 });
    paint.plate(ctx, outline.moved(outline.slab(7, 31, 2), 21, 0), enamel.brass, { bevel: 1.8 });
  }),
  slug: fitting(7, (ctx) => paintRound(ctx, 24, 8)),
  /** A barbed lance. */
  pierce: fitting(11, (ctx) => {
    paint.plate(ctx, outline.slab(60, 6, 2), steel, { bevel: 1.6 });
    paint.plate(ctx, outline.mirrorY([42, 0, 6, 10, 13, 0]), enamel.cyan, BOLD);
    paint.plate(ctx, outline.mirrorY([-16, 0, -26, 8, -40, 8, -33, 0]), enamel.ivory, { bevel: 1.8 });
  }),
  /** A firebox. */
  heat: fitting(7, (ctx) => {
    paint.plate(ctx, outline.slab(38, 38, 9), enamel.iron, BOLD);
    paint.fill(ctx, outline.slab(28, 28, 6), '#B8401C');
    paint.glow(ctx, 0, 0, 20, palette.fire);
    paint.glow(ctx, 0, 0, 11, '#FFF3D6');
    for (const y of [-8, 0, 8]) paint.line(ctx, [-15, y, 15, y], enamel.iron.shadow, 2.4);
  }),
  /** A scuttle of live coals. */
  bank: fitting(7, (ctx) => {
    paint.plate(ctx, outline.mirrorY([19, 22, -19, 16]), steel, BOLD);
    paint.fill(ctx, outline.mirrorY([14, 16, -14, 12]), '#D9602A');
    paint.glow(ctx, 0, 0, 17, '#FFD9A0');
    for (const [x, y] of [
      [-7, -6],
      [-7, 6],
      [6, -10],
      [8, 10],
      [3, 0],
    ]) {
      paint.plate(ctx, outline.moved(outline.polygon(6.4, 5), x, y), enamel.iron, { bevel: 2 });
    }
  }),
  /** A vat of pitch. */
  tar: fitting(7, (ctx) => {
    paint.plate(ctx, outline.disc(21), enamel.ivory, BOLD);
    paint.dome(ctx, 0, 0, 16, PITCH);
    for (const [x, y, size] of [
      [14, 14, 6],
      [20, 20, 3.5],
      [5, 4, 4],
      [-6, 8, 2.5],
    ])
      paint.dome(ctx, x, y, size, PITCH);
  }),
  /** A charge, marked with a star. */
  burst: fitting(7, (ctx) => {
    paint.plate(ctx, outline.gear(25, 8, 8), steel, { bevel: 1.8 });
    paint.dome(ctx, 0, 0, 18, COPPER);
    paint.around(ctx, 8, (ray) => paint.fill(ctx, [0, -3.5, ray % 2 === 0 ? 14 : 9, 0, 0, 3.5], '#FFF3D6'));
  }),
  /** A coil with a spark in it. */
  dynamo: fitting(7, (ctx) => {
    paint.plate(ctx, outline.disc(22), enamel.brass, BOLD);
    paint.around(ctx, 18, () => paint.seam(ctx, [15, 0, 22, 2], 1.4));
    paint.dome(ctx, 0, 0, 14.5, enamel.cyan);
    paint.fill(ctx, [4, -12, -7, 2, -1, 2, -4, 12, 7, -3, 1, -3], '#FFF9EC');
  }),
};
