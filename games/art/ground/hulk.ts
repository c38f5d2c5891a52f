// A slow, six-legged machine that loses its armour plate by plate.
import { type Ctx, enamel, outline, type Pen, paint, type Sprite } from 'tamaya/browser';
import { platePair } from './armour.ts';
import { mainspring, part } from './fittings.ts';
import { legs, type Stance } from './legs.ts';

const STANCE: Stance = {
  feet: [
    { x: 19, y: 18 },
    { x: -3, y: 23 },
    { x: -20, y: 17 },
  ],
  stride: 6,
  girth: 1.1,
};

const frame = part(17, (ctx) => {
  paint.mirrored(ctx, 'y', () => paint.plate(ctx, [8, 2, 9, 6, 14, 5, 16, 1.8, 12.5, 3], enamel.brass, { bevel: 0.6 }));
  paint.plate(ctx, outline.slab(22, 17, 5), enamel.iron, {
    decorate() {
      for (const x of [-8, -6, 4, 6]) paint.seam(ctx, [x, -9, x, 9]);
    },
  });
});

function trim(ctx: Ctx): void {
  paint.line(ctx, [-9, 3.6, 9, 0.6], enamel.brass.body, 1.6);
  paint.dome(ctx, -2, -2, 0.8);
}

const SHOULDER = [-5, -5.6, 0.5, -5.6, 2, -2, 8.5, -1, 5, 3.8, -1, 6, -7, 6.4, -5, 2];
const HAUNCH = [6, -5.6, 6, 4.6, -2, 4.4, -8.5, 2.4, -6, -1.5, -7.5, -5.6];
const armour = [...platePair({ x: -6, y: 6 }, HAUNCH, trim), ...platePair({ x: 5, y: 6 }, SHOULDER, trim)];

/** A hulk's parts. */
export const hulk = {
  sprites: [legs, frame, mainspring],
  armour,

  /** A head whose eye has this colour. */
  head(colour: string): Sprite {
    return part(15, (ctx) => {
      paint.plate(ctx, outline.moved(outline.slab(7, 8, 2), 9, 0), enamel.iron, { bevel: 0.8 });
      paint.eye(ctx, 9.5, 0, 2.4, colour);
      paint.eye(ctx, -1, 0, 2.6, colour);
    });
  },

  /** Draws it facing right. `dress` adds its head and armour, which sway as it walks. */
  draw(pen: Pen, walked: number, dress: () => void): void {
    legs.draw(pen, STANCE, walked);
    pen.group({ angle: legs.sway(STANCE, walked) }, () => {
      pen.draw(frame);
      pen.draw(mainspring, { x: -1, angle: 14 * walked, scale: 0.9 });
      dress();
    });
  },
};
