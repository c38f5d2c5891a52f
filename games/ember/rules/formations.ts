import { cos, type Point, polar, sin } from 'tamaya';
import { CENTRE, FIELD } from './kit.ts';

/** A place in a formation, in the widths of its members. */
interface Slot {
  /** Degrees round the field from the squad's own bearing. */
  readonly round?: number;
  readonly aside?: number;
  readonly behind?: number;
}

/** Gives the place of one of `count` members. */
export type Formation = (index: number, count: number) => Slot;

export const column: Formation = (i) => ({ behind: i });

/** Shoulder to shoulder, up to five wide. */
export const abreast: Formation = (i, count) => ({
  aside: (i % 5) - (Math.min(5, count) - 1) / 2,
  behind: Math.floor(i / 5),
});

/** A staggered double file. */
export const pack: Formation = (i) => ({ aside: (i % 2) - 0.5, behind: i / 2 });

/** Two columns from opposite sides. */
export const pincer: Formation = (i) => ({ round: 180 * (i % 2), behind: Math.floor(i / 2) });

/** From a quarter of the horizon, too far apart for bursts to spread until they are close. */
export const fan: Formation = (i, count) => ({
  round: 22 * ((i % 5) - (Math.min(5, count) - 1) / 2),
  behind: Math.floor(i / 5),
});

export const ring: Formation = (i, count) => ({ round: (360 * i) / count });

/** Where something of a radius stands just out of sight, on a bearing from the turret. */
export function entrance(bearing: number, radius: number): Point {
  const across = (FIELD[0] / 2 + radius) / Math.abs(cos(bearing));
  const down = (FIELD[1] / 2 + radius) / Math.abs(sin(bearing));
  return polar(CENTRE, bearing, Math.min(across, down));
}
