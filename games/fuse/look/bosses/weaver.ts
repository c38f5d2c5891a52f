// The Weaver, a spider with a spinning wheel for a body. It loses its shell and its mask, and ends in a web of fire.
import { bearing, distance, lerp, type Point, polar, sin } from 'tamaya';
import { fade, outline, type Pen, paint, palette, type Sprite, sprite } from 'tamaya/browser';
import { cog, pair, vents } from '../../../art/parts.ts';
import {
  block,
  bone,
  brass,
  bronze,
  CENTRE,
  drawHeat,
  drawPair,
  ember,
  FURNACE,
  iron,
  pewter,
  pierce,
  plum,
  SIDES,
  trimmed,
} from '../workshop.ts';
import { type Figure, HIGH, into, type Stance } from './figure.ts';

const BONE_LENGTH = 46;
const LEGS = [0, 1, 2, 3];

const thigh = sprite(
  56,
  16,
  (ctx) => {
    block(ctx, 22, 0, 44, 4.4, iron);
    paint.plate(ctx, outline.rounded(outline.mirrorY([41, 3, 30, 6.4, 6, 3.6]), 2), plum, {
      bevel: 1.5,
      decorate: () => paint.line(ctx, [33, -7, 36, 0, 33, 7], brass.body, 2.6),
    });
  },
  { ...HIGH, pivot: [4, 8], facings: 8 },
);

/** The lower leg is a needle. */
const shin = sprite(
  56,
  14,
  (ctx) => {
    paint.plate(ctx, outline.mirrorY([BONE_LENGTH + 3, 0, 16, 4.2, 2, 2.6]), bone, { bevel: 1.3 });
    pierce(ctx, outline.mirrorY([22, 0, 14, 1, 9, 0]));
    paint.dome(ctx, 0, 0, 4.4);
    paint.eye(ctx, 0, 0, 1.5);
  },
  { ...HIGH, pivot: [6, 7], facings: 8 },
);

const wheel = sprite(
  88,
  88,
  (ctx) => {
    paint.plate(ctx, outline.disc(41), bronze, { bevel: 1.4 });
    paint.line(ctx, outline.band(37.5, 37.5, 0, 360), bone.body, 1.8);
    paint.fill(ctx, outline.disc(34), palette.ink);
    paint.glow(ctx, 0, 0, 46, '#C8602C');
    paint.around(ctx, 12, () => {
      paint.plate(ctx, outline.rounded(outline.mirrorY([35, 1.2, 27, 1, 22, 3, 17, 1, 6, 1.6]), 2), brass, {
        bevel: 0.6,
      });
    });
    paint.dome(ctx, 0, 0, 8, pewter);
    paint.eye(ctx, 0, 0, 4);
  },
  { ...HIGH, facings: 3 },
);

const shells = pair(
  50,
  96,
  (ctx) => {
    paint.plate(ctx, [22, -54, 38, -74, 38, -44], bone, { bevel: 1.2 });
    trimmed(ctx, outline.rounded([1, -76, 26, -68, 45, -42, 42, -10, 22, 12, 1, 8], 10), plum, () => {
      // A lattice, as on woven silk.
      for (let y = -110; y < 50; y += 9) {
        for (const slope of SIDES) paint.line(ctx, [0, y, 50, y + 50 * slope], fade(plum.light, 0.3), 0.6);
      }
    });
    paint.plate(ctx, [1, -36, 13, -58, 1, -54], ember, { bevel: 1, lift: 0 });
    paint.plate(ctx, [1, -36, 1, -18, 13, -14], ember, { bevel: 1, lift: 0 });
    paint.glow(ctx, 2, -36, 22, FURNACE, 0.3);
    paint.dome(ctx, 29, -34, 5);
    paint.eye(ctx, 29, -34, 2.6);
  },
  { ...HIGH, pivot: [2, 79] },
);

