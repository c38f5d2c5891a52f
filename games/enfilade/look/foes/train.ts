// The Train: a locomotive and armoured cars. Uncoupled, the cars walk; at the last the engine bares its fire.
import { cos, sin } from 'tamaya';
import { type Enamel, enamel, outline, type Pen, paint, palette, shine, sprite } from 'tamaya/browser';
import { mainspring } from '../../../art/ground/fittings.ts';
import { legs, type Stance } from '../../../art/ground/legs.ts';
import { vents } from '../../../art/parts.ts';
import { block, finish, flanks, hull, turning } from '../workshop.ts';
import { jet, type Machine, smoke, unfolded } from './machine.ts';

const LIVERY: Enamel = { shadow: '#381C34', body: '#AE5C64', light: '#F6C4B0' };
const CRAWL: Stance = { feet: [11, 0, -11].map((x) => ({ x, y: 25 })), stride: 12, girth: 1.5 };

const wheel = turning([-6, 6, 2.6], (ctx) => block(ctx, [0, 0, 11.5, 4.6], enamel.iron, 0.9));
const rod = turning([-13, 13, 2], (ctx) => {
  block(ctx, [0, 0, 25, 2.2], finish.bone, 0.5);
  for (const x of [-11, 11]) paint.dome(ctx, x, 0, 1.4);
});

function drawWheels(pen: Pen, places: readonly number[], half: number, walked: number): void {
  for (const y of [-half, half]) {
    for (const x of places) {
      pen.draw(wheel, { x, y });
      pen.box(1.4, 3.6, { x: x + 4.4 * cos((14 * walked) % 180), y, tint: '#A99FB4' });
    }
    pen.draw(rod, { x: 3 * sin(14 * walked + 3 * y), y: 1.15 * y });
  }
}

const frame = turning(
  [-24, 36, 19],
  (ctx) => {
    hull(ctx, [36, 0, 24, 17, 18, 17, 18, 0], enamel.brass, 1.2, () => {
      for (const y of [-12, -8, -4, 4, 8, 12]) paint.seam(ctx, [18, 0.7 * y, 36, 1.3 * y], 1.1);
    });
    block(ctx, [-1, 0, 44, 29], enamel.iron, 1.2);
    flanks(ctx, () => block(ctx, [16, 15, 11, 7], finish.bone, 1.6));
    paint.fill(ctx, outline.moved(outline.slab(28, 17), 5, 0), '#B4502A');
    paint.glow(ctx, 4, 0, 13, '#FFE0A0');
    for (let x = -6; x < 18; x += 3.4) paint.line(ctx, [x, -8, x, 8], enamel.iron.shadow, 1.2);
  },
  6,
);

/** Half of the boiler's jacket, hinged at the back. */
const jacket = turning([0, 32, 11.5], (ctx) => {
  paint.plate(ctx, outline.rounded([0, 0, 31, 0, 31, 6, 26, 11, 0, 11], 1.5), LIVERY, {
    bevel: 2.6,
    decorate() {
      for (const x of [6, 14, 22]) paint.line(ctx, [x, 0, x, 12], enamel.brass.light, 1.3);
    },
  });
});

const cab = turning([-25, 29, 17], (ctx) => {
  paint.plate(ctx, outline.moved(outline.slab(16, 32, 4), -16, 0), finish.bone, {
    bevel: 2,
    decorate: () => flanks(ctx, () => paint.line(ctx, [-25, 10.5, -7, 10.5], LIVERY.body, 2.6)),
  });
  vents(ctx, -20, -4.4, 8, 5);
  paint.dome(ctx, 0, 0, 4.2);
  paint.plate(ctx, outline.disc(6.4, 14), enamel.brass, { bevel: 1.2, lift: 3 });
  paint.fill(ctx, outline.disc(4, 14), palette.ink);
  paint.glow(ctx, 14, 0, 4, palette.fire, 0.7);
  paint.eye(ctx, 24.5, 0, 3.2);
});

export const engine: Machine = {
  size: 26,
  plates: [cab, jacket, jacket, wheel, wheel, rod, frame],
  draw(pen, pose) {
    const { walked } = pose;
    const [ajar, open] = [unfolded(pose, 2), unfolded(pose, 3)];
    shine(pen, 26, { x: 58, scaleX: 1.9, tint: palette.fire, alpha: 0.4, layer: 'shadows' });
    drawWheels(pen, [-15, -2, 11], 16, walked);
    pen.draw(frame);
    for (const side of [-1, 1]) {
      pen.draw(jacket, { x: -9, y: side * (2.5 * ajar + 4 * open), scaleY: side, angle: side * 24 * open });
      if (open > 0) jet(pen, -22, 11 * side, 180 - 14 * side, 1.5 * open);
    }
    pen.draw(cab, { y: 0.35 * sin(40 * walked) });
    shine(pen, 26, { x: 5, tint: palette.fire, alpha: 0.12 * ajar + 0.25 * open });
    smoke(pen, 14, walked, open > 0.5 ? '#D08A5A' : '#B4B0CC');
  },
};

const wagon = turning(
  [-18, 18, 14],
  (ctx) => {
    block(ctx, [0, 0, 33, 26], enamel.iron, 1.4);
    for (const x of [-16.4, 16.4]) flanks(ctx, () => block(ctx, [x, 7, 2.6, 5], enamel.brass));
  },
  6,
);

const roof = turning([-16, 16, 13], (ctx) => {
  paint.plate(ctx, outline.rounded([-14.5, 0, 14.5, 0, 14.5, 9, 11, 12.4, -11, 12.4, -14.5, 9], 1), LIVERY, {
    bevel: 1.8,
    decorate() {
      paint.line(ctx, [-15, 8, 15, 8], finish.bone.light, 2);
      for (const x of [-7.5, 7.5]) paint.seam(ctx, [x, 0, x, 13]);
    },
  });
  for (const x of [-11, 11]) paint.dome(ctx, x, 4, 1);
});

const cupola = sprite(16, 16, (ctx) => {
  paint.plate(ctx, outline.gear(6.4, 8, 1.2), enamel.brass, { bevel: 0.8 });
  paint.eye(ctx, 0, 0, 2.8);
});

const coupling = turning([0, 12, 2], (ctx) => block(ctx, [6, 0, 11, 3], enamel.pewter));

export const car: Machine = {
  size: 19,
  plates: [wagon, roof, roof, wheel, wheel, cupola],
  draw(pen, pose) {
    const { walked } = pose;
    const open = unfolded(pose, 2);
    if (open > 0) pen.group({ scaleY: 0.4 + 0.6 * open }, () => legs.draw(pen, CRAWL, walked));
    if (open < 1) drawWheels(pen, [-9, 9], 14 - 5 * open, walked);
    pen.draw(coupling, { x: 15 - 9 * open });
    pen.draw(wagon);
    if (open > 0) for (const x of [-8, 8]) pen.draw(mainspring, { x, angle: x * walked });
    for (const side of [-1, 1]) pen.draw(roof, { y: side * 5 * open, scaleY: side * (1 - 0.15 * open) });
    pen.draw(cupola, { angle: 3 * walked });
  },
};

/** Parts that never fly off. */
export const trainParts = [coupling];
