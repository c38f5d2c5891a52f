// The machines of the stock look. Each is painted pointing right, to fit the shape that collides.
import { clamp, type Shape } from '../../index.ts';
import type { Pen } from '../stage/pen.ts';
import { type Paint, type Sprite, sprite } from '../stage/sprite.ts';
import { type Outline, outline } from './outline.ts';
import { paint } from './paint.ts';
import { enamel, palette } from './palette.ts';
import { specks } from './specks.ts';

/** Round machines are designed at this radius, and scaled. */
const DESIGN_RADIUS = 16;
const LEAST_RADIUS = 7;

/** Sprites, and how to put them together for an actor that faces `angle`. */
export interface Machine {
  readonly parts: readonly Sprite[];
  draw(pen: Pen, angle: number): void;
}

const SIDES = {
  friend: { shell: enamel.ivory, trim: enamel.cyan, eye: palette.cyan },
  foe: { shell: enamel.pewter, trim: enamel.brass, eye: palette.fire },
} as const;

type Side = keyof typeof SIDES;

/** Half-shells that give each kind of round machine its own silhouette. */
const SHELLS: readonly Outline[] = [
  outline.band(8, 16.5, 22, 158),
  [19, 4, 6, 13, -15, 17, -8, 8, -12, 3, 4, 5],
  [17, 7, 15, 15, -4, 16, -16, 9, -10, 3, 3, 8],
  [12, 4, 3, 19, -3, 11, -15, 15, -12, 3],
];

function scaled(radius: number, paintPart: Paint, facings: number): Sprite {
  const scale = radius / DESIGN_RADIUS;
  const paintScaled: Paint = (ctx) => {
    ctx.scale(scale, scale);
    paintPart(ctx);
  };
  return sprite(44 * scale, 44 * scale, paintScaled, { facings: radius > 40 ? 4 : facings, shadow: 6 });
}

/** A clockwork drone. Each `variant` has another silhouette. */
export function drone(radius: number, side: Side, variant: number): Machine {
  const { shell, trim, eye } = SIDES[side];
  const size = Math.max(radius, LEAST_RADIUS);
  const cog = scaled(size, (ctx) => paint.plate(ctx, outline.gear(13, 10, 2.6), trim, { bevel: 0.8 }), 1);
  const paintBody: Paint = (ctx) => {
    paint.mirrored(ctx, 'y', () => {
      paint.plate(ctx, outline.rounded(SHELLS[variant % SHELLS.length], 1.5), shell, {
        decorate: () => paint.seam(ctx, [-2, 0, -5, 20]),
      });
      paint.dome(ctx, 2, 11.5, 1, trim);
    });
    paint.plate(ctx, outline.disc(7.5), enamel.iron);
    paint.eye(ctx, 1.2, 0, 3.8, eye);
  };
  const body = scaled(size, paintBody, 8);
  return {
    parts: [cog, body],
    draw(pen, angle) {
      pen.draw(cog, { angle: 2 * pen.time });
      pen.draw(body, { angle });
    },
  };
}

/** A box or a capsule with a turret on it. Only a capsule's hull turns. */
export function hull({ radius, halfWidth, halfHeight, halfLength }: Shape, side: Side): Machine {
  const { shell } = SIDES[side];
  const [width, height] = [2 * (halfWidth + halfLength + radius), 2 * (halfHeight + radius)];
  const narrow = Math.min(width, height);
  const paintHull: Paint = (ctx) => {
    paint.plate(ctx, outline.rounded(outline.slab(width, height, narrow / (radius > 0 ? 3.2 : 9)), radius), shell, {
      bevel: clamp(narrow / 12, 0.6, 3),
      decorate: () =>
        paint.mirrored(ctx, 'x', () => {
          for (let x = narrow / 3; x < width / 2 - 2; x += narrow) paint.seam(ctx, [x, -height, x, height]);
        }),
    });
  };
  const body = sprite(width + 3, height + 3, paintHull, { shadow: 4, facings: radius > 0 && width < 100 ? 8 : 1 });
  const turret = drone(0.36 * narrow, side, 1);
  return {
    parts: [body, ...turret.parts],
    draw(pen, angle) {
      pen.draw(body, { angle: radius > 0 ? angle : 0 });
      turret.draw(pen, angle);
    },
  };
}

/** The player's ship, which is never drawn so small as to get lost. */
export function fighter(radius: number): Machine {
  const size = Math.max(radius, 14);
  const paintShip: Paint = (ctx) => {
    paint.mirrored(ctx, 'y', () => {
      paint.plate(ctx, outline.moved(outline.slab(13, 4.5), -8, 4.5), enamel.iron, { bevel: 0.8 });
      paint.plate(ctx, [6, 3, -6, 16, -13, 17, -8, 3], enamel.ivory, {
        decorate: () => paint.line(ctx, [0, 12, -14, 12], enamel.cyan.body, 2.4),
      });
    });
    paint.plate(ctx, outline.rounded(outline.mirrorY([20, 0, 4, 5, -9, 4, -12, 0]), 3), enamel.ivory, { bevel: 1.8 });
    paint.plate(ctx, outline.rounded(outline.mirrorY([13, 0, 5, 2.6, 2, 0]), 2), enamel.cyan, { bevel: 0.8, lift: 0 });
  };
  const body = scaled(size, paintShip, 8);
  return {
    parts: [body],
    draw(pen, angle) {
      pen.group({ angle, scale: size / DESIGN_RADIUS, tint: palette.cyan, additive: true }, () => {
        const scaleX = 0.62 + 0.08 * Math.sin(1.9 * pen.time);
        for (const y of [-4.5, 4.5]) pen.draw(specks.flame, { x: -14, y, angle: 180, scaleX, scaleY: 0.55 });
      });
      pen.draw(body, { angle });
    },
  };
}
