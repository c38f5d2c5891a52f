// What happens to the ground, and what is left lying on it.
import { polar } from 'tamaya';
import { effects, type Fx, fade, mix, outline, paint, palette, type Sprite, specks, sprite } from 'tamaya/browser';
import { MOONLIGHT } from './stone.ts';

const TOSS_TICKS = 36;
/** Wreckage is dull, so that it is never taken for a live machine. */
const WRECKED = '#5A74A8';
/** Pocks fade by themselves after half a minute. As scars, they would soon crowd out the wrecks. */
const POCK_TICKS = 1800;

const pock = sprite(12, 12, (ctx) => {
  paint.glow(ctx, 0, 0, 6, palette.ink, 0.4);
  paint.around(ctx, 5, (i) => paint.line(ctx, [1, 0, 3 + (i % 3), 0.8], fade(palette.ink, 0.5), 0.4));
  paint.fill(ctx, outline.disc(1.8, 0.4, 0.55), fade(MOONLIGHT, 0.45));
  paint.fill(ctx, outline.disc(1.7), '#0C1426');
});

/** Effects on the ground. */
export const dirt = {
  sprites: [pock],

  /** A ring of dust that rolls out to about `radius`. */
  dust(fx: Fx, radius: number, count: number): void {
    fx.emit(specks.smoke, {
      count,
      life: [22, 40],
      offset: 0.3 * radius,
      speed: [0.03 * radius, 0.08 * radius],
      drag: 0.1,
      wind: { x: 0.16, y: -0.06 },
      scale: [0.14, 0.2 + radius / 150],
      rotation: 0,
      grow: 2.3,
      alpha: 0.42,
      fade: 0.9,
      tint: '#9DC4F0',
    });
  },

  /** A round that was flying at `angle` buries itself. */
  strike(fx: Fx, angle: number): void {
    const flat = { layer: 'scars', rotation: [-25, 25] } as const;
    fx.emit(pock, { ...flat, life: POCK_TICKS, scale: [0.7, 1.15], fade: 0.4 });
    fx.emit(specks.glow, { ...flat, life: 45, scale: 0.2, fade: 1, tint: palette.fire, additive: true });
    fx.emit(specks.spark, {
      count: 3,
      life: [8, 14],
      angle: [angle - 40, angle + 40],
      speed: [1, 2.6],
      drag: 0.12,
      scale: 0.35,
      tint: MOONLIGHT,
    });
    dirt.dust(fx, 13, 4);
    effects.light(fx, 7, palette.fire, 6);
  },

  /** Ripples on water. */
  splash(fx: Fx): void {
    fx.play(40, (pen, progress) => {
      const ripple = { stroke: 0.6, tint: MOONLIGHT, alpha: 0.6 * (1 - progress), layer: 'scars' } as const;
      for (const reach of [7, 12]) pen.circle(reach * Math.sqrt(progress), ripple);
    });
    fx.emit(specks.glow, { count: 4, life: [8, 16], speed: [0.3, 1], scale: 0.1, tint: MOONLIGHT });
  },

  /** Throws a part in an arc, from the angle `facing`. It stays where it falls. */
  toss(fx: Fx, part: Sprite, heading: number, reach: number, facing = heading): void {
    const rest = polar({ x: 0, y: 0 }, heading, reach);
    const spin = fx.rng.pick([-1, 1]) * fx.rng.range(200, 480);
    fx.play(TOSS_TICKS, (pen, progress) => {
      const flown = progress * (2 - progress);
      const height = 4 * progress * (1 - progress);
      pen.draw(part, {
        x: rest.x * flown,
        y: rest.y * flown - 9 * height,
        angle: facing + spin * flown,
        scale: 1 + 0.25 * height - 0.25 * progress,
        alpha: 1 - 0.5 * progress ** 6,
        tint: mix('#FFFFFF', WRECKED, progress ** 3),
        shadow: 12 * height,
        layer: 'machines',
      });
    });
    const fallen = fx.at(rest.x, rest.y).after(TOSS_TICKS - 1);
    fallen.scar(part, { angle: facing + spin, scale: 0.75, tint: WRECKED, alpha: 0.5 });
    dirt.dust(fallen, 10, 3);
  },

  /** A wreck smokes for some ticks. */
  smoulder(fx: Fx, ticks: number): void {
    const rising = { wind: { x: 0.22, y: -0.3 }, speed: [0, 0.15], offset: [0, 7] } as const;
    for (let tick = 0; tick < ticks; tick += 8) {
      const later = fx.after(tick);
      later.emit(specks.smoke, { ...rising, life: 110, scale: 0.3, grow: 3.4, alpha: 0.4, fade: 1, tint: '#6A6684' });
      later.emit(specks.glow, { ...rising, life: [20, 60], scale: [0.1, 0.3], tint: palette.fire, layer: 'glow' });
    }
  },
};
