// What is wrong with an enemy. Each ailment has a shape as well as a colour.
import { polar } from 'tamaya';
import { enamel, outline, type Pen, paint, palette, shine, specks, sprite } from 'tamaya/browser';
import type { FoeData } from '../../rules/foes.ts';
import { TAR } from '../pieces/mortars.ts';
import { crystal, FROST, finish } from '../workshop.ts';

const CENTRE = { x: 0, y: 0 };
/** The radius for which the sprites are painted. */
const SIZE = 14;
/** Bosses are ailing for most of their lives, so nothing covers their faces. */
const LARGEST_COATED = 17;
const THAW_TICKS = 14;

/** Rime that grows outwards from under its feet. */
const rime = sprite(44, 44, (ctx) => {
  paint.glow(ctx, 0, 0, 22, FROST, 0.25);
  paint.around(ctx, 6, () => {
    paint.line(ctx, [8, 0, 20, 0], FROST, 0.9);
    paint.line(ctx, [18, -3.2, 15, 0, 18, 3.2], FROST, 0.8);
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
  ctx.globalAlpha = 0.3;
  paint.plate(ctx, outline.polygon(18.5, 6), finish.ice, { bevel: 4, lift: 0 });
  ctx.globalAlpha = 1;
  paint.line(ctx, [...outline.polygon(18.5, 6), 18.5, 0], finish.ice.light, 1);
  paint.line(ctx, [-9, 0, -2, -10], finish.ice.light, 1.4);
});

const splashes = sprite(38, 38, (ctx) => {
  paint.around(ctx, 5, (i) => paint.dome(ctx, 12 + 2 * (i % 2), 0, 3.4 - 0.3 * i, TAR));
});

const ward = sprite(42, 42, (ctx) => {
  const edge = [...outline.polygon(18.5, 8), 18.5, 0];
  paint.line(ctx, edge, palette.ink, 2.4);
  paint.line(ctx, edge, enamel.brass.light, 1.2);
  paint.around(ctx, 8, () => paint.dome(ctx, 18.5, 0, 1.5));
});

function strengthOf(until: number, tick: number): number {
  return Math.min(1, (until - tick) / THAW_TICKS);
}

/** Ailments, on an enemy of about `size` in radius. */
export const ailments = {
  sprites: [rime, cracks, iceBlock, splashes, ward],

  draw(pen: Pen, data: FoeData, tick: number, size: number): void {
    const isLarge = size > LARGEST_COATED;
    const scale = Math.min(size, LARGEST_COATED) / SIZE;
    if (tick < data.chilledUntil) {
      const alpha = strengthOf(data.chilledUntil, tick);
      pen.draw(rime, { scale, angle: data.along, alpha: 0.6 * alpha, layer: 'shadows' });
      // Light is added, for a tint would dim it, and an enemy must stay the plainest thing on the road.
      if (!isLarge) shine(pen, 1.5 * size, { tint: '#2A6CFF', alpha: 0.26 * alpha });
      for (let flake = 0; isLarge && flake < 3; flake++) {
        pen.draw(rime, { ...polar(CENTRE, 120 * flake + data.along, 0.7 * size), scale: 0.4, alpha });
      }
    }
    if (tick < data.tarredUntil) pen.draw(splashes, { scale: size / SIZE, angle: 3 * data.along, layer: 'shadows' });
    if (tick < data.brittleUntil) {
      const alpha = strengthOf(data.brittleUntil, tick);
      pen.draw(cracks, isLarge ? { x: 0.4 * size, y: -0.4 * size, scale: 0.8, alpha } : { scale, alpha });
    }
    if (tick >= data.haltedUntil) return;
    pen.draw(iceBlock, { scale, alpha: 3 * strengthOf(data.haltedUntil, tick) });
    shine(pen, 1.6 * size, { tint: FROST, alpha: 0.1 });
    pen.draw(specks.star, { x: -0.6 * size, y: -0.8 * size, scale: 0.4, tint: palette.ivory, layer: 'glow' });
  },

  /** A brass ward round a part of the Train that cannot be hurt yet. */
  drawShelter(pen: Pen, size: number): void {
    pen.draw(ward, { scale: size / SIZE, angle: pen.calmTime, alpha: 0.85 });
  },
};