const thorax = sprite(
  64,
  62,
  (ctx) => {
    paint.plate(ctx, outline.mirrorX([12, -24, 29, -14, 30, 8, 16, 27]), iron, {
      bevel: 2,
      decorate: () => vents(ctx, -9, -20, 18, 3),
    });
    paint.plate(ctx, outline.disc(19, 0, 5), brass, { bevel: 1.6 });
    paint.fill(ctx, outline.disc(16, 0, 5), palette.ink);
    paint.mirrored(ctx, 'x', () => {
      paint.eye(ctx, 11, -1, 2.4);
      paint.eye(ctx, 10, 12, 2);
      paint.eye(ctx, 4, -7.5, 1.6);
    });
  },
  HIGH,
);
const eye = sprite(30, 30, (ctx) => paint.eye(ctx, 0, 0, 7, FURNACE));

/** A white mask, as in a play. */
const mask = pair(
  30,
  62,
  (ctx) => {
    paint.plate(
      ctx,
      outline.rounded(
        [0, -14, 12, -17, 25, -27, 24, -2, 18, 18, 7, 31, 0, 32, 0, 15, 7, 11, 9.5, 5, 7, -1, 0, -5],
        1.6,
      ),
      bone,
      {
        bevel: 1.5,
        lift: 2.5,
        decorate() {
          paint.line(ctx, [3, -10, 12, -11, 22, -21], plum.body, 2);
          paint.line(ctx, [17, 9, 11, 20, 3, 24], plum.body, 1.4);
        },
      },
    );
    paint.fill(ctx, [11, 2, 21, -7, 19, 2], palette.ink);
    paint.fill(ctx, [13.5, 1, 19.6, -4.6, 18.2, 1], ember.body);
  },
  { pivot: [1, 29] },
);

const fangs = pair(
  18,
  32,
  (ctx) => paint.plate(ctx, outline.rounded([-3, -2, 6, -2, 10, 12, -4, 27, 2, 12], 3), brass, { bevel: 1.3 }),
  { ...HIGH, pivot: [6, 4] },
);

const bobbin = sprite(
  18,
  28,
  (ctx) => {
    paint.plate(ctx, outline.slab(11, 20, 2), bone, { bevel: 2.4, decorate: () => vents(ctx, -6, -6.6, 12, 7) });
    for (const y of [-11, 11]) block(ctx, 0, y, 15, 3.4, brass);
  },
  HIGH,
);

const gear = cog(11, 10);

/** The shuttle at the end of an arm. */
const shuttle = sprite(
  40,
  70,
  (ctx) => {
    paint.plate(ctx, outline.mirrorX([0, -34, 6, -20, 6, 20, 0, 34]), bone);
    trimmed(ctx, outline.rounded(outline.mirrorX([3, -25, 17, -10, 17, 10, 3, 25]), 6), plum);
    paint.fill(ctx, outline.slab(17, 27, 5), palette.ink);
  },
  HIGH,
);

function drawBone(pen: Pen, art: Sprite, from: Point, to: Point): void {
  pen.draw(art, { x: from.x, y: from.y, angle: bearing(from, to), scaleX: distance(from, to) / BONE_LENGTH });
}

/** Joins two points with a thigh and a shin. The knee bends to the left of the line for a `bend` below 0. */
function drawLeg(pen: Pen, hip: Point, foot: Point, bend: number): void {
  const half = distance(hip, foot) / 2;
  const rise = Math.sqrt(Math.max(100, BONE_LENGTH ** 2 - half ** 2));
  const knee = polar(polar(hip, bearing(hip, foot), half), bearing(hip, foot) + 90 * bend, rise);
  drawBone(pen, thigh, hip, knee);
  drawBone(pen, shin, knee, foot);
}

