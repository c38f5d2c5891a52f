// When does a point, moving from (x, y) by (moveX, moveY), first touch a shape at the origin? Two moving shapes come
// down to this: take their relative motion, and grow one shape by the other. Times run from 0 to 1; touching counts.
import { positivePart } from './branchless.ts';
import { clamp, hypot, type Point } from './geometry.ts';

/** Any time above 1 is a miss, such as this. */
export const MISS = Infinity;

/** A circle, an upright box, or a capsule that lies along its owner's heading. Sizes that do not apply are 0. */
export interface Shape {
  readonly radius: number;
  readonly halfWidth: number;
  readonly halfHeight: number;
  /** From a capsule's middle to the centre of either cap. */
  readonly halfLength: number;
  /** The radius of the smallest circle around the shape. */
  readonly reach: number;
}

/** A shape at a size and a heading, which is given as a unit vector. */
export interface Pose {
  readonly shape: Shape;
  readonly scale: number;
  readonly dx: number;
  readonly dy: number;
}

export function sweepCircle(x: number, y: number, moveX: number, moveY: number, radius: number): number {
  const outside = x * x + y * y - radius * radius;
  const closing = -(x * moveX + y * moveY);
  const discriminant = closing * closing - (moveX * moveX + moveY * moveY) * outside;
  // The earlier root: 0 from inside, and vast when moving apart.
  const time = positivePart(outside) / (positivePart(closing + Math.sqrt(Math.abs(discriminant))) + 1e-300);
  return time + 2 * +(discriminant < 0);
}

function enterSlab(start: number, move: number, half: number): number {
  if (move === 0) return Math.abs(start) <= half ? 0 : MISS;
  return ((move > 0 ? -half : half) - start) / move;
}

function leaveSlab(start: number, move: number, half: number): number {
  return move === 0 ? MISS : ((move > 0 ? half : -half) - start) / move;
}

function sweepBox(x: number, y: number, moveX: number, moveY: number, halfWidth: number, halfHeight: number): number {
  const enter = Math.max(0, enterSlab(x, moveX, halfWidth), enterSlab(y, moveY, halfHeight));
  const leave = Math.min(1, leaveSlab(x, moveX, halfWidth), leaveSlab(y, moveY, halfHeight));
  return enter <= leave ? enter : MISS;
}

/** A box with rounded corners is two crossed boxes and four circles. */
function sweepRoundedBox(
  x: number,
  y: number,
  moveX: number,
  moveY: number,
  halfWidth: number,
  halfHeight: number,
  radius: number,
): number {
  if (radius === 0) return sweepBox(x, y, moveX, moveY, halfWidth, halfHeight);
  return Math.min(
    sweepBox(x, y, moveX, moveY, halfWidth + radius, halfHeight),
    sweepBox(x, y, moveX, moveY, halfWidth, halfHeight + radius),
    sweepCircle(x - halfWidth, y - halfHeight, moveX, moveY, radius),
    sweepCircle(x + halfWidth, y - halfHeight, moveX, moveY, radius),
    sweepCircle(x - halfWidth, y + halfHeight, moveX, moveY, radius),
    sweepCircle(x + halfWidth, y + halfHeight, moveX, moveY, radius),
  );
}

/** Sweeps against a capsule in its own frame, where it is a flat rounded box. */
function sweepAlong(
  capsule: Pose,
  x: number,
  y: number,
  moveX: number,
  moveY: number,
  half: number,
  radius: number,
): number {
  const { dx, dy } = capsule;
  return sweepRoundedBox(
    x * dx + y * dy,
    y * dx - x * dy,
    moveX * dx + moveY * dy,
    moveY * dx - moveX * dy,
    half,
    0,
    radius,
  );
}

