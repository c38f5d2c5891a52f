import { effects, type Fx, palette, ramp, specks } from 'tamaya/browser';

const STARS = 36;

/** A chrysanthemum shell: rings of stars that fly out evenly, slow down and sink. */
export function firework(fx: Fx, radius: number, colour: string): void {
  const drag = 0.055;
  const tint = ramp('#FFF3D6', colour, colour, palette.fire);
  const star = { life: [55, 75], drag, wind: { x: 0, y: 0.2 }, fade: 0.45, grow: 0.5, tint, layer: 'glow' } as const;
  for (const share of [1, 0.72, 0.42]) {
    const count = Math.round(STARS * share);
    for (let i = 0; i < count; i++) {
      const flight = { angle: (360 * (i + share)) / count, speed: radius * drag * share * fx.rng.range(0.95, 1.05) };
      fx.emit(specks.spark, { ...star, ...flight, scale: (0.6 + radius / 110) * share ** 0.5 });
    }
  }
  fx.emit(specks.glow, { life: 50, scale: radius / 9, tint: colour, alpha: 0.2, fade: 1, layer: 'glow' });
  effects.glint(fx, 24, palette.ivory);
}

/** A few seconds of fireworks over a field whose centre is `fx`, for a win. */
export function celebrate(fx: Fx): void {
  const colours = [palette.gold, palette.cyan, palette.green];
  for (let shell = 0; shell < 9; shell++) {
    const place = fx.at((shell % 2 === 0 ? 1 : -1) * fx.x * fx.rng.range(0.2, 0.7), fx.y * fx.rng.range(-0.7, 0.1));
    firework(place.after(24 * shell), fx.rng.range(65, 105), colours[shell % colours.length]);
  }
}
