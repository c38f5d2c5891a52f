import type { Point } from '../math/geometry.ts';
import { atan2, cos, sin } from '../math/trig.ts';
import type { ActorKind } from '../sim/actors/actor.ts';
import type { BulletKind } from '../sim/bullets/bullet.ts';
import type { Simulation } from '../sim/simulation.ts';
import type { Program } from './compile.ts';

/** BulletML's direction 0 is up, where the engine's is to the right. */
export const UP_TO_RIGHT = 90;
const STRAIGHT_DOWN = 180;

/** One running of a pattern, as all its bullets know it. It never changes, so copies of a world share it. */
export interface Setting {
  readonly program: Program;
  readonly rank: number;
  /** An actor's id, a kind of actor, or a fixed place. */
  readonly target: number | ActorKind | Point | undefined;
  /** Degrees clockwise from the pattern's own directions to the field's. */
  readonly rotation: number;
  readonly ownerId: number;
  readonly bullet: BulletKind;
  /** For each of the program's labels. */
  readonly kinds: readonly BulletKind[];
  /** All of the above, for the world's hash. */
  digest(): number;
}

/** Into [0, 360). */
export function wrapped(direction: number): number {
  return direction - 360 * Math.floor(direction / 360);
}

/** A vector of the pattern's, as it lies on the field. */
export function onField({ rotation }: Setting, x: number, y: number): Point {
  return { x: x * cos(rotation) - y * sin(rotation), y: x * sin(rotation) + y * cos(rotation) };
}

/** What a script reads and steers: an emitter or a bullet, in BulletML's terms. */
export class Shooter {
  x = 0;
  y = 0;
  direction = STRAIGHT_DOWN;
  speed = 0;
  /** The second velocity, which `<accel>` drives. */
  vx = 0;
  vy = 0;
  vanished = false;

  constructor(readonly setting: Setting) {}

  /** The direction of the target; straight down while there is none. */
  aim(sim: Simulation): number {
    const { target, rotation } = this.setting;
    const isKind = typeof target === 'object' && 'type' in target;
    const place = typeof target === 'number' ? sim.actors.get(target) : isKind ? sim.nearest(target, this) : target;
    return place === undefined ? STRAIGHT_DOWN : wrapped(atan2(place.x - this.x, this.y - place.y) - rotation);
  }
}
