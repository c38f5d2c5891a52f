// The Sapper: a mole with a drill, a hive for a tail, and coils that jam towers.
import { sin } from 'tamaya';
import { enamel, outline, type Pen, paint, palette, pulse, shine, specks, sprite } from 'tamaya/browser';
import { vents } from '../../../art/parts.ts';
import { block, finish, flanks, hull, turning } from '../workshop.ts';
import { drawTrack } from './chassis.ts';
import { type Machine, type Pose, unfolded } from './machine.ts';

/** How far behind each part of the tail follows, and its size. */
const TAIL = [
  [76, 0.62],
  [60, 0.82],
  [39, 1],
];

/** The drill at three moments of a turn. */
const drills = [0, 1, 2].map((turn) =>
  turning([0, 32, 13], (ctx) =>
    hull(ctx, [32, 0, 1, 12.5], finish.bone, 1.4, () => {
      for (let x = 2.4 * turn - 7; x < 34; x += 7.2) {
        paint.line(ctx, [x, -13, x + 8, 13], enamel.brass.body, 2.8);
        paint.seam(ctx, [x + 1.6, -13, x + 9.6, 13], 0.8);
      }
    }),
  ),
);

const body = turning(
  [-27, 27, 23],
  (ctx) => {
    block(ctx, [22, 0, 8, 29], enamel.brass, 1.4);
    hull(ctx, [21, 13, 11, 22, -16, 22, -26, 12], enamel.pewter, 2.4);
    flanks(ctx, () => {
      paint.plate(ctx, outline.rounded([18, 2, 17, 11, 9, 18, 1, 18, 1, 2], 1.5), finish.bone, { bevel: 1.4 });
      paint.eye(ctx, 11.5, 7, 2.8);
      paint.eye(ctx, 6.5, 13, 1.6);
      vents(ctx, -18, 13, 13, 3);
    });
    paint.plate(ctx, outline.disc(10.5, -11), enamel.iron);
  },
  9,
);

const arm = turning([-4, 26, 5], (ctx) => {
  block(ctx, [12, 0, 26, 4], enamel.brass, 1);
  block(ctx, [6, 0, 17, 8], enamel.pewter, 1.4);
});

const claw = turning(
  [-5, 29, 11],
  (ctx) => {
    for (const y of [-6, 0, 6]) {
      paint.plate(ctx, outline.moved([8, -2.6, 20, -2, 28 - Math.abs(y) / 2, -4, 20, 2.6, 8, 2.6], 0, y), enamel.brass);
    }
    hull(ctx, [14, 9.5, 5, 10, -4.5, 4], finish.bone, 1.5);
    paint.dome(ctx, 1, 0, 2.4, enamel.iron);
  },
  6,
);

const paintCoil = (ctx: CanvasRenderingContext2D): void => {
  paint.around(ctx, 3, () => hull(ctx, [4, 2.4, 10, 1.8, 13.5, 0], finish.bone, 0.7));
  for (const radius of [8.4, 6.4]) paint.plate(ctx, outline.disc(radius), finish.copper, { bevel: 0.9 });
  paint.eye(ctx, 0, 0, 3.8, palette.needle);
};
const coil = sprite(30, 30, paintCoil, { shadow: 10, facings: 4 });

const comb = turning(
  [-14, 14, 17],
  (ctx) => {
    paint.plate(ctx, outline.slab(26, 32, 7), enamel.iron, { bevel: 1.4 });
    for (const [x, y] of [-7, 0, 7].flatMap((x) => (x === 0 ? [-7.5, 0, 7.5] : [-3.8, 3.8]).map((y) => [x, y]))) {
      paint.plate(ctx, outline.moved(outline.polygon(4, 6), x, y), enamel.brass, { bevel: 0.6, lift: 0 });
      paint.eye(ctx, x, y, 1.7);
    }
  },
  7,
);

const lid = turning([-15, 15, 19], (ctx) => {
  paint.plate(ctx, outline.rounded([13, 0, 12, 12, 2, 18, -14, 16, -10, 8, -12, 0], 2), finish.bone, {
    bevel: 1.6,
    decorate: () => paint.line(ctx, [6, 0, 5, 10, -3, 19], enamel.pewter.shadow, 2.4),
  });
});

function drawTail(pen: Pen, pose: Pose): void {
  const open = unfolded(pose, 2);
  for (const [length, scale] of TAIL) {
    const gape = open * (8 + sin(12 * pose.walked + 3 * length));
    pen.group({ ...(pose.behind?.(length) ?? { x: -length }), scale }, () => {
      pen.draw(comb);
      for (const side of [-1, 1]) pen.draw(lid, { y: side * gape, scaleY: side, angle: -1.6 * side * gape });
    });
  }
}

function drawCoil(pen: Pen, y: number, { walked, charge = 0 }: Pose): void {
  pen.draw(coil, { x: -11, y, angle: 6 * walked + 720 * charge * charge, scale: 1 + 0.25 * charge });
  shine(pen, 14 + 22 * charge, { x: -11, y, tint: palette.needle, alpha: 0.25 + 0.15 * pulse(pen, 40) + 0.3 * charge });
}

export const sapper: Machine = {
  size: 40,
  plates: [drills[0], claw, lid, arm, coil, claw, lid, comb],
  draw(pen, pose) {
    const { walked } = pose;
    const split = unfolded(pose, 3);
    shine(pen, 76, { tint: palette.needle, alpha: 0.16, layer: 'shadows' });
    pen.draw(specks.smoke, { x: 52, angle: 30 * walked, scale: 0.8, tint: '#9DC4F0', alpha: 0.25, layer: 'shadows' });
    drawTail(pen, pose);
    for (const side of [-1, 1]) {
      const dig = sin(11 * walked + 90 * side);
      pen.group({ x: -4, y: 24 * side, scale: 1.5 }, () => drawTrack(pen, walked / 1.5));
      pen.group({ x: 10, y: 18 * side, scaleY: side }, () => {
        pen.group({ angle: 58 + 10 * dig }, () => {
          pen.draw(arm);
          pen.draw(claw, { x: 24, angle: -62 + 16 * dig });
        });
      });
    }
    pen.draw(drills[Math.floor(1.2 * walked) % drills.length], { x: 24 });
    pen.draw(body);
    if (split === 0) return drawCoil(pen, 0, pose);
    for (const side of [-1, 1]) {
      pen.draw(arm, { x: -11, y: 4 * side, angle: 90 * side, scaleX: 1.4 * split });
      drawCoil(pen, 42 * side * split, pose);
    }
  },
};

/** Parts that never fly off. */
export const sapperParts = [drills, body];
