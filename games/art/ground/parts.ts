import {
  type Enamel,
  enamel,
  outline,
  type Paint,
  type Pen,
  type Placement,
  paint,
  type Sprite,
  specks,
  sprite,
} from 'tamaya/browser';

/** Bare metal on the player's side. */
export const steel: Enamel = { shadow: '#2B3350', body: '#7C89A8', light: '#E4ECF4' };

/** A part of a machine that turns, up to `reach` from its pivot. It is painted pointing right. */
export function part(reach: number, paintPart: Paint, shadow = 4): Sprite {
  return sprite(2 * reach, 2 * reach, paintPart, { facings: 12, shadow });
}

/** A brass cog, 8 in radius. */
export const cog = part(10, (ctx) => {
  paint.plate(ctx, outline.gear(8, 9, 2), enamel.brass, { bevel: 0.6 });
  paint.around(ctx, 5, () => paint.fill(ctx, outline.disc(1, 4.2, 0), enamel.iron.shadow));
});

/** Adds a soft light: to the air, or with `layer: 'shadows'` to the ground. */
export function shine(pen: Pen, radius: number, placement: Placement): void {
  pen.draw(specks.glow, { scale: radius / 16, layer: 'glow', additive: true, ...placement });
}

/** From 1 down to 0 over some ticks after a cue, fast at first: for recoil. */
export function kick(pen: Pen, cue: string, ticks: number): number {
  return Math.max(0, 1 - pen.since(cue) / ticks) ** 2;
}

/** Swells between 0 and 1 every `period` ticks, or rests halfway for a player who wants less motion. */
export function pulse(pen: Pen, period: number): number {
  return pen.calm ? 0.5 : 0.5 + 0.5 * Math.sin((2 * Math.PI * pen.time) / period);
}