/** Whether a capsule’s inner segment starts out crossing a box, or another capsule’s inner segment. */
function coresCross(capsule: Pose, other: Pose, x: number, y: number): boolean {
  const alongX = capsule.dx * capsule.shape.halfLength * capsule.scale;
  const alongY = capsule.dy * capsule.shape.halfLength * capsule.scale;
  const { halfWidth, halfHeight, halfLength } = other.shape;
  if (halfLength === 0) {
    const { scale } = other;
    return sweepBox(x - alongX, y - alongY, 2 * alongX, 2 * alongY, halfWidth * scale, halfHeight * scale) !== MISS;
  }
  const otherX = other.dx * halfLength * other.scale;
  const otherY = other.dy * halfLength * other.scale;
  // Nearly parallel segments only cross by rounding, or with an end close enough to be found anyway.
  const area = Math.abs(alongX * otherY - alongY * otherX) - 1e-7;
  return Math.abs(x * otherY - y * otherX) < area && Math.abs(x * alongY - y * alongX) < area;
}

/** Shapes that start apart first touch where a corner or an end of one meets the other. */
function sweepCapsule(
  capsule: Pose,
  other: Pose,
  x: number,
  y: number,
  moveX: number,
  moveY: number,
  radius: number,
): number {
  const half = capsule.shape.halfLength * capsule.scale;
  const halfWidth = other.shape.halfWidth * other.scale;
  const halfHeight = other.shape.halfHeight * other.scale;
  const otherHalf = other.shape.halfLength * other.scale;
  if (halfWidth === 0 && otherHalf === 0) return sweepAlong(capsule, x, y, moveX, moveY, half, radius);
  if (coresCross(capsule, other, x, y)) return 0;
  let first = MISS;
  for (let side = -1; side <= 1; side += 2) {
    const endX = x + side * half * capsule.dx;
    const endY = y + side * half * capsule.dy;
    const cornerX = x + side * (halfWidth + otherHalf * other.dx);
    const cornerY = y + side * otherHalf * other.dy;
    first = Math.min(
      first,
      otherHalf > 0
        ? sweepAlong(other, endX, endY, moveX, moveY, otherHalf, radius)
        : sweepRoundedBox(endX, endY, moveX, moveY, halfWidth, halfHeight, radius),
      sweepAlong(capsule, cornerX, cornerY - halfHeight, moveX, moveY, half, radius),
      sweepAlong(capsule, cornerX, cornerY + halfHeight, moveX, moveY, half, radius),
    );
  }
  return first;
}

/** When `a`, at (x, y) from `b` and moving relative to it, first comes within `margin` of it. */
export function sweepShapes(
  a: Pose,
  b: Pose,
  x: number,
  y: number,
  moveX: number,
  moveY: number,
  margin: number,
): number {
  const radius = a.shape.radius * a.scale + b.shape.radius * b.scale + margin;
  // Every shape is symmetric about its centre, so the two may swap places.
  if (a.shape.halfLength > 0) return sweepCapsule(a, b, x, y, moveX, moveY, radius);
  if (b.shape.halfLength > 0) return sweepCapsule(b, a, x, y, moveX, moveY, radius);
  const halfWidth = a.shape.halfWidth * a.scale + b.shape.halfWidth * b.scale;
  const halfHeight = a.shape.halfHeight * a.scale + b.shape.halfHeight * b.scale;
  return halfWidth > 0
    ? sweepRoundedBox(x, y, moveX, moveY, halfWidth, halfHeight, radius)
    : sweepCircle(x, y, moveX, moveY, radius);
}

/** How far `point` is from the edge of a shape that stands at (x, y); not more than 0 inside it. */
export function distanceToShape(point: Point, x: number, y: number, pose: Pose): number {
  const { shape, scale, dx, dy } = pose;
  const half = shape.halfLength * scale;
  const along = clamp((point.x - x) * dx + (point.y - y) * dy, -half, half);
  const across = Math.max(0, Math.abs(point.x - x - along * dx) - shape.halfWidth * scale);
  const down = Math.max(0, Math.abs(point.y - y - along * dy) - shape.halfHeight * scale);
  return hypot(across, down) - shape.radius * scale;
}
