import { FIELD, LAB_LIMITS } from '../limits.ts';
import type { Fault, Picture } from '../sandbox/protocol.ts';

const FIELD_AREA = FIELD[0] * FIELD[1];
/** Beams and lasers are painted in several strokes, one over another. */
const LASER_COATS = 3;

/** Why a picture from the sandbox cannot be drawn, if it cannot. */
export function flawIn({ flocks, places, times, machines }: Picture): Fault['cause'] | undefined {
  if (4 * flocks.reduce((sum, { count }) => sum + count, 0) !== places.length) return 'forged';
  if (2 * times.length !== places.length) return 'forged';
  let covered = machines.reduce((sum, { radius }) => sum + Math.min(FIELD_AREA, 16 * radius * radius), 0);
  let at = 0;
  for (const { kind, count } of flocks) {
    // A sprite reaches about twice as far as the shape that collides.
    const across = 4 * (kind.radius + kind.halfHeight) + 4;
    const area = across * (across + 2 * kind.halfLength + 4 * kind.halfWidth);
    const coats = kind.form === 'bullet' ? 1 : LASER_COATS;
    for (const end = at + 4 * count; at < end; at += 4) {
      covered += coats * Math.min(FIELD_AREA, area * (places[at + 2] ** 2 + places[at + 3] ** 2));
    }
  }
  return covered <= LAB_LIMITS.coverage * FIELD_AREA ? undefined : 'coverage';
}
