// The player's ship in the games that fly.
import { clamp, DOWN, sin, UP } from 'tamaya';
import {
  effects,
  enamel,
  type Fx,
  marks,
  outline,
  type Pen,
  paint,
  palette,
  recoil,
  type Sprite,
  specks,
  sprite,
} from 'tamaya/browser';
import { pair } from './parts.ts';

const wings = pair(
  22,
  34,
  (ctx) => {
    paint.plate(ctx, [2, -10, 8, -6, 8, -3.5, 2, -4], enamel.cyan, { bevel: 0.6 });
    paint.plate(ctx, outline.moved(outline.slab(2, 14, 0.5), 11.5, -1), enamel.iron, { bevel: 0.5 });
    paint.plate(ctx, [2, -5, 16, 5, 17, 12, 9, 9, 2, 10], enamel.ivory, {
      bevel: 1,
      decorate() {
        paint.line(ctx, [12.2, -2, 12.2, 14], enamel.cyan.body, 2.4);
        paint.seam(ctx, [6, 5, 17, 9], 0.4);
      },
    });
    paint.plate(ctx, [16.6, -2, 18.6, 7, 18.2, 15, 15.8, 11], enamel.ivory, { bevel: 0.7 });
  },
  { pivot: [1, 16], shadow: 14 },
);

const body = sprite(
  22,
  42,
  (ctx) => {
    paint.mirrored(ctx, 'x', () => {
      paint.plate(ctx, outline.moved(outline.slab(4, 5, 0.8), 5, 13), enamel.iron, { bevel: 0.6 });
      paint.plate(ctx, outline.rounded([3, -3, 6.5, -1, 8, 12, 2.4, 12], 1.5), enamel.ivory, {
        bevel: 1,
        decorate: () => paint.line(ctx, [0, 9, 9, 9], enamel.brass.body, 1.4),
      });
    });
    const hull = outline.rounded(outline.mirrorX([0, -21, 3.4, -11, 4.8, 1, 2.6, 11, 0, 16]), 2.5);
    paint.plate(ctx, hull, enamel.ivory, { bevel: 1.7 });
    const canopy = outline.rounded(outline.mirrorX([0, -15, 2.2, -8, 1.6, -4.5]), 1.5);
    paint.plate(ctx, canopy, enamel.cyan, { bevel: 0.8, lift: 0 });
  },
  { shadow: 14 },
);

/** The ship's sprites, to bake before play. */
export const fighterParts = [wings, body];

/** A jet of cyan flame that points down from (x, y). */
export function drawJet(pen: Pen, x: number, y: number, size: number): void {
  const length = size * (1 + 0.13 * sin(115 * pen.time + 30 * x));
  pen.group({ x, y, angle: DOWN, additive: true }, () => {
    pen.draw(specks.glow, { x: 6 * size, scaleX: size, scaleY: 0.55 * size, tint: '#1E7FD0', alpha: 0.55 });
    pen.draw(specks.flame, { scaleX: length, scaleY: 0.5 * size, tint: palette.cyan });
    pen.draw(specks.flame, { scaleX: 0.55 * length, scaleY: 0.3 * size });
  });
}

/** Draws the ship, banking as it turns. While it cannot be hurt it blinks, or without flashes is faint. */
export function drawFighter(pen: Pen, hitRadius: number, isProtected: boolean): void {
  const bank = clamp(pen.drift.x / 4, -1, 1);
  const kick = recoil(pen.since('fired'), 5);
  const blink = pen.flashes ? 0.6 + 0.25 * sin(36 * pen.time) : 0.5;
  pen.group({ y: kick, angle: 6 * bank, alpha: isProtected ? blink : 1 }, () => {
    for (const x of [-5, 5])
      drawJet(pen, x * (1 - 0.15 * Math.abs(bank)), 15, 0.85 - clamp(pen.drift.y / 14, -0.3, 0.3));
    for (const { side, sprite } of wings) {
      const dip = Math.max(0, side * bank);
      pen.draw(sprite, { scaleX: 1 - 0.14 * Math.abs(bank) - 0.26 * dip, tint: dip > 0.4 ? '#C4CADB' : undefined });
    }
    pen.draw(body, { x: bank, scaleX: 1 - 0.12 * Math.abs(bank) });
    pen.group({ y: -20, tint: palette.cyan, alpha: pen.flashes ? kick : 0, layer: 'glow' }, () => {
      pen.draw(specks.flame, { angle: UP, scale: 0.6 });
      pen.draw(specks.glow, { scale: 0.7, alpha: 0.6 });
    });
  });
  if (isProtected) pen.circle(26, { stroke: 1, tint: palette.cyan, alpha: 0.45, layer: 'glow' });
  marks.hitPoint(pen, hitRadius);
}

/** The ship loses a life. */
export function crash(fx: Fx): void {
  effects.explosion(fx, { size: 22, plates: wings.map((wing) => wing.sprite) });
  effects.ring(fx.after(3), 130, palette.cyan, 26);
  fx.shake(6);
  fx.flash(0.3);
  fx.freeze();
}

/** Holds up the bullet that hit the ship, so that the player sees what it was. */
export function showCulprit(fx: Fx, bullet: Sprite, angle: number): void {
  fx.play(45, (pen, progress) => {
    pen.group({ layer: 'top', alpha: 4 * (1 - progress) }, () => {
      pen.draw(bullet, { angle });
      pen.circle(bullet.width / 2 + 3 + 20 * (1 - progress) ** 6, { stroke: 1.5, tint: palette.ring });
    });
  });
}
