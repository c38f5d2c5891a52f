// What the ground machines have in common.
import { type Enamel, type Paint, type Pen, type Placement, type Sprite, specks, sprite } from 'tamaya/browser';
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

/** Adds a soft light: to the air, or with `layer: 'shadows'` to the ground. */
export function shine(pen: Pen, radius: number, placement: Placement): void {
  pen.draw(specks.glow, { scale: radius / 16, layer: 'glow', additive: true, ...placement });
}

/** Swells between 0 and 1 every `period` ticks, or rests halfway for a player who wants less motion. */
export function pulse(pen: Pen, period: number): number {
  return pen.calm ? 0.5 : 0.5 + 0.5 * Math.sin((2 * Math.PI * pen.time) / period);
}
