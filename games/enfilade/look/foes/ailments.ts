// What is wrong with an enemy. Each ailment has a shape as well as a colour.
import { fade, outline, type Pen, type Placement, paint, palette, specks, sprite } from 'tamaya/browser';
import { shine } from '../../../art/ground/fittings.ts';
import type { FoeData } from '../../rules/foes.ts';
import { TAR } from '../pieces/mortars.ts';
import { crystal, FROST, finish } from '../workshop.ts';

/** The radius for which the sprites are painted. */
const SIZE = 14;
const THAW_TICKS = 14;

/** Rime that grows outwards from under its feet. */
const rime = sprite(44, 44, (ctx) => {
  paint.glow(ctx, 0, 0, 22, FROST, 0.25);
  paint.around(ctx, 6, () => {
    paint.line(ctx, [8, 0, 20, 0], fade(FROST, 0.6), 0.9);
    paint.line(ctx, [18, -3.2, 15, 0, 18, 3.2], fade(FROST, 0.6), 0.8);
  });
});

const cracks = sprite(36, 36, (ctx) => {
  paint.around(ctx, 3, (i) => {
    const crack = [1, 0, 4, 1.8 - i, 7, -1.5, 10, 1];
    paint.line(ctx, crack, finish.cobalt.shadow, 1.8);
    paint.line(ctx, crack, finish.ice.body, 0.7);
    crystal(ctx, [8, 1, 8, 2], finish.cobalt);
  });
});

const iceBlock = sprite(40, 40, (ctx) => {
  ctx.globalAlpha = 0.6;
  paint.plate(ctx, outline.polygon(18.5, 6), finish.ice, { bevel: 4, lift: 0 });
  ctx.globalAlpha = 1;
  paint.line(ctx, [...outline.polygon(18.5, 6), 18.5, 0], finish.ice.light, 1);
  paint.line(ctx, [-9, 0, -2, -10], finish.ice.light, 1.4);
});

const splashes = sprite(30, 30, (ctx) => {
  paint.around(ctx, 5, (i) => paint.dome(ctx, 7 + 3 * (i % 2), 0, 2.8 - 0.3 * i, TAR));
});

function strengthOf(until: number, tick: number): number {
  return Math.min(1, (until - tick) / THAW_TICKS);
}

/** Ailments, on an enemy of about `size` in radius. */
export const ailments = {
  sprites: [rime, cracks, iceBlock, splashes],

  /** A tint alone would darken it, and an enemy must stay the plainest thing on the road. */
  coatOf({ chilledUntil }: FoeData, tick: number): Placement {
    return tick < chilledUntil ? { tint: '#C4E4FF', flash: 0.14 } : {};
  },

  draw(pen: Pen, data: FoeData, tick: number, size: number): void {
    const scale = size / SIZE;
    if (tick < data.chilledUntil) {
      pen.draw(rime, {
        scale: Math.min(scale, 1.5),
        angle: data.along,
        alpha: strengthOf(data.chilledUntil, tick),
        layer: 'shadows',
      });
    }
    if (tick < data.tarredUntil) pen.draw(splashes, { scale: Math.min(scale, 1.6) });
    if (tick < data.brittleUntil) {
      pen.draw(cracks, { scale: Math.min(scale, 1.7), alpha: strengthOf(data.brittleUntil, tick) });
    }
    if (tick >= data.haltedUntil) return;
    pen.draw(iceBlock, { scale, alpha: 3 * strengthOf(data.haltedUntil, tick) });
    shine(pen, 1.6 * size, { tint: FROST, alpha: 0.2 });
    pen.draw(specks.star, { x: -0.6 * size, y: -0.8 * size, scale: 0.4, tint: palette.ivory, layer: 'glow' });
  },
};
