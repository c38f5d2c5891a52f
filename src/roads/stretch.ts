import { distance, type Point } from '../index.ts';

/** A straight part of a road: where it begins, its direction, and its ends as distances along the whole road. */
export interface Stretch extends Point {
  readonly dx: number;
  readonly dy: number;
  readonly angle: number;
  readonly start: number;
  readonly end: number;
}

/** A meeting that misses a corner by this many ticks of rounding still counts, so that none falls between stretches. */
const ROUNDING = 1e-9;

export function placeOn({ x, y, dx, dy, angle, start }: Stretch, along: number): Point & { angle: number } {
  return { x: x + dx * (along - start), y: y + dy * (along - start), angle };
}

/** When a shot first meets a traveller on this stretch, given that it could not on an earlier one. */
export function meetingOn(
  stretch: Stretch,
  from: Point,
  shotSpeed: number,
  { along, speed }: { along: number; speed: number },
): number | undefined {
  if (speed === 0) return distance(from, placeOn(stretch, along)) / shotSpeed;
  const entry = Math.max(along, stretch.start);
  const enters = (entry - along) / speed;
  const place = placeOn(stretch, entry);
  const x = place.x - from.x;
  const y = place.y - from.y;
  const flown = shotSpeed * enters;
  // The earlier root of |gap + velocity·t| = flown + shotSpeed·t, in a form that also holds for equal speeds.
  const lacking = x * x + y * y - flown * flown;
  if (lacking <= 0) return enters;
  const receding = (x * stretch.dx + y * stretch.dy) * speed - flown * shotSpeed;
  const advantage = shotSpeed * shotSpeed - speed * speed;
  const more = lacking / (Math.sqrt(receding * receding + advantage * lacking) - receding);
  return more > 0 && more <= (stretch.end - entry) / speed + ROUNDING ? enters + more : undefined;
}