/** One of the two arms that can be shot off. `root` is where the boss is, seen from the arm. */
export function drawArm(pen: Pen, root: Point, side: number): void {
  drawLeg(pen, { x: root.x + 26 * side, y: root.y }, CENTRE, -side);
  pen.group({ angle: 6 * sin(5 * pen.time + 90 * side) }, () => {
    pen.draw(shuttle);
    pen.draw(bobbin, { scaleX: 0.85 + 0.08 * sin(40 * pen.time), scaleY: 0.9 });
    pen.draw(eye, { y: 18, scale: 0.45 });
  });
}

function footOf(leg: number, side: number, time: number, stance: Stance): Point {
  const splayed = into(stance, 2);
  const stride = 4.5 * time + 180 * leg + 90 * side;
  const angle =
    lerp(-22 + 31 * leg - 16 * into(stance, 1), -66 + 44 * leg, splayed) + lerp(7, 2, splayed) * sin(stride);
  const reach = lerp(88 - 3 * leg, 104, splayed) + 5 * sin(stride + 90) - 5 * stance.kick;
  return polar(CENTRE, side > 0 ? angle : 180 - angle, reach);
}

function drawWeb(pen: Pen, feet: readonly Point[], alpha: number): void {
  pen.group({ tint: palette.fire, alpha }, () => {
    for (const [i, foot] of feet.entries()) {
      const next = feet[(i + 1) % feet.length];
      pen.line(CENTRE, foot, { stroke: 0.8, alpha: 0.6 });
      for (const share of [0.55, 0.7, 0.85, 1]) {
        const thread = { stroke: 1, alpha: 0.6 + 0.35 * sin(6 * pen.time - 500 * share) };
        const sag = { x: 0.45 * share * (foot.x + next.x), y: 0.45 * share * (foot.y + next.y) };
        for (const { x, y } of [foot, next]) pen.line({ x: share * x, y: share * y }, sag, thread);
      }
    }
  });
}

function draw(pen: Pen, stance: Stance): void {
  const { form, kick, gaze } = stance;
  const [open, splayed] = [into(stance, 1), into(stance, 2)];
  const [left, right] = SIDES.map((side) => LEGS.map((leg) => footOf(leg, side, pen.time, stance)));
  if (splayed > 0) drawWeb(pen, [...right, ...left.toReversed()], splayed);
  for (const leg of LEGS) {
    drawLeg(pen, { x: -22, y: 9 * leg - 12 }, left[leg], 1);
    drawLeg(pen, { x: 22, y: 9 * leg - 12 }, right[leg], -1);
  }
  const hub = { x: 0, y: lerp(-32, -8, splayed) };
  for (const side of SIDES) {
    const spool = polar(hub, -90 + 38 * side, 26 + 26 * open);
    pen.draw(bobbin, { ...spool, angle: 38 * side, scaleX: 1 + 0.08 * sin(40 * pen.time) });
  }
  pen.draw(wheel, { ...hub, angle: (1.5 + form) * pen.time, scale: 1 + 0.2 * splayed });
  if (form < 1) drawPair(pen, shells, 1 + sin(4.5 * pen.time) + 2 * kick, 0, 1.5 + 1.5 * sin(4.5 * pen.time));
  for (const side of SIDES) pen.draw(gear, { x: 27 * side, y: 2, angle: 4 * side * pen.time });
  drawPair(pen, fangs, 9, 24, -6 * sin(9 * pen.time) - 22 * kick - 10 * splayed);
  pen.draw(thorax);
  pen.draw(eye, polar({ x: 0, y: 5 }, gaze, 1.6));
  if (form < 2) drawPair(pen, mask, 3 * open + kick, 0, 6 * open);
  drawHeat(pen, 26 + 24 * splayed, 0.2 + 0.2 * kick, { x: 0, y: 5 });
}

export const weaver: Figure = {
  sprites: [thigh, shin, wheel, shells, thorax, eye, mask, fangs, bobbin, gear, shuttle],
  armour: [shells, mask],
  plates: [shin, thigh, shin, bobbin, shin, thigh, shin, gear, shin, thigh, bobbin, shin],
  draw,
};
