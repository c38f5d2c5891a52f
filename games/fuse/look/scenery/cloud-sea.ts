// Stage 1: a full moon over a sea of cloud. Shrine gates stand in it, on the way to a pagoda on a crag.
import { lerp, Rng } from 'tamaya';
import { type Ctx, fade, mix, outline, paint, sprite } from 'tamaya/browser';
import { cloudBank } from '../../../art/cloud-sea.ts';
import {
  drawAcross,
  HORIZON,
  LAMP,
  melt,
  rush,
  type Scenery,
  scatter,
  scud,
  softBackdrop,
  stars,
  wash,
} from './depth.ts';

const MOON = { x: 132, y: 104 };
const DARK = '#0B142B';
const RIM = '#3A587C';

const heavens = softBackdrop((ctx) => {
  wash(ctx, -10, HORIZON + 1, '#080E22', '#0E1A38', '#1A3354');
  wash(ctx, HORIZON, 510, '#1A3354', '#101C3A', '#0C152E');
  paint.glow(ctx, MOON.x, MOON.y, 250, '#2A5A78', 0.5);
});

const moon = sprite(
  204,
  204,
  (ctx) => {
    const rng = new Rng(6);
    paint.glow(ctx, 0, 0, 102, '#4A7C9C', 1);
    paint.fill(ctx, outline.disc(78), paint.blend(ctx, [-55, -55, 60, 60], '#324E6C', '#2E4866', '#223A58'));
    ctx.clip();
    for (let sea = 0; sea < 34; sea++) {
      paint.glow(ctx, rng.spread(52) + 8, rng.spread(52) + 6, rng.range(10, 30), '#172C4A', 0.34);
    }
    for (let crater = 0; crater < 44; crater++) {
      const [x, y, radius] = [rng.spread(76), rng.spread(76), 1.2 + 7 * rng.next() ** 4];
      paint.fill(ctx, outline.disc(radius, x + 0.6, y + 0.7), fade('#4C6C8C', 0.3));
      paint.fill(ctx, outline.disc(radius, x, y), fade('#1F3654', 0.42));
    }
    paint.line(ctx, outline.band(78, 78, 150, 300), fade('#5C84A4', 0.4), 2);
  },
  { detail: 0.8 },
);

/** A roof that sweeps up at its eaves. */
function eaves(ctx: Ctx, half: number, y: number, height: number): void {
  const slope = [0.3 * half, y - height, 0.55 * half, y - 0.42 * height, 0.82 * half, y - 2, half, y - 4.5];
  const roof = outline.mirrorX([...slope, 0.9 * half, y + 1, 0.5 * half, y + 2]);
  paint.fill(ctx, roof, paint.blend(ctx, [-half, 0, half, 0], '#24485E', '#14283F', DARK));
  const lit = slope.map((value, i) => (i % 2 === 0 ? -value : value));
  paint.line(ctx, lit, RIM, 0.9);
}

function pine(ctx: Ctx, x: number, y: number, lean: number): void {
  paint.line(ctx, [x, y + 4, x + 4 * lean, y - 8, x + 14 * lean, y - 15], DARK, 1.8);
  for (const [along, up, half] of [[3, 9, 8] as const, [15, 13, 9] as const, [10, 19, 7] as const]) {
    const crown = outline.moved(outline.rounded([-half, 2, 0, -5, half, 2], 4), x + along * lean, y - up);
    paint.fill(ctx, outline.moved(crown, -0.5, -0.8), '#27505E');
    paint.fill(ctx, crown, '#0E2232');
  }
}

