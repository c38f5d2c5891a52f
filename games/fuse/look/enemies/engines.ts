// The three that hang in the air and work: a pinwheel, a loom and a cargo balloon.
import { sin } from 'tamaya';
import { bulletArt, fade, outline, paint, palette, sprite } from 'tamaya/browser';
import { cog, pair, vents } from '../../../art/parts.ts';
import {
  block,
  bone,
  brass,
  bronze,
  drawHeat,
  drawPair,
  iron,
  lapis,
  pewter,
  plum,
  propeller,
  SIDES,
  trimmed,
  verdigris,
} from '../workshop.ts';
import type { Machine } from './machine.ts';

const LOW = { shadow: 14 };

const blade = sprite(
  26,
  22,
  (ctx) => {
    paint.plate(ctx, outline.rounded([0, -4, 11, -9, 22, -3, 23, 10, 15, 1, 0, 3], 2.5), bone, {
      bevel: 1,
      decorate: () => paint.line(ctx, [8, -9, 12, -9, 22.5, -3, 23.5, 11], lapis.body, 5),
    });
    paint.dome(ctx, 11, -2, 1.1);
  },
  { ...LOW, pivot: [1, 10], facings: 6 },
);
const spinnerCog = cog(13, 12);
const hub = sprite(20, 20, (ctx) => {
  paint.plate(ctx, outline.polygon(8.6, 8), pewter, { bevel: 1.6 });
  paint.eye(ctx, 0, 0, 3.8);
});

export const spinner: Machine = {
  plates: [blade, spinnerCog, blade, blade],
  sprites: [blade, spinnerCog, hub],
  draw(pen, _spinner, kick) {
    for (let i = 0; i < 5; i++) {
      pen.group({ angle: 72 * i - 4 * pen.time }, () => pen.draw(blade, { x: 2 + 4 * kick }));
    }
    pen.draw(spinnerCog, { angle: 2 * pen.time });
    pen.draw(hub);
    drawHeat(pen, 20, 0.7 * kick);
  },
};

const frame = sprite(
  62,
  46,
  (ctx) => {
    for (let x = -17; x <= 17; x += 2.83) paint.line(ctx, [x, -12, x, 15], fade(bone.light, 0.75), 0.55);
    block(ctx, 0, 15, 50, 5, bronze);
    paint.mirrored(ctx, 'x', () => {
      paint.plate(ctx, [20, -20, 26, -22, 26, 15, 23, 22, 20, 15], pewter, { bevel: 1.3 });
      paint.dome(ctx, 23, 14, 1.3);
    });
    trimmed(ctx, outline.mirrorX([0, -22, 11, -19, 29, -18, 29, -9, 9, -8, 0, -3]), plum);
    paint.eye(ctx, 0, -12.5, 3.6);
  },
  LOW,
);
const bobbin = sprite(
  14,
  22,
  (ctx) => {
    paint.plate(ctx, outline.slab(8, 15), bone, { bevel: 1.8, decorate: () => vents(ctx, -4, -4.4, 8, 5) });
    for (const y of [-8, 8]) block(ctx, 0, y, 12, 3, brass);
  },
  LOW,
);
const reed = sprite(46, 8, (ctx) => block(ctx, 0, 0, 43, 3.4, iron));
const shuttle = sprite(22, 9, (ctx) => {
  paint.plate(ctx, outline.rounded(outline.mirrorY([10, 0, 4, 3.2, -4, 3.2, -10, 0]), 2), brass, { bevel: 1 });
  paint.line(ctx, [-3, 0, 3, 0], palette.ink, 1.6);
});

export const loom: Machine = {
  plates: [bobbin, shuttle, reed, bobbin],
  sprites: [frame, bobbin, reed, shuttle],
  draw(pen, _loom, kick) {
    for (const side of SIDES) pen.draw(bobbin, { x: 30 * side, y: 3 + 3 * side * sin(7 * pen.time) });
    pen.draw(frame);
    pen.draw(reed, { y: -1 + 2 * sin(14 * pen.time) + 3 * kick });
    pen.draw(shuttle, { x: 12 * sin(7 * pen.time), y: 8 });
    drawHeat(pen, 14, 0.6 * kick, { x: 0, y: 16 });
  },
};

const balloon = sprite(
  42,
  40,
  (ctx) => {
    const envelope = outline.rounded(outline.mirrorX([10, -19, 20, -8, 17, 8, 6, 17]), 9);
    paint.plate(ctx, envelope, bone, {
      bevel: 2.4,
      decorate() {
        paint.mirrored(ctx, 'x', () => {
          paint.fill(ctx, outline.rounded([1, -24, 7, -4, 2, 22, 5, 22, 16, -4, 6, -24], 12), verdigris.body);
        });
        paint.line(ctx, [-20, -1, -9, 2.5, 9, 2.5, 20, -1], palette.ink, 3.6);
        paint.line(ctx, [-20, -1, -9, 2.5, 9, 2.5, 20, -1], brass.body, 2.4);
      },
    });
    paint.dome(ctx, 0, 2, 5);
    paint.eye(ctx, 0, 2, 2.8);
  },
  LOW,
);
const outriggers = pair(14, 10, (ctx) => block(ctx, 6, 0, 12, 4, iron), { pivot: [1, 5] });
const cargo = bulletArt.chevron(4.6);
const crate = sprite(
  22,
  30,
  (ctx) => {
    paint.mirrored(ctx, 'x', () => paint.line(ctx, [4, 0, 7, 12], brass.light, 0.7));
    trimmed(ctx, outline.moved(outline.slab(19, 15, 2.5), 0, 17), iron);
    ctx.translate(0, 17);
    cargo.paint(ctx);
  },
  { ...LOW, pivot: [11, 2] },
);

export const carrier: Machine = {
  plates: [crate, propeller, propeller],
  sprites: [balloon, outriggers, crate],
  draw(pen) {
    pen.group({ y: -7, angle: 2 * sin(3 * pen.time) + 3 * pen.drift.x }, () => {
      pen.draw(crate, { y: 9, angle: 9 * sin(3 * pen.time - 70) + 6 * pen.drift.x });
      drawPair(pen, outriggers, 13, 3);
      pen.draw(balloon);
      for (const side of SIDES) pen.draw(propeller, { x: 25 * side, y: 3, angle: 23 * side * pen.time, scale: 0.8 });
    });
  },
};
