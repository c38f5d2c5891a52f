// The midboss: a flying warship with ribbed sails, a turret on each side and a furnace amidships.
import { sin } from 'tamaya';
import { fade, outline, paint, palette, sprite } from 'tamaya/browser';
import { cog, pair, vents } from '../../../art/parts.ts';
import { Ship } from '../../rules/index.ts';
import {
  block,
  bone,
  brass,
  bronze,
  drawExhaust,
  drawHeat,
  drawPair,
  iron,
  pewter,
  propeller,
  SIDES,
  trimmed,
  walnut,
} from '../workshop.ts';
import type { Machine } from './machine.ts';

const HIGH = { shadow: 18 };

const hull = sprite(
  50,
  104,
  (ctx) => {
    paint.mirrored(ctx, 'x', () => block(ctx, 9, -43, 8, 11, iron));
    paint.plate(ctx, outline.mirrorX([3.5, 30, 0, 51]), brass);
    trimmed(ctx, outline.rounded(outline.mirrorX([16, -40, 22, -12, 18, 18, 0, 44]), 7), walnut, () => {
      for (let x = -15; x <= 15; x += 5) paint.seam(ctx, [x, -40, x, 44], 0.4);
    });
    paint.plate(ctx, outline.mirrorX([11, -36, 13, -24, 7, -17]), pewter, {
      bevel: 1.8,
      decorate: () => vents(ctx, -6, -31, 12, 4),
    });
    paint.plate(ctx, outline.mirrorX([9, 13, 7, 25, 0, 34]), pewter, {
      bevel: 1.8,
      decorate: () => paint.seam(ctx, [0, 14, 0, 33]),
    });
  },
  HIGH,
);

const sails = pair(
  52,
  56,
  (ctx) => {
    const tips = [[22, -42] as const, [39, -32] as const, [49, -14] as const, [46, 6] as const];
    paint.plate(ctx, [0, 0, 22, -42, 28, -32, 39, -32, 39, -20, 49, -14, 42, -4, 46, 6], bone, {
      decorate: () => paint.line(ctx, outline.band(27, 27, -70, 12).slice(0, 30), fade(walnut.body, 0.85), 5),
    });
    for (const [x, y] of tips) {
      paint.line(ctx, [0, 0, x, y], palette.ink, 2.4);
      paint.line(ctx, [0, 0, x, y], brass.body, 1.2);
      paint.dome(ctx, x, y, 1.2);
    }
  },
  { ...HIGH, pivot: [1, 46] },
);

const sponsons = pair(
  32,
  40,
  (ctx) => {
    block(ctx, 8, -3, 16, 7, iron);
    paint.plate(ctx, outline.rounded([12, -14, 25, -14, 28, 4, 19, 20, 10, 4], 3), pewter, { bevel: 2 });
    paint.plate(ctx, outline.disc(7, 19, 2), bronze);
  },
  { ...HIGH, pivot: [1, 18] },
);

const turret = sprite(
  26,
  14,
  (ctx) => {
    for (const y of [-2.2, 2.2]) {
      block(ctx, 9, y, 15, 3, iron);
      block(ctx, 16, y, 2.6, 4, brass);
    }
    paint.dome(ctx, 0, 0, 5, pewter);
  },
  { pivot: [7, 7], facings: 6 },
);

const flywheel = cog(14, 14);
const furnace = sprite(30, 30, (ctx) => {
  paint.plate(ctx, outline.disc(9.5), iron);
  paint.eye(ctx, 0, 0, 6);
});

export const frigate: Machine = {
  plates: [turret, flywheel, turret, propeller, ...[...sails, ...sponsons].map((part) => part.sprite)],
  sprites: [hull, sails, sponsons, turret, flywheel, furnace],
  draw(pen, ship, kick) {
    const aim = ship.angleTo(ship.world.one(Ship));
    pen.group({ angle: -3 * pen.drift.x }, () => {
      for (const side of SIDES) drawExhaust(pen, 9 * side, -47, 1);
      drawPair(pen, sails, 12, -12, 5 * sin(3.5 * pen.time) - 5 * kick);
      drawPair(pen, sponsons, 14, 10 + sin(3.5 * pen.time - 60));
      pen.draw(hull);
      pen.draw(flywheel, { y: -2, angle: 2 * pen.time });
      pen.draw(furnace, { y: -2 });
      for (const side of SIDES) {
        pen.draw(propeller, { x: 33 * side, y: -5, angle: 25 * side * pen.time, scale: 0.85 });
        pen.group({ x: 33 * side, y: 13, angle: aim }, () => pen.draw(turret, { x: -2.5 * kick }));
      }
      drawHeat(pen, 26, 0.2 + 0.4 * kick);
    });
  },
};
