import { type Actor, sin } from 'tamaya';
import { type Ctx, enamel, outline, paint, shine } from 'tamaya/browser';
import { platePair } from '../../art/ground/armour.ts';
import { chitin, mainspring, part } from '../../art/ground/fittings.ts';
import { legs, type Stance } from '../../art/ground/legs.ts';
import { EYE, type Machine } from './machine.ts';

const STANCE: Stance = { feet: [{ x: -3, y: 31 }], stride: 14, girth: 1.6 };

const barrel = part(19, (ctx) => {
  paint.plate(ctx, outline.slab(34, 7, 2), enamel.brass, { bevel: 1 });
  paint.plate(ctx, outline.slab(18, 24, 6), enamel.iron, { bevel: 1.4 });
});
const spine = part(11, (ctx) => {
  paint.plate(ctx, outline.mirrorY([8, 0, 3, 3.8, -10, 0]), enamel.brass, { bevel: 1.1, lift: 2 });
  paint.eye(ctx, 2, 0, 1.6, EYE);
});
const skull = part(17, (ctx) => {
  paint.plate(ctx, outline.rounded(outline.mirrorY([13, 3.5, 7, 11, -7, 13, -12, 15, -8, 4]), 2), chitin, {
    bevel: 1.8,
    lift: 2.5,
    decorate: () => paint.line(ctx, [-12, 0, 14, 0], enamel.brass.body, 3),
  });
  paint.mirrored(ctx, 'y', () => {
    paint.eye(ctx, 5, 5.6, 2.9, EYE);
    paint.eye(ctx, -1.5, 8.2, 1.6, EYE);
  });
});
const fang = part(20, (ctx) => {
  paint.plate(ctx, [-2, -2, 0, 4, 9, 6, 16, 2, 19, -5, 13, -0.5, 11, -3.5, 8, 0.5], enamel.brass, { bevel: 0.9 });
});

const band = (ctx: Ctx): void => paint.line(ctx, [2, -8, -4, 10], enamel.iron.body, 1.8);

export const segment: Machine<{ ahead: Actor | undefined }> = {
  sprites: [barrel, spine, skull, fang],
  armour: [
    ...platePair({ x: -5, y: 8 }, [4, -6.5, 3, 6, -8, 8.5, -3, 1, -5, -6.5], undefined, enamel.pewter),
    ...platePair({ x: 3, y: 9 }, [7, -7.5, 5.5, 2, 0, 8, -8, 11, -4.5, 3, -4, -7.5], band),
  ],
  wreckage: [spine, mainspring, legs.shin],
  draw(pen, { id, data }, plates) {
    // Each is a little later than the one before, so that a ripple runs down the legs.
    legs.draw(pen, STANCE, data.walked + 5 * id);
    pen.draw(barrel);
    pen.draw(mainspring, { angle: 8 * data.walked });
    plates();
    pen.draw(spine);
    if (data.ahead && !data.isCharging) return;
    const grown = Math.min(1, pen.since('cut') / 20);
    const gape = 14 + 14 * sin((data.isCharging ? 16 : 7) * pen.time);
    pen.group({ x: 12 * grown, scale: 0.4 + 0.6 * grown }, () => {
      for (const side of [-1, 1]) pen.draw(fang, { x: 7, y: 7 * side, angle: gape * side, scaleY: side });
      pen.draw(skull);
      shine(pen, 30, { x: 26, tint: EYE, alpha: 0.25, layer: 'shadows' });
    });
  },
  remains(pen) {
    for (const piece of [barrel, spine, skull]) pen.draw(piece);
  },
};
