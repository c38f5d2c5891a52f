import type { Point } from '../../index.ts';
import type { Sprite } from './sprite.ts';

/** The layers that a pen can draw on, from the bottom up. Bullets lie below `machines` and below `top`. */
export const LAYERS = ['scenery', 'scars', 'shadows', 'machines', 'explosions', 'glow', 'warnings', 'top'] as const;

/** One of the pen's layers. */
export type Layer = (typeof LAYERS)[number];

/** Where and how something is drawn, relative to the pen. */
export interface Placement {
  x?: number;
  y?: number;
  /** Degrees, clockwise. */
  angle?: number;
  scale?: number;
  /** Stretches it along its own axes. A negative number mirrors it. */
  scaleX?: number;
  scaleY?: number;
  alpha?: number;
  /** A `#rrggbb` colour that a sprite is multiplied by, or that a shape is drawn in. */
  tint?: string;
  /** Whitens a sprite, from 0 to 1. It has no effect when the player has turned flashes off. */
  flash?: number;
  /** Adds its light to what is below instead of covering it. The default is true on the `glow` layer only. */
  additive?: boolean;
  layer?: Layer;
  /** How far its shadow falls, in place of the sprite's own figure. */
  shadow?: number;
  /** For an animation: ticks since it began. The default is the pen's `time`. Parts of a group do not inherit it. */
  time?: number;
}

/** A placement for a plain shape. */
export interface ShapePlacement extends Placement {
  /** Draws only its outline, this wide. */
  stroke?: number;
}

/**
 * Draws one frame. Nothing is kept from frame to frame, so a picture follows from the world alone. For an actor the
 * pen starts at its centre, at its scale, and not turned; otherwise it starts at the field's top left corner.
 */
export interface Pen {
  /** Ticks since the run began, with a fraction between ticks. It runs on after the world has ended. */
  readonly time: number;
  /** The same, but always 0 for a player who wants reduced motion: for scenery and ornaments. */
  readonly calmTime: number;
  /** The player wants reduced motion: keep scenery and ornaments still. */
  readonly calm: boolean;
  /** The player allows flashes. Without them, nothing should blink or flare. */
  readonly flashes: boolean;
  /** Where the pen is in the field. */
  readonly x: number;
  readonly y: number;
  /** The actor's velocity, smoothed over a few ticks: for banking and trailing parts. */
  readonly drift: Point;

  /** Ticks since a cue last concerned this actor (anything, outside an actor), or `Infinity`: for recoil. */
  since(cue: string): number;
  draw(sprite: Sprite, placement?: Placement): void;
  /** Draws parts that move together. They inherit the whole placement. */
  group(placement: Placement, draw: () => void): void;
  /** Repeats a sprite over the whole field, shifted by the placement's `x` and `y`. */
  tile(sprite: Sprite, placement?: Pick<Placement, 'x' | 'y' | 'alpha' | 'tint' | 'additive' | 'layer' | 'time'>): void;
  circle(radius: number, placement?: ShapePlacement): void;
  /** A rectangle about its centre, with `corner` as the radius of its corners. */
  box(width: number, height: number, placement?: ShapePlacement & { corner?: number }): void;
  /** A line with round ends, `stroke` wide. */
  line(from: Point, to: Point, style?: Omit<ShapePlacement, 'x' | 'y' | 'angle'>): void;
}
