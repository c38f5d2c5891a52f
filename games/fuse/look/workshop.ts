// The finishes and fittings that Fuse's machines share.
import { type Point, sin, UP } from 'tamaya';
import {
  type Ctx,
  type Enamel,
  enamel,
  type Outline,
  outline,
  type Pen,
  paint,
  palette,
  type Sprite,
  shine,
  specks,
  sprite,
} from 'tamaya/browser';
import type { Handed } from '../../art/parts.ts';

export const CENTRE: Point = { x: 0, y: 0 };
export const SIDES = [-1, 1];
export const FURNACE = '#FF9430';

export const { pewter, brass, iron } = enamel;
export const bronze: Enamel = { shadow: '#33211A', body: '#7D5A38', light: '#C9A56C' };
export const bone: Enamel = { shadow: '#5E5266', body: '#C2B4AC', light: '#F0E6D8' };
export const ember: Enamel = { shadow: '#E07A34', body: '#FFC98A', light: '#FFF3D6' };
/** Each boss has a lacquer of its own. */
export const walnut: Enamel = { shadow: '#26131A', body: '#6A382E', light: '#BC8060' };
export const plum: Enamel = { shadow: '#1E1636', body: '#544478', light: '#A595C4' };
export const verdigris: Enamel = { shadow: '#10282E', body: '#35706C', light: '#9CCBB4' };
export const lapis: Enamel = { shadow: '#101640', body: '#2E4490', light: '#8CA4DC' };

/** A rectangular plate about (x, y). */
export function block(ctx: Ctx, x: number, y: number, width: number, height: number, finish: Enamel): void {
  const least = Math.min(width, height);
  paint.plate(ctx, outline.moved(outline.slab(width, height, least / 6), x, y), finish, {
    bevel: Math.min(1.4, least / 5),
  });
}

/** A plate with a band of brass inlaid along its edge. */
export function trimmed(ctx: Ctx, shape: Outline, finish: Enamel, decorate?: () => void): void {
  paint.plate(ctx, shape, finish, {
    bevel: 1.1,
    lift: 2.2,
    decorate() {
      decorate?.();
      const edge = [...shape, shape[0], shape[1]];
      paint.line(ctx, edge, palette.ink, 5.4);
      paint.line(ctx, edge, paint.blend(ctx, [-40, -50, 50, 50], brass.light, brass.body, bronze.body), 4.4);
    },
  });
}

/** A ring-shaped plate. */
export function hoop(ctx: Ctx, inner: number, outer: number, finish: Enamel): void {
  paint.plate(ctx, outline.disc(outer), finish, { bevel: Math.min(1.2, (outer - inner) / 3) });
  pierce(ctx, outline.disc(inner));
}

/** Cuts a hole right through all that has been painted. */
export function pierce(ctx: Ctx, hole: Outline): void {
  paint.line(ctx, [...hole, hole[0], hole[1]], palette.ink, 1.4);
  ctx.save();
  ctx.globalCompositeOperation = 'destination-out';
  paint.fill(ctx, hole, '#000');
  ctx.restore();
}

/** Draws a left and a right part, each where `place` puts the right one. */
export function drawPair(pen: Pen, parts: readonly Handed[], x: number, y: number, angle = 0): void {
  for (const { side, sprite } of parts) pen.draw(sprite, { x: side * x, y, angle: side * angle });
}

/** The light of a machine's fire. */
export function drawHeat(pen: Pen, radius: number, alpha: number, at: Point = CENTRE): void {
  shine(pen, radius, { x: at.x, y: at.y, tint: FURNACE, alpha });
}

/** An enemy's exhaust. */
export function drawExhaust(pen: Pen, x: number, y: number, size: number, angle: number = UP): void {
  const scaleX = size * (1 + 0.16 * sin(97 * pen.time + 40 * x));
  pen.draw(specks.flame, { x, y, angle, scaleX, scaleY: 0.6 * size, tint: FURNACE, additive: true });
}

/** A propeller, to be turned quickly. */
export const propeller: Sprite = sprite(24, 24, (ctx) => {
  paint.around(ctx, 3, () => {
    paint.fill(ctx, outline.band(2, 11, -55, 0), paint.blend(ctx, [4, -8, 8, 0], '#E6DAD000', '#E6DAD060'));
    paint.plate(ctx, outline.rounded([0, 0, 8, -2, 11, 0, 8, 1.6], 2), pewter, { bevel: 0.5, lift: 0 });
  });
  paint.dome(ctx, 0, 0, 2);
});
