// The Lighthouse, a lamp on a flying tower. It loses its roof, its tower and its hulls, and opens a ring of mirrors.
import { cos, lerp, polar, sin } from 'tamaya';
import { fade, outline, type Pen, paint, palette, specks, sprite } from 'tamaya/browser';
import { cog, pair, vents } from '../../../art/parts.ts';
import {
  block,
  bone,
  brass,
  bronze,
  CENTRE,
  drawExhaust,
  drawHeat,
  drawPair,
  ember,
  iron,
  pewter,
  pierce,
  propeller,
  SIDES,
  trimmed,
  verdigris,
} from '../workshop.ts';
import { type Figure, HIGH, into, type Stance } from './figure.ts';

const MIRRORS = 10;

const roof = pair(
  42,
  58,
  (ctx) => {
    paint.plate(ctx, [0, -76, 2.4, -64, 1.4, -58, 5, -52, 0, -50], brass, { bevel: 0.8 });
    paint.plate(ctx, [0, -56, 12, -53, 22, -45, 27, -35, 38, -28, 36, -24, 0, -24], verdigris, {
      bevel: 1.3,
      lift: 3,
      decorate() {
        for (const x of [7, 17, 27]) paint.seam(ctx, [0.2 * x, -56, 0.72 * x, -45, x, -25]);
        paint.line(ctx, [-2, -25.5, 40, -25.5], brass.body, 4);
      },
    });
  },
  { ...HIGH, pivot: [1, 78] },
);

const tower = pair(
  34,
  58,
  (ctx) => {
    paint.plate(ctx, [0, 26, 24, 26, 22, 36, 15, 68, 0, 80], bone, {
      bevel: 1.3,
      decorate() {
        for (const y of [38, 56]) paint.fill(ctx, [-1, y + 6, 30, y - 4, 30, y + 5, -1, y + 15], verdigris.body);
        for (let y = 32; y < 76; y += 4.5) paint.line(ctx, [0, y, 26, y], fade(palette.ink, 0.2), 0.4);
      },
    });
    for (const [x, y] of [[12, 38] as const, [8, 56] as const]) paint.eye(ctx, x, y, 1.7);
  },
  { ...HIGH, pivot: [1, -24] },
);

const hulls = pair(
  62,
  92,
  (ctx) => {
    paint.plate(ctx, [26, 14, 60, -2, 60, 12, 26, 26], iron, {
      decorate: () => paint.seam(ctx, [32, 22, 38, 9, 44, 18, 50, 4]),
    });
    block(ctx, 66, -30, 9, 16, iron);
    block(ctx, 66, -38, 12, 4, brass);
    trimmed(ctx, outline.rounded([52, -24, 66, -29, 80, -24, 83, 12, 66, 48, 49, 12], 7), verdigris);
    paint.plate(ctx, outline.rounded([58, 12, 74, 12, 66, 36], 2), bone, { decorate: () => vents(ctx, 62, 16, 8, 3) });
    paint.fill(ctx, outline.disc(12.5, 66, -7), palette.ink);
  },
  { ...HIGH, pivot: [-24, 42] },
);

const gallery = sprite(
  84,
  22,
  (ctx) => {
    for (let x = -36; x <= 36; x += 6) paint.line(ctx, [x, -7, x, 2], brass.body, 0.9);
    block(ctx, 0, -7, 77, 2.2, brass);
    paint.plate(ctx, outline.mirrorX([40, 0, 40, 4, 27, 10]), pewter, { bevel: 1.3 });
  },
  HIGH,
);

/** A stepped lens, which makes rings of the flame behind it. */
const lens = sprite(
  64,
  64,
  (ctx) => {
    paint.plate(ctx, outline.polygon(30, 8), brass, { bevel: 1.8 });
    paint.fill(ctx, outline.disc(25.5), palette.ink);
    for (const radius of [24, 19.5, 15, 10.5]) {
      const step = ctx.createRadialGradient(0, 0, radius - 5, 0, 0, radius);
      step.addColorStop(0, radius > 16 ? '#7A3A20' : '#D07A38');
      step.addColorStop(1, radius > 16 ? '#F0B070' : '#FFE2B0');
      paint.fill(ctx, outline.disc(radius), step);
    }
    paint.around(ctx, 8, () => {
      paint.line(ctx, [11, 0, 27, 0], bronze.shadow, 1.1);
      paint.dome(ctx, 27.6, 0, 1.1, pewter);
    });
  },
  { ...HIGH, facings: 4 },
);
const flame = sprite(30, 30, (ctx) => paint.eye(ctx, 0, 0, 7));

const helm = sprite(
  116,
  116,
  (ctx) => {
    paint.plate(ctx, outline.disc(45), bronze, { bevel: 1.3 });
    pierce(ctx, outline.disc(38));
    paint.around(ctx, 10, () => {
      paint.plate(
        ctx,
        outline.rounded(outline.mirrorY([57, 1.6, 53, 3.2, 47, 1.4, 41, 3.4, 35, 1.6, 20, 2.4]), 1.5),
        brass,
        { bevel: 0.8 },
      );
    });
  },
  { ...HIGH, facings: 2 },
);

