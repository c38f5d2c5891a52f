// A tower that feeds a gun at the end of a boom. It can fold up and fly.
import { DOWN, lerp, polar } from 'tamaya';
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
import { part, steel } from './fittings.ts';

const BARREL = 22;
const CORNERS = [45, 135, 225, 315];

/** How a cannon stands. */
export interface CannonPose {
  /** Where the gun points. */
  readonly angle: number;
  /** How far below the tower the gun turns. */
  readonly drop: number;
  readonly isLoaded: boolean;
  /** From 0 on the ground to 1 folded up in the air. */
  readonly lift: number;
}

const foot = part(9, (ctx) => {
  paint.plate(ctx, outline.mirrorY([-7, 3.6, 4, 3.6, 7, 2]), steel, { bevel: 0.9 });
  paint.dome(ctx, 3, 0, 1.2, enamel.cyan);
});

const boom = sprite(
  14,
  34,
  (ctx) => {
    paint.plate(ctx, outline.slab(10, 30), steel);
    paint.fill(ctx, outline.slab(3.6, 28), palette.ink);
  },
  { shadow: 4 },
);

const tower = sprite(
  34,
  34,
  (ctx) => {
    paint.plate(ctx, outline.slab(28, 28, 8), enamel.ivory, {
      bevel: 2.2,
      decorate: () => paint.around(ctx, 4, () => paint.line(ctx, [8, 0, 15, 0], enamel.cyan.body, 4)),
    });
    paint.plate(ctx, outline.disc(9), enamel.iron, { bevel: 0.7, lift: 0 });
  },
  { shadow: 6 },
);

const magazine = part(9, (ctx) => {
  paint.plate(ctx, outline.gear(7.6, 6, 2.4), enamel.cyan, { bevel: 0.7 });
  paint.dome(ctx, 0, 0, 2.6, enamel.ivory);
});

const turntable = part(12, (ctx) => paint.plate(ctx, outline.gear(10, 14, 1.4), steel, { bevel: 0.7 }));

const barrel = part(13, (ctx) => {
  paint.plate(ctx, outline.mirrorY([-11, 3.2, 8, 2.5]), steel, { bevel: 1.3, lift: 0 });
  paint.plate(ctx, outline.moved(outline.slab(4.4, 7.4), 8, 0), enamel.ivory, { bevel: 0.8 });
});

const breech = part(11, (ctx) => {
  paint.plate(ctx, outline.rounded(outline.mirrorY([7.5, 4, 2, 7, -5, 7, -8.5, 3.5]), 1.5), enamel.ivory, {
    bevel: 1.4,
    decorate: () => paint.line(ctx, [4.6, -8, 4.6, 8], enamel.cyan.body, 1.8),
  });
  paint.dome(ctx, -1.5, 0, 3.2, enamel.iron);
});

const charge = sprite(14, 14, (ctx) => paint.eye(ctx, 0, 0, 3, palette.cyan));

function drawGun(pen: Pen, { angle, isLoaded, lift }: CannonPose): void {
  const kick = recoil(pen.since('fired'), 12);
  pen.draw(turntable);
  pen.group({ angle: lerp(angle < -90 ? angle + 360 : angle, DOWN, lift) }, () => {
    pen.draw(barrel, { x: BARREL - 10 - 5 * kick - 8 * lift });
    pen.draw(breech, { x: -1.5 * kick });
    if (isLoaded) pen.draw(charge, { x: -1.5 - 1.5 * kick });
  });
}

/** A cannon. The pen starts at the middle of its tower. */
export const cannon = {
  sprites: [foot, boom, tower, magazine, turntable, barrel, breech, charge],

  draw(pen: Pen, pose: CannonPose): void {
    const { lift } = pose;
    const reach = pose.drop * (1 - 0.35 * lift);
    const reloading = recoil(pen.since('fired'), 16);
    pen.group({ y: -8 * lift, scale: 1 + 0.12 * lift, shadow: 5 + 16 * lift }, () => {
      for (const angle of CORNERS) {
        pen.group({ angle }, () => {
          pen.draw(specks.flame, { x: 16, scale: 0.7 * lift, tint: palette.cyan, layer: 'glow' });
          pen.draw(foot, { x: 14 - 4 * lift });
        });
      }
      pen.draw(boom, { y: reach - 15 });
      // The next shell runs down the boom.
      pen.box(2.4, 5, { y: lerp(reach - 12, 8, reloading), corner: 1.2, tint: palette.cyan });
      pen.draw(tower);
      pen.draw(magazine, { angle: -60 * reloading + 0.5 * pen.calmTime });
      pen.group({ y: reach }, () => drawGun(pen, pose));
      shine(pen, 44, { y: 14, tint: palette.cyan, alpha: 0.25 * lift, layer: 'shadows' });
    });
  },

  /** The blast of a shot at `angle`. `fx` starts where the gun turns. */
  fire(fx: Fx, angle: number): void {
    const { x, y } = polar({ x: 0, y: 0 }, angle, BARREL - 3);
    const mouth = fx.at(x, y);
    effects.muzzle(mouth, angle, 16, palette.cyan);
    mouth.emit(specks.glow, {
      life: 10,
      scale: 2.4,
      alpha: 0.22,
      tint: palette.cyan,
      layer: 'shadows',
      additive: true,
    });
    const puff = { life: [20, 32], speed: [0.5, 1.4], drag: 0.1, scale: 0.16, grow: 2.6, alpha: 0.3, fade: 1 } as const;
    mouth.emit(specks.smoke, { ...puff, count: 2, angle: [angle - 40, angle + 40], tint: '#9DC4F0' });
  },
};
