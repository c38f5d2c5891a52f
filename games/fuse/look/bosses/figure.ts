import { clamp } from 'tamaya';
import type { Pen, Sprite, Sprites } from 'tamaya/browser';
import type { Handed } from '../../../art/parts.ts';

/** How far a boss's shadow falls. */
export const HIGH = { shadow: 22 };

/** How a boss holds itself. */
export interface Stance {
  /** Which attack it is in, from 0. */
  readonly form: number;
  /** The same, but it slides up from the form before while the boss unfolds. */
  readonly unfolded: number;
  /** Falls from 1 to 0 after a shot. */
  readonly kick: number;
  /** The direction of the ship. */
  readonly gaze: number;
}

/** How one boss looks. It faces down. */
export interface Figure {
  readonly sprites: Sprites;
  /** The armour that each break blows off, in order. */
  readonly armour: readonly (readonly Handed[])[];
  /** What flies off at its end. */
  readonly plates: readonly Sprite[];
  draw(pen: Pen, stance: Stance): void;
}

/** How far, from 0 to 1, a boss has unfolded into a form. */
export function into({ unfolded }: Stance, form: number): number {
  return clamp(unfolded - form + 1, 0, 1);
}
