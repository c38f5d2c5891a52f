// The machines of the stock look. Each is painted pointing right, to fit the shape that collides.
import { clamp, type Shape } from '../../index.ts';
import type { Pen } from '../stage/pen.ts';
import { type Paint, type Sprite, sprite } from '../stage/sprite.ts';
import { type Outline, outline } from './outline.ts';
import { paint } from './paint.ts';
import { type Enamel, enamel, palette } from './palette.ts';
import { specks } from './specks.ts';

/** Round machines are designed at this radius, and scaled. */
const DESIGN_RADIUS = 16;
const LEAST_RADIUS = 7;

/** Sprites, and how to put them together for an actor that faces `angle`. */
export interface Machine {
  readonly parts: readonly Sprite[];
  /** What is left of it to fly apart. */
  readonly plates: readonly Sprite[];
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
    plates: [cog],
    draw(pen, angle) {
      pen.draw(cog, { angle: 2 * pen.time });
      pen.draw(body, { angle });
    },
  };
}

/** A boss: a drone inside two rings of armour that turn against each other. */
export function citadel(radius: number, side: Side): Machine {
  const { shell, trim } = SIDES[side];
  const core = drone(0.55 * radius, side, 0);
  const armour = (inner: number, outer: number, finish: Enamel): Sprite => {
    const paintArmour: Paint = (ctx) => {
      ctx.translate(-inner, 0);
      paint.plate(ctx, outline.band(inner, outer, -20, 20), finish, { bevel: radius / 36 });
      paint.plate(ctx, outline.mirrorY([outer + 0.08 * radius, 0, outer - 3, 0.07 * radius, inner + 3, 2]), trim);
    };
    return sprite(0.6 * radius, 0.76 * radius, paintArmour, {
      pivot: [0.1 * radius, 0.38 * radius],
      facings: 8,
      shadow: 12,
    });
  };
  const rings = [
    { reach: 0.45 * radius, spin: 0.9, plate: armour(0.45 * radius, 0.78 * radius, enamel.iron) },
    { reach: 0.74 * radius, spin: -0.4, plate: armour(0.74 * radius, radius, shell) },
  ];
  const eighths = [0, 45, 90, 135, 180, 225, 270, 315];
  return {
    parts: [...rings.map(({ plate }) => plate), ...core.parts],
    plates: eighths.map((_, i) => rings[i % 2].plate),
    draw(pen, angle) {
      for (const { reach, spin, plate } of rings) {
        for (const eighth of eighths)
          pen.group({ angle: eighth + spin * pen.time }, () => pen.draw(plate, { x: reach }));
      }
      core.draw(pen, angle);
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
    plates: turret.plates,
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
    plates: [],
    draw(pen, angle) {
      pen.group({ angle, scale: size / DESIGN_RADIUS, tint: palette.cyan, additive: true }, () => {
        const scaleX = 0.62 + 0.08 * Math.sin(1.9 * pen.time);
        for (const y of [-4.5, 4.5]) pen.draw(specks.flame, { x: -14, y, angle: 180, scaleX, scaleY: 0.55 });
      });
      pen.draw(body, { angle });
    },
  };
}
