import type { Pen, Sprite, Sprites } from 'tamaya/browser';
import type { Enemy } from '../../rules/index.ts';

/** How one kind of enemy looks. Each is painted facing down. */
export interface Machine {
  /** What flies off when it is destroyed. */
  readonly plates: readonly Sprite[];
  readonly sprites: Sprites;
  /** `kick` falls from 1 to 0 after a shot. */
  draw(pen: Pen, enemy: Enemy, kick: number): void;
}
