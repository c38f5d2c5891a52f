// The plates of the boss, a clockwork moth. Its centre is (0, 0), and it faces down.
import { type Enamel, enamel, fade, mix, outline, type Paint, paint, palette, sprite } from 'tamaya/browser';
import { cog, pair, vents } from '../../art/parts.ts';

const { pewter, brass, iron } = enamel;
const plum: Enamel = { shadow: '#211A3A', body: '#574A7A', light: '#A595C4' };
const bronze: Enamel = { shadow: '#33211A', body: '#7D5A38', light: '#C9A56C' };
const ember: Enamel = { shadow: '#E07A34', body: '#FFC98A', light: '#FFF3D6' };
const HIGH = 20;

export const largeCog = cog(17, 14);
export const smallCog = cog(10, 9, pewter);

/** The toothed ring that everything else is hung on. It is as large as the shape that collides. */
export const wheel = sprite(
  120,
  120,
  (ctx) => {
    paint.plate(ctx, outline.gear(58, 40, 3.5), bronze, { bevel: 0.9 });
    paint.around(ctx, 40, (i) => paint.seam(ctx, [i % 5 === 0 ? 48 : 50.5, 0, 52.5, 0]));
    paint.fill(ctx, outline.disc(47), palette.ink);
    paint.glow(ctx, 0, 0, 62, '#B4562C', 0.9);
    paint.around(ctx, 10, () => {
      paint.plate(ctx, outline.mirrorY([47, 4.5, 40, 2, 18, 3]), iron, { bevel: 0.9 });
      paint.dome(ctx, 44, 0, 1.1);
    });
  },
  { shadow: HIGH, facings: 4 },
);

function feather(length: number, half: number, finish: Enamel): Paint {
  return (ctx) => {
    const blade = outline.mirrorY([length, 0, 0.72 * length, half, 0.3 * length, 0.6 * half, 0, 2]);
    paint.plate(ctx, outline.rounded(blade, 2), finish, {
      bevel: 1.4,
      decorate() {
        const tip = outline.mirrorY([length, 0, length, half, 0.72 * length, half, 0.79 * length, 0]);
        paint.fill(ctx, tip, paint.blend(ctx, [0.75 * length, 0, length, 0], brass.body, brass.light));
        for (const at of [0.36, 0.48]) paint.seam(ctx, [at * length + 6, -half, at * length, 0, at * length + 6, half]);
      },
    });
    paint.plate(ctx, outline.mirrorY([0.62 * length, 0, 0.5 * length, 1.3, 0, 1.6]), brass, { bevel: 0.6 });
    const slit = outline.mirrorY([0.76 * length, 0, 0.67 * length, 0.3 * half, 0.54 * length, 0]);
    paint.plate(ctx, slit, ember, { bevel: 0.7, lift: 0 });
    paint.glow(ctx, 0.66 * length, 0, 0.9 * half, palette.fire, 0.45);
  };
}

export const longFeather = sprite(76, 22, feather(72, 9, pewter), { pivot: [2, 11], facings: 8, shadow: HIGH });
export const shortFeather = sprite(60, 18, feather(56, 7, plum), { pivot: [2, 9], facings: 8, shadow: HIGH });

/** The wing cases, which the first break blows off. */
export const cases = pair(
  58,
  112,
  (ctx) => {
    paint.plate(ctx, outline.rounded([26, 8, 60, 2, 61, 26, 44, 52, 40, 34, 25, 26], 3), plum, {
      bevel: 2,
      decorate: () => paint.line(ctx, [62, 25, 44, 54], brass.body, 8),
    });
    paint.plate(ctx, outline.rounded([28, -14, 64, -22, 68, 2, 56, 28, 50, 16, 28, 12], 3), pewter, {
      bevel: 2.2,
      lift: 2.5,
      decorate: () => vents(ctx, 49, 3, 11, 3),
    });
    const shoulder = [17, -34, 30, -50, 46, -47, 66, -52, 63, -22, 50, -2, 30, -8];
    paint.plate(ctx, outline.rounded(shoulder, 3), pewter, {
      bevel: 2.6,
      lift: 3,
      decorate() {
        paint.line(ctx, [67, -54, 63, -22, 49, 0], palette.ink, 11.5);
        paint.line(ctx, [67, -54, 63, -22, 49, 0], brass.body, 10);
        paint.seam(ctx, [22, -44, 36, -32, 30, -8]);
        paint.seam(ctx, [46, -48, 43, -34]);
      },
    });
    paint.plate(ctx, outline.disc(9, 43, -27), brass, { bevel: 1.3 });
    paint.eye(ctx, 43, -27, 4.4);
    for (const [x, y] of [[31, -43] as const, [55, -41] as const, [46, 27] as const]) paint.dome(ctx, x, y, 1.4);
  },
  { pivot: [-13, 56], shadow: HIGH },
);