const pagoda = sprite(
  170,
  290,
  (ctx) => {
    const rng = new Rng(2);
    for (const [x, top, half] of [[48, 52, 17] as const, [-50, 66, 15] as const, [0, 18, 40] as const]) {
      const side = (way: number): number[][] =>
        [0, 1, 2, 3, 4, 5].map((i) => [x + way * (half + 3.4 * i + rng.spread(3)), top + 24 * i]);
      const left = side(-1);
      const rock = paint.blend(ctx, [x - half - 8, 0, x + half, 0], '#203656', '#121F3C', DARK);
      paint.fill(ctx, [...left, ...side(1).toReversed()].flat(), rock);
      paint.line(ctx, left.flat(), RIM, 0.8);
      for (let crack = 0; crack < half / 3; crack++) {
        const [cx, cy] = [x + rng.spread(0.9 * half), top + rng.range(3, 50)];
        paint.line(ctx, [cx, cy, cx + rng.spread(3), cy + 12, cx + rng.spread(5), cy + 30], fade(DARK, 0.6), 1.1);
      }
      pine(ctx, x + (x > 0 ? 4 : 4 - half), top, x > 0 ? 1 : -1);
    }
    for (let storey = 0; storey < 5; storey++) {
      const [y, half] = [18 - 24 * storey, 18 - 2 * storey];
      paint.fill(ctx, [-half, y, -half, y - 18, half, y - 18, half, y], '#111C36');
      paint.glow(ctx, 0, y - 7, 24, LAMP, 0.2);
      for (const x of [-0.55, 0, 0.55]) {
        paint.fill(ctx, outline.moved(outline.slab(0.36 * half, 7, 0.3), x * half, y - 7), mix(DARK, LAMP, 0.42));
      }
      paint.line(ctx, [-half - 4, y - 3.5, half + 4, y - 3.5], DARK, 1);
      eaves(ctx, 2.05 * half + 2, y - 14, storey === 4 ? 15 : 11);
    }
    paint.line(ctx, [0, -106, 0, -140], '#1B3050', 1.4);
    for (let i = 0; i < 7; i++) paint.line(ctx, [0.3 * i - 3.4, -112 - 3 * i, 3.4 - 0.3 * i, -112 - 3 * i], RIM, 1.1);
    melt(ctx, 80, 136);
  },
  { detail: 0.9 },
);

const gate = sprite(
  96,
  100,
  (ctx) => {
    const lacquer = paint.blend(ctx, [-40, -40, 40, 30], '#54363E', '#35243A', '#1C1830');
    paint.mirrored(ctx, 'x', () => paint.fill(ctx, [21, -34, 26, -34, 31, 50, 24, 50], lacquer));
    paint.fill(ctx, outline.moved(outline.slab(72, 4.5, 0.3), 0, -20), lacquer);
    paint.fill(ctx, outline.moved(outline.slab(5, 13, 0.3), 0, -28), lacquer);
    paint.fill(ctx, outline.mirrorX([0, -37, 24, -38, 41, -41, 39, -35, 22, -32, 0, -31.5]), lacquer);
    paint.fill(ctx, outline.mirrorX([0, -40, 25, -41.5, 46, -46, 43, -40, 24, -37.5, 0, -36.5]), DARK);
    paint.line(ctx, [-46, -46, -25, -41.5, 0, -40, 25, -41.5, 46, -46], RIM, 0.8);
    melt(ctx, 10, 48);
  },
  { detail: 0.8 },
);

const tones = { rim: '#38567C', body: '#1D3254', shadow: '#111D3B' };
/** The cloud between two stages is made of these too. */
export const banks = [4, 5, 6].map((seed) => cloudBank(seed, 22, tones));
const farBank = cloudBank(2, 9, { rim: '#33547A', body: '#1F3859', shadow: '#182E4F' });

export const cloudSea: Scenery = {
  sprites: [heavens, moon, pagoda, gate, banks, farBank],
  draw(pen, time, progress) {
    pen.draw(heavens);
    for (const x of [104, 312]) pen.draw(stars, { x, y: 90 });
    pen.draw(moon, { x: MOON.x, y: MOON.y + 14 - 22 * progress });
    pen.draw(scud, { x: 200 + 70 * Math.sin(time / 1500), y: 128, scaleY: 0.2, tint: '#1A2F52', alpha: 0.85 });
    drawAcross(pen, farBank, { y: HORIZON + 8, scale: 0.8, alpha: 1 }, 420, time / 30);
    pen.draw(pagoda, { x: lerp(290, 336, progress), y: lerp(172, 150, progress), scale: lerp(0.5, 0.95, progress) });
    rush(time / 64, 9, (row) => {
      const { number, y, scale, alpha } = row;
      if (number % 5 === 0) {
        const x = 200 + (number % 10 === 0 ? 128 : -128) * scale;
        pen.draw(gate, { x, y: y - 52 * scale, scale, alpha });
      }
      drawAcross(pen, banks[number % banks.length], row, 430, 200 * scatter(number));
    });
    pen.tile(scud, { y: 2.6 * time, tint: '#3E5C84', alpha: 0.13 });
  },
};
