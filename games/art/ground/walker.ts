// Quick little machines, in four ranks. Each rank has a heavier silhouette than the one before.
import {
  type Ctx,
  type Enamel,
  effects,
  enamel,
  type Fx,
  type Outline,
  outline,
  type Pen,
  paint,
  palette,
  shine,
  specks,
} from 'tamaya/browser';
import { dirt } from './dirt.ts';
import { chitin, mainspring, part } from './fittings.ts';
import { legs, type Stance } from './legs.ts';

/** A plate on each flank. */
export function armour(ctx: Ctx, shape: Outline, finish: Enamel = chitin): void {
  paint.mirrored(ctx, 'y', () => paint.plate(ctx, outline.rounded(shape, 1.2), finish, { bevel: 0.9 }));
}

/** A round head with one eye. */
export function head(ctx: Ctx, x: number): void {
  paint.plate(ctx, outline.disc(4.6, x, 0), enamel.iron, { bevel: 0.8 });
  paint.eye(ctx, x + 0.6, 0, 2.5);
}

function stance(width: number, girth: number, places: readonly number[]): Stance {
  return { feet: places.map((x) => ({ x, y: width })), stride: 11, girth };
}

const WING = [3, 0.6, 4, 7, -2, 9, -9, 6, -13, 0.8];

const RANKS = [
  {
    stance: stance(14, 0.8, [11, -11]),
    body: part(13, (ctx) => {
      paint.plate(ctx, outline.disc(7, -3.5, 0), chitin, { bevel: 1.6 });
      paint.dome(ctx, -4, 0, 2.2);
      head(ctx, 5.5);
    }),
  },
  {
    stance: stance(15, 0.85, [10, 0, -11]),
    body: part(15, (ctx) => {
      armour(ctx, [8, 2, 9, 5.5, 14, 2], enamel.brass);
      armour(ctx, WING);
      paint.mirrored(ctx, 'y', () => paint.dome(ctx, -3, 4.6, 1.2));
      head(ctx, 6);
    }),
  },
  {
    stance: stance(16, 1, [8, -2, -12]),
    body: part(20, (ctx) => {
      armour(ctx, [4, 3, 5, 10, 12, 10, 18, 4, 11, 6], enamel.brass);
      for (const x of [-9, -4, 1]) armour(ctx, [x + 4, 0.3, x + 4, 7, x - 4, 11.5 + x / 3, x - 2, 5, x - 4, 0.3]);
      head(ctx, 7);
    }),
  },
  {
    stance: stance(17, 1.2, [8, -3, -13]),
    body: part(20, (ctx) => {
      armour(ctx, [-8, 2, -8, 9, -18, 8]);
      paint.plate(ctx, outline.slab(24, 23, 5), enamel.iron);
      armour(ctx, [7, 1, 7, 9.5, -7, 9.5, -10.5, 6, -10.5, 1]);
      armour(ctx, [17, 0, 12, 11, 3, 14.5, 8, 6, 9, 0], enamel.brass);
      paint.mirrored(ctx, 'y', () => paint.eye(ctx, -5, 5.4, 1.5));
      head(ctx, 2);
    }),
  },
];

const wing = part(10, (ctx) => paint.plate(ctx, outline.moved(WING, 4, -4), chitin, { bevel: 0.9 }));

/** A walker of a rank from 0 to 3. */
export const walker = {
  sprites: [legs, mainspring, wing, RANKS],

  draw(pen: Pen, rank: number, angle: number, walked: number): void {
    const { stance, body } = RANKS[Math.min(rank, RANKS.length - 1)];
    pen.group({ angle, scale: 0.92 }, () => {
      shine(pen, 15, { x: 17, scaleX: 1.4, tint: palette.fire, alpha: 0.22, layer: 'shadows' });
      legs.draw(pen, stance, walked);
      pen.draw(mainspring, { angle: 4 * walked, scale: 0.9 });
      pen.draw(body, { angle: legs.sway(stance, walked) });
    });
  },

  explode(fx: Fx): void {
    effects.explosion(fx, { size: 13, plates: [wing, legs.shin, mainspring, legs.shin] });
    dirt.toss(fx, fx.rng.pick([mainspring, legs.shin, legs.thigh]), fx.rng.range(0, 360), fx.rng.range(4, 12));
    fx.scar(specks.scorch, { scale: 0.7, angle: fx.rng.range(0, 360), alpha: 0.25 });
    fx.shake(1.5);
  },
};
