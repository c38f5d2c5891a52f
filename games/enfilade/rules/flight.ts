// Where a shell goes. Real shells, previews, targeting and bots all ask here, so they cannot disagree.
import { cos, type Point, sin, wrapAngle } from 'tamaya';
import { HEIGHT, WIDTH } from './grid.ts';
import type { Wall } from './kit.ts';

/** Half a mirror's length, and the radius of a rock or a backstop. */
export const WALL_REACH = 18;
export const MOST_BANKS = 3;
/** Keeps a shell from meeting the mirror that it is leaving, and a leg from gaining a tick by rounding. */
const HAIR = 1e-9;

/** A straight part of a flight. */
export interface Leg extends Point {
  readonly angle: number;
  readonly dx: number;
  readonly dy: number;
  readonly length: number;
}

function toEdge(from: number, direction: number, size: number): number {
  return direction === 0 ? Infinity : ((direction > 0 ? size : 0) - from) / direction;
}

function toWall(from: Point, dx: number, dy: number, wall: Wall): number {
  const ahead = (wall.x - from.x) * dx + (wall.y - from.y) * dy;
  const aside = (wall.y - from.y) * dx - (wall.x - from.x) * dy;
  if (Math.abs(aside) >= WALL_REACH) return Infinity;
  if (wall.tilt === undefined) return ahead - Math.sqrt(WALL_REACH * WALL_REACH - aside * aside);
  const faceAhead = cos(wall.tilt) * dx + sin(wall.tilt) * dy;
  const faceAside = sin(wall.tilt) * dx - cos(wall.tilt) * dy;
  const isEdgeOn = Math.abs(faceAside) < HAIR;
  return isEdgeOn || Math.abs(aside / faceAside) > WALL_REACH ? Infinity : ahead - (aside / faceAside) * faceAhead;
}

/** From a point to the first wall, or else to the edge of the field. */
export function legFrom(walls: readonly Wall[], from: Point, angle: number): Leg {
  const dx = cos(angle);
  const dy = sin(angle);
  let length = Math.max(0, Math.min(toEdge(from.x, dx, WIDTH), toEdge(from.y, dy, HEIGHT)));
  for (const wall of walls) {
    const gap = toWall(from, dx, dy, wall);
    if (gap > 1000 * HAIR && gap < length) length = gap;
  }
  return { x: from.x, y: from.y, angle, dx, dy, length };
}

export function endOf({ x, y, dx, dy, length }: Leg): Point {
  return { x: x + dx * length, y: y + dy * length };
}

export function wallAt(walls: readonly Wall[], { x, y }: Point): Wall | undefined {
  const reach = WALL_REACH + 0.5;
  return walls.find((wall) => Math.abs(wall.x - x) < reach && Math.abs(wall.y - y) < reach);
}

/** The leg of a shell that has come to the end of one, if it banks there. */
export function legAfter(walls: readonly Wall[], end: Point, angle: number, banks: number): Leg | undefined {
  const tilt = banks < MOST_BANKS ? wallAt(walls, end)?.tilt : undefined;
  return tilt === undefined ? undefined : legFrom(walls, end, wrapAngle(2 * tilt - angle));
}

/** A whole flight, as long as no shield cuts it short. */
export function trace(walls: readonly Wall[], from: Point, angle: number): Leg[] {
  const legs: Leg[] = [];
  for (let leg: Leg | undefined = legFrom(walls, from, angle); leg; ) {
    legs.push(leg);
    leg = legAfter(walls, endOf(leg), leg.angle, legs.length - 1);
  }
  return legs;
}

/** A shell finishes the tick in which it banks at the mirror. */
export function flightTicks(legs: readonly Leg[], speed: number): number {
  return legs.reduce((ticks, { length }) => ticks + Math.max(1, Math.ceil((length - HAIR) / speed)), 0);
}

/** How far along a leg a shell passes within `reach` of a point, or `Infinity` if it does not. */
export function passes({ x, y, dx, dy, length }: Leg, point: Point, reach: number): number {
  const ahead = (point.x - x) * dx + (point.y - y) * dy;
  const aside = (point.y - y) * dx - (point.x - x) * dy;
  return Math.abs(aside) <= reach && ahead >= 0 && ahead <= length ? ahead : Infinity;
}
