// The two ends of a road. Both are painted for a road that runs downwards.
import { type Point, polar } from 'tamaya';
import {
  type Enamel,
  effects,
  enamel,
  type Fx,
  outline,
  type Pen,
  paint,
  palette,
  pulse,
  recoil,
  shine,
  specks,
  sprite,
} from 'tamaya/browser';
import { dirt } from './dirt.ts';
import { BURNT, part, steel } from './fittings.ts';

const CENTRE: Point = { x: 0, y: 0 };
const MASONRY: Enamel = { shadow: '#16203A', body: '#41597A', light: '#93ABC8' };

const pillars = sprite(
  84,
  48,
  (ctx) =>
    paint.mirrored(ctx, 'x', () => {
      paint.plate(ctx, [18, -20, 37, -20, 37, 10, 28, 22, 18, 16], enamel.iron, { bevel: 2.4 });
      paint.plate(ctx, [24, -20, 34, -20, 34, 2, 24, -3], enamel.pewter);
      paint.eye(ctx, 27.5, 9, 2.8);
    }),
  { shadow: 6 },
);

const lintel = sprite(
  48,
  48,
  (ctx) => {
    paint.mirrored(ctx, 'x', () => {
      for (const x of [4.5, 13])
        paint.plate(ctx, [x - 2.8, 2, x + 2.8, 2, x, 12 + x / 3], enamel.brass, { bevel: 0.8 });
    });
    paint.plate(ctx, outline.mirrorX([20, -20, 20, 9, 12, 6, 0, 5]), enamel.iron, { bevel: 1.8 });
    paint.plate(ctx, outline.mirrorX([9, -20, 9, -1, 0, 7]), enamel.pewter);
  },
  { shadow: 6 },
);

const bastions = sprite(
  132,
  64,
  (ctx) => {
    paint.mirrored(ctx, 'x', () => {
      paint.plate(ctx, [0, -4, 52, -4, 62, 6, 62, 28, 0, 28], MASONRY, {
        bevel: 2,
        decorate() {
          for (const x of [46, 54]) paint.seam(ctx, [x, -4, x, 28]);
        },
      });
      paint.plate(ctx, outline.rounded([20, -22, 27, -28, 40, -12, 42, 22, 20, 22], 2), enamel.ivory, {
        bevel: 2,
        lift: 3,
        decorate() {
          paint.line(ctx, [20, -19, 44, -7], enamel.cyan.body, 3);
          paint.seam(ctx, [20, 6, 44, 6]);
        },
      });
      paint.dome(ctx, 35, 13, 1.5, enamel.cyan);
    });
  },
  { shadow: 7 },
);

const housing = sprite(52, 52, (ctx) => {
  paint.plate(ctx, outline.disc(24), enamel.ivory, { bevel: 2 });
  paint.plate(ctx, outline.disc(20), enamel.iron, { bevel: 0.8, lift: 0 });
});

const rotor = part(15, (ctx) => paint.plate(ctx, outline.gear(11.5, 8, 2.4), steel, { bevel: 0.8 }));
const core = sprite(30, 30, (ctx) => paint.eye(ctx, 0, 0, 7, palette.cyan));

/** Where the enemy comes from, and the gate whose core must be kept alight. */
export const gates = {
  sprites: [pillars, bastions],
  /** The sprites of the lintel and the core, for a game that has posts of its own. */
  spans: [lintel, housing, rotor, core],

  /** Draws what stands beside the road. Call it before the actors, so that it hides none of them. */
  drawPosts(pen: Pen, entrance: Point, exit: Point, lives: number): void {
    pen.draw(pillars, { ...entrance, layer: 'machines' });
    pen.draw(bastions, { ...exit, layer: 'machines', tint: lives > 0 ? undefined : BURNT });
  },

  /** Draws what spans the road at the entrance. */
  drawLintel(pen: Pen): void {
    shine(pen, 46, { y: 12, tint: palette.fire, alpha: 0.22 + 0.1 * pulse(pen, 120), layer: 'shadows' });
    pen.draw(lintel, { layer: 'machines' });
  },

  /** Draws what spans the road at the exit. One lamp is lit for each life that is left. */
  drawCore(pen: Pen, lives: number, mostLives: number): void {
    const isAlight = lives > 0;
    pen.group({ layer: 'machines', flash: 0.6 * recoil(pen.since('leak'), 14) }, () => {
      pen.draw(housing, { tint: isAlight ? undefined : BURNT });
      if (!isAlight) return pen.draw(specks.scorch, { scale: 1.3 });
      for (let lamp = 0; lamp < lives; lamp++) {
        const angle = -90 + (360 * lamp) / mostLives;
        pen.box(4.2, 70 / mostLives, { ...polar(CENTRE, angle, 16), angle, corner: 1, tint: palette.cyan });
      }
      pen.draw(rotor, { angle: 0.6 * pen.calmTime });
      pen.draw(core);
      const alpha = (0.2 + 0.12 * pulse(pen, 150)) * (0.4 + (0.6 * lives) / mostLives);
      shine(pen, 90, { tint: palette.cyan, alpha, layer: 'shadows' });
      shine(pen, 22, { tint: palette.cyan, alpha });
    });
  },

  /** An enemy has got through. */
  breach(fx: Fx): void {
    effects.light(fx, 80, palette.ring, 30);
    for (const tick of [0, 7]) effects.ring(fx.after(tick), 90, palette.ring, 28);
    effects.sparks(fx, 16, 7, palette.cyan);
    fx.shake(4);
  },

  fall(fx: Fx): void {
    fx.freeze();
    fx.flash(0.7);
    fx.shake(6);
    effects.explosion(fx, { size: 34, plates: [rotor] });
    for (const [i, x] of [-34, 34, -50, 12].entries()) effects.explosion(fx.at(x, -8).after(14 + 11 * i), { size: 14 });
    dirt.smoulder(fx.after(30), 600);
  },

  /** Fireworks climb from the gate and burst up to the left of it. */
  celebrate(fx: Fx): void {
    for (let i = 0; i < 9; i++) {
      const tint = [palette.cyan, palette.gold, palette.green][i % 3];
      const top = { x: fx.rng.range(-280, 20), y: fx.rng.range(-500, -160) };
      fx.after(16 * i).play(30, (pen, progress) => {
        const flown = progress * (2 - progress);
        shine(pen, 5, { x: top.x * flown, y: top.y * flown, tint });
      });
      const burst = fx.at(top.x, top.y).after(16 * i + 30);
      const falling = { drag: 0.06, wind: { x: 0, y: 0.2 }, layer: 'glow' } as const;
      burst.emit(specks.spark, { ...falling, count: 48, life: [45, 70], speed: [2.4, 4.6], grow: 0.4, tint });
      effects.light(burst, 70, tint, 24);
    }
  },
};
