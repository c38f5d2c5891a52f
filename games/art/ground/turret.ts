// A rotary gun on a heavy base.
import { polar, sin } from 'tamaya';
import {
  effects,
  enamel,
  type Fx,
  outline,
  type Pen,
  paint,
  palette,
  recoil,
  shine,
  specks,
  sprite,
} from 'tamaya/browser';
import { dirt } from './dirt.ts';
import { BURNT, part, steel } from './fittings.ts';

const MUZZLE = 30;
const BREECH = 6;
const BARRELS = 5;

const base = sprite(
  58,
  58,
  (ctx) => {
    ctx.rotate(Math.PI / 4);
    paint.around(ctx, 4, () => {
      paint.plate(ctx, outline.mirrorY([10, 6.5, 22, 5, 26, 3]), steel, {
        decorate: () => paint.line(ctx, [19.5, -8, 19.5, 8], enamel.cyan.body, 1.6),
      });
      paint.dome(ctx, 23, 0, 1.2, enamel.iron);
    });
    ctx.rotate(Math.PI / 8);
    paint.plate(ctx, outline.polygon(18.5, 8), steel, { bevel: 2.2, lift: 2 });
    paint.plate(ctx, outline.gear(14.5, 24, 1.5), enamel.iron, { bevel: 0.6 });
  },
  { shadow: 4 },
);

const barrel = part(14, (ctx) => paint.plate(ctx, outline.slab(24, 2, 0.3), steel, { bevel: 0.6, lift: 0 }), 7);
const clamp = part(7, (ctx) => paint.plate(ctx, outline.slab(2.6, 9, 0.8), enamel.iron, { bevel: 0.7, lift: 0 }));

const cheek = (ctx: CanvasRenderingContext2D): void => {
  paint.plate(ctx, outline.rounded([13, 4.6, 10.5, 10, 1, 13, -6, 12, -6, 4.6], 1.2), enamel.ivory, {
    decorate: () => paint.line(ctx, [4, 3, 1, 14], enamel.cyan.body, 2.6),
  });
};
const shield = part(16, cheek);

const head = part(
  20,
  (ctx) => {
    paint.plate(ctx, outline.moved(outline.slab(11, 17, 3), -12, 0), enamel.cyan, {
      decorate() {
        for (const y of [-4.5, -1.5, 1.5, 4.5]) paint.seam(ctx, [-16, y, -10, y], 0.8);
      },
    });
    paint.mirrored(ctx, 'y', () => cheek(ctx));
    paint.plate(ctx, outline.rounded(outline.mirrorY([11, 3.8, 3, 6.6, -8, 6.6, -11.5, 3.5]), 1.5), enamel.ivory, {
      bevel: 1.6,
      lift: 2,
      decorate: () => paint.seam(ctx, [5.5, -7, 5.5, 7]),
    });
    paint.eye(ctx, -2, 0, 3.2, palette.cyan);
  },
  7,
);

const casing = sprite(8, 5, (ctx) => {
  paint.plate(ctx, outline.slab(4.8, 2, 0.3), enamel.brass, { bevel: 0.5 });
  paint.line(ctx, [-1.6, -0.3, 1.8, -0.3], '#F6DCA0', 0.7);
});

/** How a gun differs from the plain one. */
export interface Refit {
  /** How far the barrels reach. */
  readonly muzzle?: number;
  /** Multiplies the thickness of the barrels and the size of their flame. */
  readonly bore?: number;
  /** Degrees that the barrels have turned. */
  readonly spin?: number;
  /** Draw what stands on the base, what recoils with the barrels, and what rides on the head. */
  onBase?(): void;
  onBarrels?(): void;
  onHead?(): void;
}

/** The barrels go round their axis, and the higher ones are drawn later. */
function drawBarrels(pen: Pen, muzzle: number, spin: number): void {
  const turns = Array.from({ length: BARRELS }, (_, i) => spin + (360 * i) / BARRELS);
  const span = { x: (muzzle + BREECH) / 2, scaleX: (muzzle - BREECH) / (MUZZLE - BREECH) };
  for (const turn of turns.toSorted((a, b) => sin(a) - sin(b))) {
    pen.draw(barrel, { ...span, y: 2.9 * sin(turn + 90), tint: sin(turn) < 0 ? '#707890' : '#FFFFFF' });
  }
  for (const x of [MUZZLE - 13, muzzle - 4]) pen.draw(clamp, { x });
}

function drawFlame(pen: Pen): void {
  const isFiring = pen.since('fired') < 5;
  const flare = pen.flashes ? recoil(pen.since('fired'), 6) : 0.4 * Number(isFiring);
  pen.group({ tint: palette.fire, layer: 'glow' }, () => {
    shine(pen, 70, { x: 10, alpha: isFiring ? 0.16 + 0.08 * flare : 0, layer: 'shadows' });
    shine(pen, 15, { x: 3, alpha: 0.8 * flare });
    for (const angle of [-50, 50]) pen.draw(specks.flame, { angle, scale: 0.6 * flare });
    pen.draw(specks.flame, { scale: 1.5 * flare });
    pen.draw(specks.flame, { scale: 0.9 * flare, tint: palette.ivory });
  });
}

/** The player's turret. */
export const turret = {
  sprites: [base, barrel, clamp, head, shield, casing],

  draw(pen: Pen, angle: number, refit: Refit = {}): void {
    const { muzzle = MUZZLE, bore = 1, spin = 18 * pen.time } = refit;
    const kick = recoil(pen.since('fired'), 5);
    pen.draw(base);
    refit.onBase?.();
    pen.group({ angle }, () => {
      pen.group({ x: -4 * bore * kick }, () => {
        pen.group({ scaleY: bore }, () => drawBarrels(pen, muzzle, spin));
        refit.onBarrels?.();
      });
      pen.group({ x: -1.8 * bore * kick }, () => {
        pen.draw(head);
        refit.onHead?.();
      });
      pen.group({ x: muzzle, scale: bore }, () => drawFlame(pen));
    });
  },

  drawWreck(pen: Pen): void {
    pen.draw(base, { tint: BURNT });
    pen.draw(specks.scorch, { scale: 1.1 });
    shine(pen, 13, { tint: palette.fire, alpha: 0.45 });
  },

  /** Throws out the casing of a round that was fired at `angle`. */
  eject(fx: Fx, angle: number): void {
    const port = polar({ x: 0, y: 0 }, angle + 110, 12);
    fx.at(port.x, port.y).emit(casing, {
      life: [110, 190],
      angle: [angle + 90, angle + 135],
      speed: [1.8, 4],
      drag: 0.08,
      rotation: [0, 360],
      fade: 0.3,
      layer: 'shadows',
    });
  },

  explode(fx: Fx): void {
    fx.freeze();
    fx.flash(0.7);
    fx.shake(6);
    effects.explosion(fx, { size: 30, plates: [barrel, clamp, barrel, barrel], scar: true });
    effects.ring(fx, 170, palette.cyan, 36);
    dirt.dust(fx, 110, 26);
    for (const [i, piece] of [shield, barrel, shield, barrel, clamp].entries()) {
      const heading = 72 * i + fx.rng.spread(25);
      const { x, y } = polar({ x: 0, y: 0 }, heading, 18);
      dirt.toss(fx, piece, heading, fx.rng.range(45, 85));
      effects.explosion(fx.at(x, y).after(12 + 9 * i), { size: 10 });
    }
    dirt.smoulder(fx.after(30), 600);
  },
};
