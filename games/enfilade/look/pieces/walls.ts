// The two pieces that do not shoot.
import { type Ctx, enamel, outline, type Pen, paint, type Sprite, shine, specks, sprite } from 'tamaya/browser';
import { steel } from '../../../art/ground/fittings.ts';
import { block, FROST, finish, flanks, turning } from '../workshop.ts';

function dial(paintRim: (ctx: Ctx) => void): Sprite {
  const paintDial = (ctx: Ctx): void => {
    paintRim(ctx);
    paint.plate(ctx, outline.disc(11), finish.slate, { bevel: 0.8, lift: 0 });
    paint.around(ctx, 12, () => paint.line(ctx, [7.6, 0, 9.4, 0], steel.body, 0.8));
  };
  return sprite(40, 40, paintDial, { shadow: 3 });
}

const turntable = dial((ctx) => paint.plate(ctx, outline.gear(14.5, 16, 1.5), enamel.cyan, { bevel: 0.8 }));

/** A map's own mirror is bolted to a square block. */
const pedestal = dial((ctx) => {
  paint.plate(ctx, outline.slab(33, 33, 3), finish.slate, { bevel: 2.2 });
  paint.around(ctx, 4, () => paint.dome(ctx, 11.4, 11.4, 1.9, finish.gold));
});

const glass = turning(
  [-20, 20, 6],
  (ctx) => {
    paint.plate(ctx, outline.slab(34, 8.4, 0.5), finish.ice, {
      bevel: 1.6,
      lift: 2.5,
      decorate() {
        for (const [x, width] of [
          [-9, 3],
          [-4.6, 1],
          [8, 2],
        ])
          paint.line(ctx, [x + 3, -5, x - 3, 5], '#F2FBFF', width);
        flanks(ctx, () => paint.line(ctx, [-17, 0.2, 17, 0.2], finish.cobalt.body, 0.9));
      },
    });
    for (const x of [-17, 17]) block(ctx, [x, 0, 4.4, 11], enamel.ivory, 0.9);
  },
  6,
);

const paintButt = (ctx: Ctx): void => {
  paint.plate(ctx, outline.rounded(outline.slab(35, 35, 9), 1), steel, { bevel: 1.2 });
  paint.plate(ctx, outline.slab(30, 30, 7.5), enamel.ivory, {
    bevel: 4.4,
    lift: 2,
    decorate() {
      for (let x = -28; x < 28; x += 9) paint.line(ctx, [x, 14, x + 28, -14], finish.slate.body, 3.2);
    },
  });
  paint.around(ctx, 4, () => block(ctx, [14.6, 0, 6, 8], enamel.cyan, 1));
};
const butt = sprite(40, 40, paintButt, { shadow: 6 });

/** A mirror and a backstop. The pen starts at the middle of the tile. */
export const walls = {
  sprites: [turntable, pedestal, glass, butt],

  /** Its face lies along `angle`. */
  drawMirror(pen: Pen, angle: number, isFixed: boolean): void {
    const glint = pen.calm ? 1 : ((pen.time + pen.x + pen.y) % 200) / 30;
    pen.draw(isFixed ? pedestal : turntable);
    pen.group({ angle }, () => {
      pen.draw(glass);
      shine(pen, 10, { scaleX: 2.6, tint: FROST, alpha: 0.1 });
      if (glint < 1) pen.draw(specks.star, { x: 26 * glint - 13, scale: 1.6 * glint * (1 - glint), layer: 'glow' });
    });
  },

  drawBackstop(pen: Pen): void {
    pen.draw(butt);
  },
};
