// One large, slow thing for each map. They are dimmer than any machine, so that none is taken for a target.
import { type Point, polar, sin } from 'tamaya';
import { type Ctx, type Enamel, fade, mix, outline, paint, palette, shine, specks, sprite } from 'tamaya/browser';
import { flagstone, MOONLIGHT } from '../../../art/ground/stone.ts';
import { block, crystal } from '../workshop.ts';
import type { Landmark } from './site.ts';
import { blocks } from './wilds.ts';

const CENTRE: Point = { x: 0, y: 0 };
const STONE: Enamel = { shadow: '#141C34', body: '#3C4E70', light: '#8298BA' };
const BRONZE: Enamel = { shadow: '#241C22', body: '#6A5440', light: '#B89C6C' };
const TIMBER: Enamel = { shadow: '#1E1620', body: '#5A4238', light: '#9A7C60' };
const PATINA: Enamel = { shadow: '#0F2634', body: '#2C6470', light: '#78B0B4' };
const QUARTZ: Enamel = { shadow: '#2A2A66', body: '#6A6CB8', light: '#C0C8F4' };

/** A round plinth of radial stones, and its shadow. */
function plinth(ctx: Ctx, radius: number, stone: Enamel = STONE): void {
  paint.glow(ctx, 6, 9, 1.45 * radius, palette.ink, 0.95);
  paint.fill(ctx, outline.disc(radius, 0.5, 4), stone.shadow);
  paint.plate(ctx, outline.disc(radius), stone, { bevel: 1.6, lift: 3 });
  paint.around(ctx, 18, () => paint.line(ctx, [radius - 7, 0, radius, 0], fade(palette.ink, 0.45), 0.6));
  paint.line(ctx, outline.band(radius - 7, radius - 7, 0, 360), fade(palette.ink, 0.4), 0.6);
}

const SHADOW = { tint: palette.ink, alpha: 0.35 };

const sails = sprite(88, 88, (ctx) => {
  paint.around(ctx, 4, () => {
    paint.fill(ctx, [11, 1, 42, 1, 42, 13, 11, 9], '#8390AEE0');
    for (let x = 11; x < 43; x += 5.16) paint.line(ctx, [x, 0, x, 9 + (x - 11) / 7.7], TIMBER.shadow, 0.7);
    paint.line(ctx, [11, 5, 42, 7], TIMBER.shadow, 0.5);
    block(ctx, [21.5, 0, 43, 2.4], TIMBER, 0.5);
  });
  paint.dome(ctx, 0, 0, 4, BRONZE);
});

export const windmill: Landmark = {
  sprites: [sails],
  paint(ctx) {
    plinth(ctx, 27);
    paint.plate(ctx, outline.polygon(19, 8), PATINA, { bevel: 14, lift: 4 });
    paint.glow(ctx, 6, 30, 16, palette.fire, 0.4);
    paint.fill(ctx, outline.moved(outline.slab(6, 4), 5, 28.5), '#E0A45E');
  },
  draw(pen, time) {
    pen.draw(sails, { ...SHADOW, x: 5, y: 7, angle: 20 + 0.3 * time });
    pen.draw(sails, { y: -2, angle: 20 + 0.3 * time });
  },
};

export const fountain: Landmark = {
  sprites: [],
  paint(ctx) {
    plinth(ctx, 35, { shadow: '#1C1834', body: '#544A78', light: '#9C92BE' });
    paint.fill(ctx, outline.disc(28), palette.ink);
    paint.fill(ctx, outline.disc(26.5, 0.8, 1.2), paint.blend(ctx, [-20, -20, 20, 20], '#0F2440', '#24587A'));
    paint.around(ctx, 4, () => block(ctx, [29, 0, 11, 7], BRONZE, 1.4));
    paint.plate(ctx, outline.gear(12, 8, 2), BRONZE, { lift: 3 });
    paint.fill(ctx, outline.disc(8), '#24587A');
    paint.dome(ctx, 0, 0, 3.4, BRONZE);
  },
  draw(pen, time) {
    for (const ring of [0, 1, 2]) {
      const age = (time / 140 + ring / 3) % 1;
      pen.circle(12 + 14 * age, { stroke: 0.8, tint: MOONLIGHT, alpha: 0.5 * (1 - age) });
    }
    for (let drop = 0; drop < 24; drop++) {
      const age = (time / 50 + drop * 0.382) % 1;
      const { x, y } = polar(CENTRE, 45 * drop, 20 * age);
      pen.circle(1.1, { x, y: y - 30 * age * (1 - age), tint: '#A9CCE8', alpha: 0.8 - 0.6 * age });
    }
    shine(pen, 40, { tint: '#4F9FD0', alpha: 0.16, layer: 'scenery' });
  },
};

const jib = sprite(
  76,
  22,
  (ctx) => {
    for (let x = 4; x < 44; x += 8)
      paint.line(ctx, [x, -4 + x / 20, x + 4, 4 - x / 20, x + 8, -4 + x / 20], TIMBER.light, 0.9);
    paint.mirrored(ctx, 'y', () => paint.plate(ctx, [-16, 4, 47, 0.6, 47, 2.8, -16, 6.4], TIMBER, { bevel: 0.5 }));
    block(ctx, [-17, 0, 12, 17], STONE, 1.2);
    paint.plate(ctx, outline.gear(7, 10, 1.4), BRONZE, { bevel: 0.7 });
    paint.eye(ctx, 0, 0, 2, '#E0A45E');
    paint.dome(ctx, 47, 0, 2.4, BRONZE);
  },
  { pivot: [25, 11] },
);