/** The collar, which the second break blows off. */
export const collars = pair(
  38,
  76,
  (ctx) => {
    for (const [from, to] of [[18, 62] as const, [-26, 22] as const, [-72, -22] as const]) {
      paint.plate(ctx, outline.rounded(outline.band(21, from < -30 ? 38 : 35, from, to), 1), pewter, {
        bevel: 1.8,
        lift: 2.2,
        decorate: () => paint.fill(ctx, outline.band(27, 29.5, from, to), mix(plum.body, palette.ink, 0.25)),
      });
    }
  },
  { pivot: [0, 39] },
);

export const feelers = pair(
  36,
  44,
  (ctx) => {
    for (let barb = 0; barb < 5; barb++) {
      const [x, y] = [3 + 3.6 * barb, -12 - 4.6 * barb];
      paint.plate(ctx, [x, y - 2, x + 13 - barb, y + 1, x, y + 2], brass, { bevel: 0.5, lift: 0.5 });
    }
    paint.plate(ctx, outline.rounded([-2.5, 0, 0, -15, 12, -31, 27, -39, 14, -27, 4, -13, 2.5, 0], 5), brass, {
      bevel: 0.9,
    });
  },
  { pivot: [5, 41] },
);

export const jaws = pair(
  24,
  44,
  (ctx) => {
    paint.plate(ctx, outline.rounded([-4, -3, 6, -4, 13, 12, 8, 28, -5, 38, 1, 24, -3, 20, 1, 12], 1.5), pewter, {
      bevel: 1.6,
      decorate: () => paint.fill(ctx, [-8, 22, 16, 17, 16, 40, -8, 40], brass.body),
    });
    paint.dome(ctx, 2, 2, 2.6);
  },
  { pivot: [8, 5], shadow: HIGH },
);

export const cannon = sprite(22, 44, (ctx) => {
  for (const x of [-5, 5, 0]) {
    const length = x === 0 ? 38 : 30;
    paint.plate(ctx, outline.moved(outline.slab(4.6, length, 0.6), x, 0), iron);
    paint.plate(ctx, outline.moved(outline.slab(5.8, 4, 0.7), x, length / 2 - 2), brass, { bevel: 0.7 });
  }
  paint.plate(ctx, outline.mirrorX([9, -20, 9, -4, 4, 4]), plum, {
    bevel: 1.5,
    decorate: () => vents(ctx, -3, -6, 6, 3),
  });
});

export const head = sprite(56, 84, (ctx) => {
  paint.plate(ctx, outline.rounded(outline.mirrorX([0, -41, 6, -33, 12, -35, 10, -16]), 1), plum, { bevel: 1.6 });
  paint.plate(ctx, outline.mirrorX([0, -34, 3, -27, 0, -20]), brass, { bevel: 1 });
  paint.plate(ctx, outline.disc(23), brass, { bevel: 2, lift: 3 });
  paint.around(ctx, 12, () => paint.dome(ctx, 19.4, 0, 0.8, pewter));
  paint.plate(ctx, outline.disc(17), iron, { bevel: 1, lift: 0 });
  paint.fill(ctx, outline.disc(15), palette.ink);
});

export const lens = sprite(44, 44, (ctx) => {
  paint.eye(ctx, 0, 0, 11.5, '#FF9A4A');
  paint.around(ctx, 18, () => paint.line(ctx, [6, 0, 11, 0], fade('#7A2E14', 0.4), 0.5));
  paint.fill(ctx, outline.rounded([0, -8.5, 2.8, 0, 0, 8.5, -2.8, 0], 3), '#2A0F14');
});

/** One of six leaves of the iris. */
export const irisLeaf = sprite(
  20,
  20,
  (ctx) => paint.plate(ctx, [...outline.band(15, 15, -34, 34).slice(0, 26), 7, -2], iron, { bevel: 0.6 }),
  { pivot: [2, 10] },
);

/** The honeycomb that shots glance off. */
export const shield = sprite(168, 168, (ctx) => {
  const skin = ctx.createRadialGradient(0, 0, 30, 0, 0, 82);
  for (const [at, alpha] of [[0, 0.03] as const, [0.7, 0.2] as const, [0.97, 0.75] as const, [1, 0] as const]) {
    skin.addColorStop(at, fade(palette.ivory, alpha));
  }
  ctx.globalAlpha = 0.45;
  paint.fill(ctx, outline.disc(82), skin);
  ctx.globalAlpha = 1;
  ctx.clip();
  for (let column = -5; column <= 5; column++) {
    for (let row = -5; row <= 5; row++) {
      const cell = outline.moved(outline.polygon(11, 6), 18 * column, 20.8 * (row + (column % 2) / 2));
      paint.line(ctx, [...cell, cell[0], cell[1]], skin, 1);
    }
  }
});
