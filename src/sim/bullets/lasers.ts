// Both kinds of laser are bullets, so they are fired, touched, grazed, found and cancelled like any other.
import { label } from '../kind.ts';
import { count, positive } from '../mistake.ts';
import { type BulletKind, type BulletOptions, bullet } from './bullet.ts';

/** What `beam()` takes. */
export interface BeamOptions<Data> extends Pick<BulletOptions<Data>, 'steps' | 'data'> {
  /** Half of the width that collides. */
  radius: number;
  /** From its root to its tip. The default is 700. */
  length?: number;
  /** For this many ticks it is only a harmless line. The default is 48. */
  warning?: number;
  /** It then burns for this many ticks, unless the volley says otherwise. The default is 60. */
  lifetime?: number;
}

/** What `laser()` takes. `range` and `lifetime` are those of its head. */
export interface LaserOptions<Data> extends Omit<BulletOptions<Data>, 'length' | 'box' | 'item'> {
  /** Half of the width that collides. */
  radius: number;
  /** How many ticks its tail lags behind its head. The default is 30. */
  trail?: number;
}

/**
 * Defines a straight beam. It is rooted where it is fired, moves with its shooter and ends with it, and pivots about its
 * root when it turns. It is never spent: without `pierce` it touches in every tick of an overlap.
 */
export function beam<Data extends Record<keyof Data, number> = Record<never, never>>(
  name: string,
  { length = 700, warning = 48, lifetime = 60, ...options }: BeamOptions<Data>,
): BulletKind<Data> {
  const kind = bullet(name, { ...options, length, lifetime });
  if (warning !== 0) count(warning, `the warning of ${label(kind)}`);
  return Object.freeze({ ...kind, form: 'beam', warning });
}

/** Defines a curved laser: a head that flies like any bullet, and lays a tail of short pieces of the same kind. */
export function laser<Data extends Record<keyof Data, number> = Record<never, never>>(
  name: string,
  { trail = 30, ...options }: LaserOptions<Data>,
): BulletKind<Data> {
  const owner = label({ type: 'bullet', name });
  const radius = positive(options.radius, `the radius of ${owner}`);
  const kind = bullet(name, { ...options, length: 2 * radius + Math.max(2 * radius, 4) });
  return Object.freeze({ ...kind, form: 'laser', trail: count(trail, `the trail of ${owner}`) });
}
