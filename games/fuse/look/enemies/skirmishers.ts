// The three that come in numbers or go for the ship: a firefly, a swallow and a lance.
import { DOWN, sin } from 'tamaya';
import { outline, type Pen, paint, specks, sprite } from 'tamaya/browser';
import { pair, vents } from '../../../art/parts.ts';
import {
  block,
  bone,
  brass,
  drawExhaust,
  drawHeat,
  drawPair,
  ember,
  iron,
  pewter,
  SIDES,
  verdigris,
  walnut,
} from '../workshop.ts';
import type { Machine } from './machine.ts';

const LOW = { shadow: 12 };

const moteWings = pair(
  20,
  22,
  (ctx) => {
    paint.plate(ctx, outline.rounded([0, 0, 12, 1, 12, 9, 3, 5], 4), brass, { bevel: 0.7 });
    paint.plate(ctx, outline.rounded([0, -2, 11, -12, 18, -7, 13, 1, 0, 2], 4), bone, {
      bevel: 0.8,
      decorate: () => paint.seam(ctx, [2, -0.5, 14, -6.5], 0.45),
    });
  },
  { ...LOW, pivot: [1, 12] },
);

const moteBody = sprite(
  18,
  26,
  (ctx) => {
    paint.mirrored(ctx, 'x', () => paint.plate(ctx, [2, 4, 5, 5, 4, 12], brass, { bevel: 0.4 }));
    paint.plate(ctx, outline.rounded(outline.mirrorX([0, -13, 4, -7, 3.5, -2]), 2), iron, {
      bevel: 0.9,
      decorate: () => vents(ctx, -4, -9, 8, 2),
    });
    paint.plate(ctx, outline.polygon(7, 6), pewter, { bevel: 1.6 });
    paint.eye(ctx, 0, 0.5, 2.9);
  },
  LOW,
);

export const mote: Machine = {
  plates: moteWings.map((wing) => wing.sprite),
  sprites: [moteWings, moteBody],
  draw(pen: Pen, { id }, kick) {
    const beat = sin(26 * pen.time + 70 * id);
    pen.group({ y: 1.2 * sin(6 * pen.time + 70 * id) - 2 * kick, angle: -6 * pen.drift.x }, () => {
      pen.group({ scaleX: 0.86 + 0.14 * beat }, () => drawPair(pen, moteWings, 3, -1, 12 * beat));
      pen.draw(moteBody);
      drawHeat(pen, 13, kick);
    });
  },
};

const dartWings = pair(
  22,
  34,
  (ctx) => {
    paint.plate(ctx, [0, -4, 3, -8, 6, -23, 0.5, -14], brass, { bevel: 0.6 });
    paint.plate(ctx, outline.rounded([0, 8, 12, 2, 20, -16, 9, -5, 0, -3], 1.2), walnut, {
      bevel: 1,
      decorate: () => paint.line(ctx, [0, 8.5, 12.4, 2.4, 20.4, -16], bone.body, 4.6),
    });
  },
  { ...LOW, pivot: [1, 24] },
);

const dartBody = sprite(
  14,
  34,
  (ctx) => {
    paint.plate(ctx, outline.mirrorX([2.4, 8, 0, 16.5]), brass, { bevel: 0.9 });
    paint.plate(ctx, outline.rounded(outline.mirrorX([1.6, -13, 5, 3, 2.8, 11]), 2), pewter, { bevel: 1.7 });
    paint.eye(ctx, 0, 4, 2.4);
  },
  LOW,
);

export const dart: Machine = {
  plates: [dartBody, ...dartWings.map((wing) => wing.sprite)],
  sprites: [dartWings, dartBody],
  draw(pen, { angle, id }, kick) {
    pen.group({ angle: angle - DOWN }, () => {
      drawExhaust(pen, 0, -12, 0.75);
      drawPair(pen, dartWings, 1, 0, 5 * sin(9 * pen.time + 50 * id) + 16 * kick);
      pen.draw(dartBody, { y: -2 * kick });
    });
  },
};

const prongs = pair(
  12,
  40,
  (ctx) => {
    paint.plate(ctx, [0.6, 0, 7, -2, 6, 12, 0.8, 36], bone, {
      bevel: 1,
      decorate: () => paint.fill(ctx, [-1, 24, 8, 19, 8, 38, -1, 38], brass.body),
    });
    for (const y of [3, 7, 11]) block(ctx, 4, y, 7.5 - y / 8, 2.2, brass);
  },
  { ...LOW, pivot: [2, 3] },
);

const vanes = pair(
  20,
  30,
  (ctx) => {
    paint.plate(ctx, [0, -4, 9, -9, 14, -22, 17, -4, 12, 5, 0, 4], verdigris, {
      bevel: 1.2,
      decorate: () => paint.line(ctx, [14.5, -22, 17.5, -4, 12, 6], brass.body, 3.6),
    });
  },
  { ...LOW, pivot: [1, 23] },
);

const lancerBody = sprite(
  24,
  44,
  (ctx) => {
    paint.plate(ctx, outline.mirrorX([0, 20, 2.4, 10, 2.4, 0]), ember, { bevel: 0.8 });
    paint.plate(ctx, outline.mirrorX([0, -21, 5, -13, 4, -4]), iron, { decorate: () => vents(ctx, -3, -14, 6, 2) });
    paint.plate(ctx, outline.mirrorX([0, -12, 10, -3, 6, 7, 0, 9]), pewter, { bevel: 2 });
    paint.eye(ctx, 0, -1, 3.6);
  },
  LOW,
);

export const lancer: Machine = {
  plates: [...prongs, ...vanes].map((part) => part.sprite),
  sprites: [prongs, vanes, lancerBody],
  draw(pen, { angle, data, world }) {
    // The lance splits open for as long as a beam lasts.
    const since = world.tick - data.firedAt;
    const open = Math.max(0, Math.min(1, since / 20, (130 - since) / 20));
    pen.group({ angle: angle - DOWN }, () => {
      for (const side of SIDES) drawExhaust(pen, 9 * side, -10, 0.55);
      drawPair(pen, vanes, 4, -4, 4 * sin(5 * pen.time) + 24 * open);
      drawPair(pen, prongs, 3 * open, 1, -9 * open);
      pen.draw(lancerBody, { y: -3 });
      pen.draw(specks.star, { y: 16, angle: 4 * pen.time, scale: open, tint: ember.body, layer: 'glow' });
    });
  },
};
