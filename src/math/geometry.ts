import { atan2, cos, sin } from './trig.ts';

/** A place or a direction. Actors and bullets are points too. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** `value`, kept between `low` and `high`. */
export function clamp(value: number, low: number, high: number): number {
  return value < low ? low : Math.min(value, high);
}

/** The value `share` of the way from `from` to `to`. */
export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** The length of the vector (x, y). */
export function hypot(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

/** The distance between two points. */
export function distance(from: Point, to: Point): number {
  return hypot(to.x - from.x, to.y - from.y);
}

/** The angle in which `to` lies, seen from `from`; 0 if they coincide. */
export function bearing(from: Point, to: Point): number {
  return atan2(to.y - from.y, to.x - from.x);
}

/** The point `length` away from `from` in the direction `angle`. */
export function polar(from: Point, angle: number, length: number): Point {
  return { x: from.x + cos(angle) * length, y: from.y + sin(angle) * length };
}

/** The angle in which a shot from `from` meets a target that keeps its velocity, or `undefined` if none does. */
export function intercept(from: Point, speed: number, target: Point, velocity: Point): number | undefined {
  const x = target.x - from.x;
  const y = target.y - from.y;
  const gap = x * x + y * y;
  if (gap === 0) return 0;
  const receding = x * velocity.x + y * velocity.y;
  const advantage = speed * speed - velocity.x * velocity.x - velocity.y * velocity.y;
  // The earlier root of |gap + velocity·t| = speed·t, in a form that also holds when the speeds are equal.
  const time = gap / (Math.sqrt(receding * receding + advantage * gap) - receding);
  return time > 0 && time < Infinity ? atan2(y + velocity.y * time, x + velocity.x * time) : undefined;
}
