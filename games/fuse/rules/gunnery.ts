// How the other side fires: at the player's difficulty, and never unfairly.
import { type Actor, type BulletKind, distance, lerp, type Point, SECOND, type Volley } from 'tamaya';
import { Ship } from './cast/index.ts';
import { setting } from './difficulty.ts';
import { HEIGHT, type World } from './kit.ts';

/** Nothing is fired from this near the ship. */
export const CEASEFIRE = 70;
const LOWEST_MUZZLE = 0.8 * HEIGHT;
const RIM = 0.75;
const ARMING_TIME = SECOND / 2;

export type Shooter = Actor<{ firedAt: number }>;

/** What a pattern is written with. Its figures are those of Normal. */
export interface Gun {
  /** Fires, unless the ceasefire forbids it. */
  fire(kind: BulletKind, volley?: Omit<Volley, 'offset' | 'data'>): void;
  /** A number of bullets. */
  many(count: number): number;
  /** The ticks between the bullets of a string at this speed, so that a ship can slip through and fire can jump. */
  link(speed: number): number;
  /** How many bullets make a ring that burns all the way round until it has grown to this radius. */
  round(radius: number): number;
  /** A speed, from 0 for the difficulty's slowest to 1 for its fastest. */
  pace(share: number): number;
  /** Extra layers: one on Hard and two on Lunatic. */
  layers: number;
  ship: Actor;
}

export function isPointBlank(w: World, muzzle: Point): boolean {
  return distance(muzzle, w.one(Ship)) < CEASEFIRE;
}

/** There is nobody to shoot at. */
export function isTruce({ state }: World): boolean {
  return state.ship === 'down' || state.ship === 'out';
}

function mayFire(w: World, shooter: Actor, muzzle: Point): boolean {
  const isInView = w.contains(muzzle) && muzzle.y <= LOWEST_MUZZLE;
  return isInView && shooter.age >= ARMING_TIME && !isPointBlank(w, muzzle) && !isTruce(w);
}

export function gunOf(shooter: Shooter, w: World): Gun {
  const { density, speeds, layers, jump } = setting(w);
  const ship = w.one(Ship);
  return {
    fire(kind, volley = {}) {
      const { x = shooter.x, y = shooter.y } = volley;
      if (!mayFire(w, shooter, { x, y })) return;
      // Bullets leave from the rim, unless that would bring them inside the ceasefire.
      const rim = volley.x === undefined ? RIM * shooter.kind.shape.radius : 0;
      const offset = Math.min(rim, distance({ x, y }, ship) - CEASEFIRE);
      shooter.fire(kind, { ...volley, offset, data: kind.form === 'laser' ? { firedAt: w.tick } : undefined });
      if (kind.form === 'beam') w.cue('beam', shooter);
      shooter.data.firedAt = w.tick;
    },
    many: (count) => Math.max(1, Math.round(count * density)),
    link: (speed) => Math.round((0.72 * jump) / speed),
    round: (radius) => Math.round((2 * Math.PI * radius) / jump),
    pace: (share) => lerp(speeds[0], speeds[1], share),
    layers,
    ship,
  };
}