const load = sprite(16, 14, (ctx) => {
  flagstone(ctx, outline.slab(13, 10), '#6E6264', 0);
  paint.line(ctx, [-6, -5, 6, 5, 0, 0, -6, 5, 6, -5], TIMBER.shadow, 0.7);
});

export const crane: Landmark = {
  sprites: [jib, load],
  paint(ctx, rng) {
    for (const [radius, tone] of [
      [37, '#3A2C2C'],
      [31, '#2A2026'],
      [25, '#1B151E'],
      [18, '#101A2C'],
    ] as const) {
      flagstone(ctx, outline.moved(outline.slab(2 * radius, 2 * radius, 0.4 * radius), 0, (37 - radius) / 6), tone, 0);
    }
    blocks(ctx, rng, { x: -26, y: 27 }, 10, '#5A4C4C');
    paint.at(ctx, { x: 19, y: 17 }, 0, () => plinth(ctx, 15, TIMBER));
  },
  draw(pen, time) {
    const [foot, angle] = [{ x: 19, y: 17 }, 218 + 30 * sin(0.3 * time)];
    const hook = polar(foot, angle, 46);
    pen.draw(jib, { ...SHADOW, x: foot.x + 6, y: foot.y + 9, angle });
    pen.draw(load, { x: hook.x + 1, y: hook.y + 4, angle: 14 * sin(1.3 * time) });
    pen.draw(jib, { ...foot, angle });
  },
};

const hoop = sprite(60, 60, (ctx) => {
  paint.plate(ctx, outline.band(24, 28, 0, 359), BRONZE, { bevel: 0.8 });
  paint.around(ctx, 24, () => paint.line(ctx, [25.2, 0, 26.8, 0], BRONZE.shadow, 0.6));
  paint.dome(ctx, 26, 0, 3, PATINA);
});

export const armillary: Landmark = {
  sprites: [hoop],
  paint(ctx) {
    plinth(ctx, 35, PATINA);
    paint.fill(ctx, outline.disc(27), '#0E2232');
    paint.around(ctx, 8, (ray) => paint.fill(ctx, [0, 3, ray % 2 ? 17 : 26, 0, 0, -3], fade(BRONZE.body, 0.55)));
    paint.eye(ctx, 0, 0, 5, '#8FD8C4');
  },
  draw(pen, time) {
    for (const [ring, scale] of [0.6, 0.8, 1].entries()) {
      const tumble = { angle: 60 * ring + 0.1 * time, scale, scaleY: 0.62 + 0.36 * sin(0.5 * time + 130 * ring) };
      pen.group(tumble, () => pen.draw(hoop, { angle: (0.7 - 0.5 * ring) * time }));
    }
    shine(pen, 44, { tint: '#8FD8C4', alpha: 0.16, layer: 'scenery' });
  },
};

const SPECTRUM = ['#6A7CFF', '#4FC8F0', '#7CF2B0', '#F0D27A', '#E08AC8'];

export const greatPrism: Landmark = {
  sprites: [],
  paint(ctx, rng) {
    plinth(ctx, 33);
    for (const [count, length] of [
      [9, 31],
      [6, 22],
    ]) {
      paint.around(ctx, count, () => {
        ctx.rotate(rng.spread(0.2));
        crystal(ctx, [1, 0, length * rng.range(0.8, 1.1), 5.4], QUARTZ);
      });
    }
    paint.plate(
      ctx,
      outline.polygon(10, 6),
      { ...QUARTZ, body: mix(QUARTZ.body, QUARTZ.light, 0.4) },
      { bevel: 5, lift: 3 },
    );
  },
  draw(pen, time) {
    for (const [band, tint] of SPECTRUM.entries()) {
      const angle = -62 + 7 * band + 16 * sin(0.25 * time);
      pen.draw(specks.flame, { angle, scaleX: 9, scaleY: 2.2, tint, alpha: 0.13, additive: true });
    }
    shine(pen, 46, { tint: QUARTZ.body, alpha: 0.3 + 0.1 * sin(time), layer: 'scenery' });
  },
};

export const beacon: Landmark = {
  sprites: [],
  paint(ctx) {
    paint.glow(ctx, 8, 10, 56, palette.ink, 0.95);
    paint.plate(ctx, outline.slab(60, 60, 4), STONE, { bevel: 2, lift: 3 });
    paint.fill(ctx, outline.slab(48, 48), '#1C2238');
    ctx.rotate(Math.PI / 4);
    paint.around(ctx, 4, () => {
      paint.plate(ctx, outline.moved(outline.gear(11, 8, 2), 38, 0), STONE, { lift: 2 });
      paint.fill(ctx, outline.disc(6, 38, 0), STONE.shadow);
    });
    paint.plate(ctx, outline.gear(19, 12, 2.6), STONE, { bevel: 1.4, lift: 4 });
    paint.plate(ctx, outline.disc(10), BRONZE);
    paint.fill(ctx, outline.disc(7.5), '#3A1A14');
  },
  draw(pen, time) {
    shine(pen, 80, { tint: palette.fire, alpha: 0.2 + 0.03 * sin(7 * time), layer: 'scenery' });
    for (let tongue = 0; tongue < 7; tongue++) {
      const age = (time / 46 + tongue / 7) % 1;
      const place = { x: 3 * sin(140 * tongue) + 7 * age * age, y: -17 * age, angle: 51 * tongue };
      const alpha = Math.min(5 * age, 1 - age);
      pen.draw(specks.fireball, { ...place, scale: 0.5 - 0.3 * age, alpha, tint: '#E88A3C', additive: true });
    }
  },
};
