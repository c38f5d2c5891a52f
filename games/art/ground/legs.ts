import { bearing, distance, type Point, sin } from 'tamaya';
import { type Enamel, enamel, outline, type Pen, paint, type Sprite, sprite } from 'tamaya/browser';

const LIMB = 10;

/** How a machine that faces right stands. */
export interface Stance {
  /** Where the feet of one side rest. The other side mirrors them. */
  readonly feet: readonly Point[];
  /** The ground that one step covers. */
  readonly stride: number;
  /** Multiplies the legs' thickness. */
  readonly girth: number;
  /** Limbs of its own, which point right from their pivots, for a machine too large for the common ones. */
  readonly limbs?: { readonly thigh: Sprite; readonly shin: Sprite; readonly length: number };
}

function limb(finish: Enamel, half: readonly number[]): Sprite {
  const paintLimb = (ctx: CanvasRenderingContext2D): void => {
    paint.plate(ctx, outline.mirrorY(half), finish, { bevel: 0.6, lift: 0 });
  };
  return sprite(LIMB + 6, 8, paintLimb, { pivot: [3, 4], facings: 8, shadow: 2 });
}

const thigh = limb(enamel.brass, [0, 1.3, LIMB, 1.1]);
const shin = limb(enamel.pewter, [-1.4, 0, -0.4, 1.7, 4.5, 1.3, LIMB + 1, 0]);

const COMMON = { thigh, shin, length: LIMB };

/** Jointed legs that step in two alternating sets. */
export const legs = {
  thigh,
  shin,

  /** Each foot stays planted while the body moves over it, so the steps follow from the distance `walked`. */
  draw(pen: Pen, { feet, stride, girth, limbs = COMMON }: Stance, walked: number): void {
    const join = (part: Sprite, from: Point, to: Point, scaleY: number): void => {
      pen.draw(part, {
        x: from.x,
        y: from.y,
        angle: bearing(from, to),
        scaleX: distance(from, to) / limbs.length,
        scaleY,
      });
    };
    for (const side of [-1, 1]) {
      for (const [pair, rest] of feet.entries()) {
        const cycle = (walked / stride + pair + (side + 1) / 2) % 2;
        const lift = Math.max(0, -sin(180 * cycle));
        const x = rest.x + stride * (Math.abs(cycle - 1) - 0.5);
        const knee = { x: 0.3 * rest.x + 0.2 * x, y: side * (0.76 * rest.y + 0.5 * lift) };
        join(limbs.thigh, { x: 0.35 * rest.x, y: 0.25 * side * rest.y }, knee, girth);
        join(limbs.shin, knee, { x, y: side * (rest.y - lift) }, girth * (1 + 0.15 * lift));
      }
    }
  },

  /** How far the body turns from side to side as it steps, in degrees. */
  sway({ stride }: Stance, walked: number): number {
    return 3 * sin((180 * walked) / stride);
  },
};
