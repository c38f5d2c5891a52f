// What the ground machines have in common.
import { type Enamel, type Paint, type Sprite, sprite } from 'tamaya/browser';
import { cog } from '../parts.ts';

/** Bare metal on the player's side. */
export const steel: Enamel = { shadow: '#2B3350', body: '#7C89A8', light: '#E4ECF4' };

/** The enemy's armour. It is paler than pewter, because the ground is lighter than the sky. */
export const chitin: Enamel = { shadow: '#4A4260', body: '#B3A6B0', light: '#F4E9DE' };

/** The tint of a machine that has burnt out. */
export const BURNT = '#77708A';

/** A part of a machine that turns, up to `reach` from its pivot. It is painted pointing right. */
export function part(reach: number, paintPart: Paint, shadow = 4): Sprite {
  return sprite(2 * reach, 2 * reach, paintPart, { facings: 8, shadow });
}

/** The wheel that drives every enemy. */
export const mainspring = cog(7.5, 9);
