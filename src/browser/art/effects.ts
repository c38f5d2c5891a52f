import { type Point, polar } from '../../index.ts';
import { ramp } from '../stage/colour.ts';
import type { Fx } from '../stage/fx.ts';
import type { Pen } from '../stage/pen.ts';
import type { Sprite } from '../stage/sprite.ts';
import { palette } from './palette.ts';
import { specks } from './specks.ts';

const HOT = '#FFF3D6';
const COOLING = ramp(HOT, '#FFE0A0', '#FFC070', '#EE8A44', '#6A3A3C', '#2B2638');
const EMBERS = ramp(HOT, palette.fire, '#C9683A');
const CENTRE: Point = { x: 0, y: 0 };
const RUPTURE_TICKS = 120;

/** What `effects.explosion` takes. */
export interface ExplosionOptions {
  /** The radius of what blew up. */
  size: number;
  /** The victim's own plates, which fly apart. */
  plates?: readonly Sprite[];
  /** Leaves a burn on the ground. */
  scar?: boolean;
  /** Carries the smoke away, such as with scenery that scrolls. */
  wind?: Point;
}

/** What `effects.rupture` takes. */
export interface RuptureOptions extends ExplosionOptions {
  /** Draws the dying machine, as `progress` goes from 0 to 1. */
  draw(pen: Pen, progress: number): void;
}

function burn(fx: Fx, size: number, wind: Point | undefined): void {
  const unit = size / 16;
  const cloud = { drag: 0.11, spin: [-1.5, 1.5], rotation: [-40, 40], wind } as const;
  const count = Math.min(16, 4 + Math.round(size / 4));
  // Each ball is a smaller share of a larger blast, which is how the eye judges its size.
  const ball = unit ** 0.75;
  fx.after(5).emit(specks.smoke, {
    ...cloud,
    count,
    life: [40, 65],
    speed: [0.6 * unit, 2.4 * unit],
    scale: [0.5 * ball, 0.8 * ball],
    grow: 2,
    alpha: 0.42,
    fade: 0.8,
    tint: '#4A4660',
  });
  for (const wave of [0, 1]) {
    fx.after(3 * wave).emit(specks.fireball, {
      ...cloud,
      count: count / (1 + wave),
      life: [15 + 3 * unit, 28 + 8 * unit],
      speed: [0.5 * unit, (2.4 - wave) * unit],
      scale: [0.35 * ball, 0.62 * ball],
      grow: 1.7,
      fade: 0.45,
      tint: COOLING,
    });
  }
}

