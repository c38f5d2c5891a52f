// Armour that comes off plate by plate.
import { type Point, polar } from 'tamaya';
import {
  type Ctx,
  type Enamel,
  effects,
  type Fx,
  type Outline,
  outline,
  type Pen,
  paint,
  palette,
  type Sprite,
} from 'tamaya/browser';
import { dirt } from './dirt.ts';
import { chitin, part } from './fittings.ts';

/** A piece of armour: where it sits, and its sprite, which is centred so that it can tumble. */
export interface Plate extends Point {
  readonly sprite: Sprite;
  readonly angle?: number;
}

/** A machine's plates. The last in the list is the first to go. */
export type Armour = readonly Plate[];

/** A plate for the right flank, centred at `seat`, and its twin for the left. */
export function platePair(
  seat: Point,
  corners: Outline,
  decorate?: (ctx: Ctx) => void,
  finish: Enamel = chitin,
): Plate[] {
  const reach = Math.ceil(Math.max(...corners.map(Math.abs)) + 1.5);
  return [1, -1].map((side) => {
    const sprite = part(reach, (ctx) => {
      ctx.scale(1, side);
      paint.plate(ctx, outline.rounded(corners, 1), finish, {
        bevel: Math.min(1.6, 0.11 * reach),
        decorate: () => decorate?.(ctx),
      });
    });
    return { x: seat.x, y: seat.y * side, sprite };
  });
}

/** Draws the first `count` plates of a machine that faces right. */
export function drawArmour(pen: Pen, armour: Armour, count: number): void {
  for (let i = 0; i < count; i++) pen.draw(armour[i].sprite, armour[i]);
}

/** Throws off some plates of a machine that faces `facing`. They stay where they fall. */
export function shedArmour(fx: Fx, lost: Armour, facing: number): void {
  for (const { sprite, x, y, angle = 0 } of lost) {
    const seat = polar(polar({ x: 0, y: 0 }, facing, x), facing + 90, y);
    const there = fx.at(seat.x, seat.y);
    const heading = facing + (y < 0 ? -1 : 1) * fx.rng.range(85, 140);
    dirt.toss(there, sprite, heading, fx.rng.range(22, 36), facing + angle);
    effects.sparks(there, 8, 4);
    effects.light(there, 20, palette.fire);
  }
}
