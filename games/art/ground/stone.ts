// Brushes for scenery. They are quieter than a machine's plates, and cheap enough to use by the thousand.
import { type Point, polar, type Rng } from 'tamaya';
import { type Ctx, fade, mix, type Outline, outline, paint, palette } from 'tamaya/browser';

/** The size of a field. */
export type Field = readonly [width: number, height: number];

/** The colour of whatever faces the moon. */
export const MOONLIGHT = '#9DB9D6';

/** A backdrop reaches this far past the field. */
export const VERGE = 8;

/** A flat stone that stands `height` above the ground, with moonlight on its upper left edge. */
export function flagstone(ctx: Ctx, shape: Outline, colour: string, height = 1): void {
  if (height > 0) paint.fill(ctx, outline.moved(shape, 0.6 * height, height), fade(palette.ink, 0.55));
  paint.fill(ctx, outline.moved(shape, -0.35, -0.5), mix(colour, MOONLIGHT, 0.2));
  paint.fill(ctx, shape, colour);
}

/** An uneven round shape. */
export function lump(rng: Rng, centre: Point, radius: number, corners: number): Outline {
  const turn = rng.range(0, 360);
  return Array.from({ length: corners }, (_, i) => {
    const { x, y } = polar(centre, turn + (360 * (i + rng.spread(0.25))) / corners, radius * rng.range(0.75, 1.1));
    return [x, y];
  }).flat();
}

/** A rock with flat faces and a long shadow. */
export function boulder(ctx: Ctx, rng: Rng, { x, y }: Point, radius: number, colour: string): void {
  const foot = lump(rng, { x: 0, y: 0 }, radius, 6);
  const crown = foot.map((value) => 0.55 * value - 0.14 * radius);
  ctx.save();
  ctx.translate(x, y);
  for (const reach of [0.25, 0.5, 0.75]) {
    paint.fill(ctx, outline.moved(foot, 0.7 * reach * radius, reach * radius), fade(palette.ink, 0.2));
  }
  for (let i = 0; i < foot.length; i += 2) {
    const next = (i + 2) % foot.length;
    const lit = -(0.6 * (foot[i] + foot[next]) + 0.8 * (foot[i + 1] + foot[next + 1])) / (2 * radius);
    const face = [
      foot[i],
      foot[i + 1],
      foot[next],
      foot[next + 1],
      crown[next],
      crown[next + 1],
      crown[i],
      crown[i + 1],
    ];
    paint.fill(ctx, face, lit > 0 ? mix(colour, MOONLIGHT, 0.36 * lit) : mix(colour, palette.ink, -0.75 * lit));
  }
  paint.fill(ctx, crown, mix(colour, MOONLIGHT, 0.12));
  ctx.restore();
}

/** Grain, and a darkness that gathers towards the edges. It touches only what has been painted. */
export function weather(ctx: Ctx, rng: Rng, [width, height]: Field): void {
  ctx.save();
  ctx.globalCompositeOperation = 'source-atop';
  for (let i = 0; i < (width * height) / 26; i++) {
    ctx.fillStyle = i % 2 === 0 ? fade(MOONLIGHT, rng.range(0.03, 0.15)) : fade(palette.ink, rng.range(0.06, 0.22));
    ctx.fillRect(rng.range(0, width), rng.range(0, height), rng.range(0.4, 1.2), rng.range(0.4, 0.9));
  }
  ctx.scale(width, height);
  const dusk = ctx.createRadialGradient(0.44, 0.42, 0.18, 0.5, 0.5, 0.78);
  dusk.addColorStop(0, fade(palette.night, 0));
  dusk.addColorStop(1, fade('#090F22', 0.55));
  ctx.fillStyle = dusk;
  ctx.fillRect(-1, -1, 3, 3);
  ctx.restore();
}