/** Stock effects, to use as they are or to layer. */
export const effects = {
  /** A soft light that dies away. */
  light(fx: Fx, radius: number, tint: string, life = 10): void {
    fx.emit(specks.glow, { life, scale: radius / 16, tint, alpha: 0.8, fade: 1, layer: 'glow' });
  },

  /** A thin ring that races out to `radius`. */
  ring(fx: Fx, radius: number, tint: string = HOT, ticks = 12): void {
    fx.play(ticks, (pen, progress) => {
      const left = 1 - progress;
      const stroke = 0.4 + Math.sqrt(radius) * 0.16 * left * left;
      const reach = radius * (1 - 0.8 * left ** 3);
      pen.draw(specks.wave, { scale: reach / 64, tint, alpha: 0.5 * left * left, layer: 'glow' });
      pen.circle(reach, { stroke, tint, alpha: 0.9 * left * left, layer: 'glow' });
    });
  },

  /** Streaks of light: all round, or within 50 degrees of `angle`. */
  sparks(fx: Fx, count: number, speed: number, tint: string | readonly string[] = EMBERS, angle?: number): void {
    fx.emit(specks.spark, {
      count,
      life: [8 + speed, 12 + 3 * speed],
      angle: angle === undefined ? undefined : [angle - 50, angle + 50],
      speed: [0.35 * speed, speed],
      drag: 0.09,
      scale: [0.5, 0.7 + speed / 16],
      grow: 0.4,
      tint,
      layer: 'glow',
    });
  },

  /** A glint that swells and goes: for a pickup, a graze or a cancelled bullet. */
  glint(fx: Fx, radius: number, tint: string): void {
    fx.emit(specks.star, { life: 16, scale: radius / 16, grow: 0.2, rotation: 0, spin: 4, tint, layer: 'glow' });
  },

  /** A bullet that was flying at `angle` strikes something. */
  impact(fx: Fx, angle: number, tint: string = palette.fire): void {
    effects.light(fx, 11, tint, 6);
    fx.emit(specks.star, { life: 4, scale: 0.45, tint: HOT, layer: 'glow' });
    effects.sparks(fx, 3, 3.5, tint, angle + 180);
  },

  /** The flame of a gun that fires at `angle`. */
  muzzle(fx: Fx, angle: number, size = 12, tint: string = palette.fire): void {
    fx.emit(specks.flame, { life: 4, angle, scale: size / 20, grow: 1.3, tint, layer: 'glow' });
    effects.light(fx, size, tint, 5);
  },

  /** A flash, a shock ring, cooling fireballs, sparks, flying plates, smoke and light on the ground. */
  explosion(fx: Fx, { size, plates = [], scar = false, wind }: ExplosionOptions): void {
    const unit = size / 16;
    const force = Math.sqrt(unit);
    const lit = { tint: palette.fire, fade: 1, additive: true } as const;
    fx.emit(specks.glow, { ...lit, life: 28 * force, scale: 4 * unit, alpha: 0.35, layer: 'shadows' });
    burn(fx, size, wind);
    const thrown = { drag: 0.045, spin: [-12, 12], fade: 0.35, grow: 0.6, wind } as const;
    const speed = [1.5 * force, 3.2 * force] as const;
    fx.emit(specks.shard, { ...thrown, count: 4 * unit, life: [25, 45], speed, scale: [0.5, 1] });
    for (const [i, plate] of plates.entries()) {
      const angle = (360 * (i + fx.rng.next())) / plates.length;
      const life = [34 * force, 48 * force] as const;
      fx.emit(plate, { ...thrown, life, angle, speed, offset: size / 3, rotation: 0, tint: '#B9A9A6' });
    }
    fx.emit(specks.glow, { ...lit, life: 14 * force, scale: 2 * unit, alpha: 0.5, layer: 'glow' });
    fx.play(3, (pen) => {
      if (pen.flashes) pen.draw(specks.star, { scale: 2.4 * force, tint: HOT, layer: 'glow' });
    });
    effects.ring(fx, 2.8 * size, HOT, 12 * force);
    effects.sparks(fx, 10 * unit, 6.5 * force);
    if (scar) fx.scar(specks.scorch, { scale: 1.2 * unit, angle: fx.rng.range(0, 360), alpha: 0.7 });
  },

  /** A boss's end: two seconds of bursts and escaping light, and then a big bang, whose moment it returns. */
  rupture(fx: Fx, { draw, ...blast }: RuptureOptions): Fx {
    const { size, wind } = blast;
    const rays = Array.from({ length: 9 }, (_, i) => 160 * i + fx.rng.spread(15));
    fx.freeze();
    fx.flash(0.4);
    fx.play(RUPTURE_TICKS, (pen, progress) => {
      const tremble = pen.calm ? CENTRE : polar(CENTRE, 137.5 * pen.time, 0.5 + 2 * progress);
      pen.group({ ...tremble, layer: 'machines', flash: 0.55 * progress ** 4 }, () => draw(pen, progress));
      pen.group({ layer: 'glow', tint: '#FFB067', alpha: 0.6 }, () => {
        pen.draw(specks.glow, { scale: (size / 10) * progress, alpha: progress });
        for (const [i, angle] of rays.entries()) {
          const open = Math.min(1, 8 * (progress - i / 11));
          const reach = (size / 8) * open * (0.7 + 0.15 * (i % 3));
          if (open > 0) pen.draw(specks.flame, { angle: angle + 14 * progress, scaleX: reach, scaleY: 0.5 + progress });
        }
      });
    });
    for (let tick = 0; tick < RUPTURE_TICKS - 8; tick += 12 - tick / 18) {
      const { x, y } = polar(CENTRE, fx.rng.range(0, 360), size * fx.rng.range(0.3, 1));
      effects.explosion(fx.at(x, y).after(tick), { size: fx.rng.range(7, 13), wind });
      fx.after(tick).shake(1.5 + tick / 60);
    }
    const bang = fx.after(RUPTURE_TICKS);
    effects.explosion(bang, { ...blast, size: 1.15 * size });
    effects.ring(bang.after(5), 7 * size, palette.fire, 50);
    bang.emit(specks.glow, {
      count: 50,
      life: [50, 110],
      speed: [1, 8],
      drag: 0.035,
      scale: [0.1, 0.25],
      tint: EMBERS,
    });
    bang.flash(1);
    for (const tick of [0, 6, 12, 18]) bang.after(tick).shake(6 - tick / 8);
    return bang;
  },
};
