// Sweeps a capsule that turns. Seen from the capsule it is the other shape that moves, along a curve; that curve is cut
// into chords, which stray from it by about a hundredth of a pixel at a thousand pixels from the pivot.
import { MISS, type Pose, type Shape, sweepShapes } from './sweep.ts';
import { cos, sin } from './trig.ts';

const DEGREES_IN_A_CHORD = 0.5;

/** A shape whose middle is `arm` out from a pivot. The place and angle are those at the end of its move and turn. */
export interface Swing {
  readonly shape: Shape;
  readonly scale: number;
  readonly x: number;
  readonly y: number;
  readonly angle: number;
  readonly moveX: number;
  readonly moveY: number;
  readonly turn: number;
  readonly arm: number;
}

/** When a swing first comes within `margin` of a shape that has moved by (moveX, moveY) to (x, y). */
export function sweepSwing(
  swing: Swing,
  other: Pose,
  x: number,
  y: number,
  moveX: number,
  moveY: number,
  margin: number,
): number {
  const { shape, scale, angle, turn, arm } = swing;
  const chords = Math.max(1, Math.ceil(Math.abs(turn) / DEGREES_IN_A_CHORD));
  const half = turn / chords / 2;
  for (let chord = 0; chord < chords; chord++) {
    const middle = angle - turn + (2 * chord + 1) * half;
    const pose = { shape, scale, dx: cos(middle), dy: sin(middle) };
    // The capsule is held at its middle angle, and the pivot is turned about the other shape to make up for it.
    const [from, to] = [0, 1].map((end) => {
      const left = 1 - (chord + end) / chords;
      const awayX = swing.x - x - (swing.moveX - moveX) * left;
      const awayY = swing.y - y - (swing.moveY - moveY) * left;
      const [c, s] = [cos(half), sin(end === 0 ? half : -half)];
      return { x: awayX * c - awayY * s + pose.dx * arm, y: awayX * s + awayY * c + pose.dy * arm };
    });
    const time = sweepShapes(pose, other, from.x, from.y, to.x - from.x, to.y - from.y, margin);
    if (time <= 1) return (chord + time) / chords;
  }
  return MISS;
}
