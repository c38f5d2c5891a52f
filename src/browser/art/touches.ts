// Small touches that bring a drawing to life.
import type { Pen, Placement } from '../stage/pen.ts';
import { specks } from './specks.ts';

/** Falls from 1 at the moment of a shot to 0 some ticks later. Give it `pen.since('fired')`. */
export function recoil(ticksSince: number, ticks = 8): number {
  return Math.max(0, 1 - ticksSince / ticks) ** 2;
}

/** Swells between 0 and 1 every `period` ticks, or rests halfway for a player who wants less motion. */
export function pulse(pen: Pen, period: number): number {
  return 0.5 + 0.5 * Math.sin((2 * Math.PI * pen.calmTime) / period);
}

/** Adds a soft light: to the air, or with `layer: 'shadows'` to the ground. */
export function shine(pen: Pen, radius: number, placement: Placement = {}): void {
  pen.draw(specks.glow, { scale: radius / 16, layer: 'glow', additive: true, ...placement });
}
