import type { Point, Rng } from '../../index.ts';
import type { Layer, Pen, Placement } from './pen.ts';
import type { Sprite } from './sprite.ts';

/** A number, or a range from which each particle picks its own. */
export type Spread = number | readonly [low: number, high: number];

/** A spray of particles. */
export interface Particles {
  /** The default is 1. */
  count?: number;
  /** Ticks that each lasts. */
  life: Spread;
  /** The direction of flight. The default is any. */
  angle?: Spread;
  /** Pixels a tick at the start. */
  speed?: Spread;
  /** The share of its speed that it loses in a tick. */
  drag?: number;
  /** How far out along its direction it starts. */
  offset?: Spread;
  /** A steady velocity on top, such as wind. */
  wind?: Point;
  scale?: Spread;
  /** Its size at the end, as a multiple of its first. */
  grow?: number;
  /** Its first rotation. By default it points where it flies. */
  rotation?: Spread;
  /** Degrees a tick. */
  spin?: Spread;
  alpha?: number;
  /** The last share of its life, over which it fades out. The default is 0.6. */
  fade?: number;
  /** A colour, or a `ramp` that it runs through. */
  tint?: string | readonly string[];
  /** The default is `explosions`. */
  layer?: Layer;
  additive?: boolean;
}

/** Starts effects at one place and time. They run by ticks and never touch the world. */
export interface Fx extends Point {
  /** Random numbers that belong to the picture. */
  readonly rng: Rng;
  /** The same, moved by (x, y). */
  at(x: number, y: number): Fx;
  /** The same, at a place in the field. */
  to(place: Point): Fx;
  /** The same, some ticks later. */
  after(ticks: number): Fx;
  emit(sprite: Sprite, particles: Particles): void;
  /** Draws in every frame for some ticks, with `progress` going from 0 to 1. The pen starts here, on `explosions`. */
  play(ticks: number, draw: (pen: Pen, progress: number) => void): void;
  /** Leaves a mark on the ground for the rest of the run. When there are very many, the oldest fade. */
  scar(sprite: Sprite, placement?: Placement): void;
  /** Shakes the field by up to 6 pixels, if the player allows it. */
  shake(pixels: number): void;
  /** Lights up the whole field, from 0 to 1, if the player allows it, and never more than three times a second. */
  flash(strength: number): void;
  /** Asks for hit-stop at once: the game holds still for some frames. Keep it for deaths and boss breaks. */
  freeze(frames?: number): void;
}
