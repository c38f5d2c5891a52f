// Pieces that many of our machines are built from.
import {
  type Enamel,
  enamel,
  outline,
  type Paint,
  paint,
  type Sprite,
  type SpriteOptions,
  sprite,
} from 'tamaya/browser';

/** One of a left and a right part. `side` is −1 on the left and 1 on the right. */
export interface Handed {
  readonly side: number;
  readonly sprite: Sprite;
}

/** A part that is painted for the right side, and its left twin. Both are lit from the same corner. */
export function pair(width: number, height: number, paintRight: Paint, options: SpriteOptions = {}): Handed[] {
  const [x, y] = options.pivot ?? [width / 2, height / 2];
  return [-1, 1].map((side) => {
    const paintSide: Paint = (ctx) => {
      ctx.scale(side, 1);
      paintRight(ctx);
    };
    return { side, sprite: sprite(width, height, paintSide, { ...options, pivot: [side > 0 ? x : width - x, y] }) };
  });
}

/** A pierced cog wheel. */
export function cog(radius: number, teeth: number, finish: Enamel = enamel.brass): Sprite {
  const paintCog: Paint = (ctx) => {
    paint.plate(ctx, outline.gear(radius, teeth, Math.min(3, radius / 4)), finish, { bevel: 0.7 });
    paint.around(ctx, 4, () => paint.fill(ctx, outline.band(0.34 * radius, 0.6 * radius, 0, 62), enamel.iron.shadow));
    paint.dome(ctx, 0, 0, 0.18 * radius, enamel.pewter);
  };
  return sprite(2 * radius + 2, 2 * radius + 2, paintCog, { facings: 4 });
}

/** A row of dark slots, the first of which runs from (x, y) to the right. */
export function vents(ctx: CanvasRenderingContext2D, x: number, y: number, length: number, count: number): void {
  for (let i = 0; i < count; i++) paint.seam(ctx, [x, y + 2.2 * i, x + length, y + 2.2 * i], 0.9);
}
