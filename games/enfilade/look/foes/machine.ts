// What the enemies' drawings share.
import { clamp, type Point, sineInOut } from 'tamaya';
import { type Pen, palette, type Sprite, specks } from 'tamaya/browser';

const UNFOLDING_TICKS = 50;

/** How an enemy stands. It faces right. */
export interface Pose {
  readonly walked: number;
  /** For a boss: 1, 2 or 3. */
  readonly act: number;
  /** Ticks since that act began. */
  readonly actAge: number;
  /** Where its shield faces, if it has one. */
  readonly shield?: number;
  /** From 0 to 1, as it gathers itself to jam a tower. */
  readonly charge?: number;
  /** Where its road lies some way behind it, from its own point of view. By default, straight behind. */
  behind?(length: number): Point & { readonly angle: number };
}

/** One kind of enemy. */
export interface Machine {
  /** About how far it reaches from its middle. */
  readonly size: number;
  /** What flies off when it bursts. The first is its body. */
  readonly plates: readonly Sprite[];
  draw(pen: Pen, pose: Pose): void;
}

/** How far the changes that come with an act have gone, from 0 to 1. */
export function unfolded(pose: Pose, act: number): number {
  if (pose.act !== act) return Number(pose.act > act);
  return sineInOut(clamp(pose.actAge / UNFOLDING_TICKS, 0, 1));
}

/** Puffs that are left behind by a funnel at `x`. */
export function smoke(pen: Pen, x: number, walked: number, tint: string): void {
  for (let puff = 0; puff < 6; puff++) {
    const age = (walked / 46 + puff / 6) % 1;
    const place = { x: x - 62 * age, y: 9 * age * Math.sin(2.4 * puff), angle: 70 * puff + 60 * age };
    const alpha = 0.5 * Math.min(8 * age, 1 - age);
    pen.draw(specks.smoke, { ...place, scale: 0.25 + 0.7 * age, alpha, tint, layer: 'explosions' });
  }
}

/** A flickering jet of fire. */
export function jet(pen: Pen, x: number, y: number, angle: number, size: number): void {
  const flicker = pen.calm ? 1 : 1 + 0.15 * Math.sin(0.9 * pen.time + y);
  pen.draw(specks.flame, { x, y, angle, scale: size, scaleX: flicker, tint: palette.fire, layer: 'glow' });
}