const mirror = sprite(
  36,
  32,
  (ctx) => {
    trimmed(ctx, outline.rounded(outline.mirrorY([32, 0, 22, 14, 2, 7]), 2), pewter, () => {
      paint.fill(
        ctx,
        outline.slab(80, 40),
        paint.blend(ctx, [0, -10, 28, 10], ember.body, bone.light, verdigris.light, verdigris.body),
      );
      paint.line(ctx, [8, 9, 18, -10], fade('#FFFFFF', 0.5), 2.4);
      paint.seam(ctx, [2, 0, 32, 0], 0.4);
    });
  },
  { ...HIGH, pivot: [1, 16], facings: 6 },
);

const anchor = sprite(
  34,
  44,
  (ctx) => {
    paint.plate(ctx, outline.mirrorX([0, 34, 9, 30, 11, 25, 8, 25, 15, 17, 16, 28, 9, 36, 0, 41]), pewter, {
      bevel: 1,
    });
    block(ctx, 0, 19, 4, 32, pewter);
    block(ctx, 0, 10, 17, 3.2, brass);
    paint.dome(ctx, 0, 2, 3);
  },
  { ...HIGH, pivot: [17, 2] },
);

const screwBlade = sprite(44, 14, (ctx) => {
  paint.plate(ctx, outline.rounded([-21, 2, -4, -5, 21, -2, 4, 5], 5), brass, { bevel: 1.1 });
});
const paddle = cog(12, 8, pewter);

function drawMirrors(pen: Pen, stance: Stance): void {
  const [out, whirl] = [into(stance, 1), into(stance, 3)];
  for (const ring of whirl > 0 ? [1, 0] : [0]) {
    for (let i = 0; i < MIRRORS; i++) {
      const angle = (360 * i) / MIRRORS + (ring === 0 ? 0.6 : -0.9) * pen.time;
      const reach = ring === 0 ? lerp(4, 40, out) : lerp(30, 66, whirl);
      const tilt = 0.8 + 0.2 * sin(5 * pen.time + 72 * i);
      pen.group({ angle }, () =>
        pen.draw(mirror, { x: reach + 4 * stance.kick, scaleY: tilt, scale: 1 - 0.15 * ring }),
      );
    }
  }
}

function drawScrew(pen: Pen, length: number): void {
  pen.box(7, 56 * length, { y: 26 + 28 * length, corner: 3, tint: iron.shadow });
  for (let i = 0; i < 5; i++) {
    pen.draw(screwBlade, {
      y: 36 + 9 * i * length,
      scaleX: (1 - 0.15 * i) * (0.75 + 0.25 * cos(22 * pen.time - 60 * i)),
    });
  }
}

function draw(pen: Pen, stance: Stance): void {
  const { form, kick, gaze } = stance;
  const roll = sin(2.5 * pen.time);
  if (form > 0) drawMirrors(pen, stance);
  pen.draw(helm, { angle: 24 * roll + form * 0.3 * pen.time });
  for (const side of SIDES) {
    const drop = 12 * into(stance, 2);
    pen.line({ x: 36 * side, y: 24 }, { x: 37 * side, y: 36 + drop }, { stroke: 1.6, tint: brass.body });
    pen.draw(anchor, { x: 37 * side, y: 34 + drop, angle: 9 * sin(2.5 * pen.time - 60) + 5 * pen.drift.x, scale: 0.8 });
  }
  if (form < 3) {
    const [x, y] = [12 * into(stance, 1) + 2 * kick, 2 * roll];
    for (const side of SIDES) drawExhaust(pen, side * (66 + x), y - 39, 0.8);
    drawPair(pen, hulls, x, y);
    for (const side of SIDES) pen.draw(paddle, { x: side * (66 + x), y: y - 7, angle: 5 * side * pen.time });
  }
  if (form < 2) {
    pen.draw(propeller, { y: 78, scaleX: 1.5 * cos(30 * pen.time), scaleY: 0.5 });
    drawPair(pen, tower, 0, 0);
  } else {
    drawScrew(pen, 1);
  }
  pen.draw(lens, { angle: 22.5 + form * 0.5 * pen.time, scale: 1 + 0.15 * into(stance, 3) });
  pen.draw(flame, polar(CENTRE, gaze, 2));
  pen.draw(gallery, { y: 25 + 5 * into(stance, 3) });
  if (form < 1) drawPair(pen, roof, 0, -2 * kick);
  drawHeat(pen, 44 + 6 * stance.unfolded, 0.24 + 0.16 * kick);
  pen.draw(specks.star, { angle: 0.7 * pen.time, scale: 2.4 + kick, tint: ember.body, alpha: 0.4, layer: 'glow' });
}

export const lighthouse: Figure = {
  sprites: [roof, tower, hulls, gallery, lens, flame, helm, mirror, anchor, screwBlade, paddle],
  armour: [roof, tower, hulls],
  plates: [mirror, anchor, mirror, screwBlade, mirror, paddle, mirror, anchor, mirror, gallery, mirror, mirror],
  draw,
};
