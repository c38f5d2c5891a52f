import { effects, type Fx, palette, ramp, specks } from 'tamaya/browser';

const COOLING = ramp('#FFE0A0', palette.fire, '#EE8A44', '#6A3A3C');

/** A blast that reaches `radius`. It adds little light, for a whole column may go up at once and must not turn white. */
export function flare(fx: Fx, radius: number): void {
  const unit = radius / 40;
  const billow = { drag: 0.13, speed: [0.8 * unit, 3 * unit], rotation: [-40, 40] } as const;
  const lit = { tint: palette.fire, alpha: 0.3, fade: 1, layer: 'shadows', additive: true } as const;
  fx.emit(specks.glow, { ...lit, life: 18, scale: radius / 10 });
  fx.after(5).emit(specks.smoke, {
    ...billow,
    count: 2,
    life: 55,
    scale: 0.5 * unit,
    grow: 2,
    alpha: 0.35,
    tint: '#4A4660',
  });
  fx.emit(specks.fireball, {
    ...billow,
    count: 5,
    life: [14, 24],
    scale: [0.3 * unit, 0.55 * unit],
    grow: 1.7,
    fade: 0.5,
    tint: COOLING,
  });
  fx.emit(specks.star, { life: 3, scale: unit, tint: '#FFF3D6' });
  effects.ring(fx, radius, palette.fire, 13);
  effects.sparks(fx, 5 * unit, 5);
}
