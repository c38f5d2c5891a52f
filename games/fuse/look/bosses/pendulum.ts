// The Pendulum, a mantel clock. Its case breaks to free three bells; then its dial does, and it spreads twelve hands.
import { bearing, distance, lerp, type Point, polar, sin } from 'tamaya';
import { type Ctx, fade, outline, type Pen, paint, palette, sprite } from 'tamaya/browser';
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
  hoop,
  iron,
  pewter,
  pierce,
  SIDES,
  trimmed,
  walnut,
} from '../workshop.ts';
import { type Figure, HIGH, into, type Stance } from './figure.ts';

const NUMERALS = 'III IIII V VI VII VIII IX X XI XII I II'.split(' ');

const escapeWheel = sprite(
  112,
  112,
  (ctx) => {
    const teeth = Array.from({ length: 30 }, (_, i) => [polar(CENTRE, 12 * i, 47), polar(CENTRE, 12 * i + 11, 55)]);
    paint.plate(
      ctx,
      teeth.flat().flatMap(({ x, y }) => [x, y]),
      brass,
      { bevel: 0.8 },
    );
    paint.fill(ctx, outline.disc(42), palette.ink);
    paint.glow(ctx, 0, 0, 56, '#C8602C');
    paint.around(ctx, 6, () => paint.plate(ctx, outline.mirrorY([43, 4, 34, 1.8, 8, 3]), bronze, { bevel: 0.8 }));
  },
  { ...HIGH, facings: 3 },
);

function paintNumeral(ctx: Ctx, numeral: string): void {
  const widths: number[] = [...numeral].map((letter) => (letter === 'I' ? 1.7 : 3.6));
  let y = -widths.reduce((sum, width) => sum + width) / 2;
  for (const [i, letter] of [...numeral].entries()) {
    const [from, middle, to] = [y + 0.5, y + widths[i] / 2, y + widths[i] - 0.5];
    const strokes = { I: [[32, middle, 25, middle]], V: [[32, from, 25, middle, 32, to]] }[letter];
    for (const stroke of strokes ?? [
      [32, from, 25, to],
      [32, to, 25, from],
    ])
      paint.line(ctx, stroke, iron.shadow, 0.95);
    y += widths[i];
  }
}

/** The dial is two halves, so that it can split. */
const dial = [-1, 1].map((side) => ({
  side,
  sprite: sprite(
    46,
    90,
    (ctx) => {
      paint.plate(ctx, outline.disc(43), brass, { bevel: 2.2 });
      paint.around(ctx, 36, () => paint.dome(ctx, 39.6, 0, 0.7, bronze));
      paint.plate(ctx, outline.disc(37), bone, { bevel: 1, lift: 0 });
      paint.around(ctx, 60, () => paint.line(ctx, [33.8, 0, 35.4, 0], fade(iron.shadow, 0.7), 0.5));
      paint.around(ctx, 12, (hour) => paintNumeral(ctx, NUMERALS[hour]));
      paint.plate(ctx, outline.disc(23), brass, { bevel: 0.9 });
      pierce(ctx, outline.disc(20.5));
    },
    { pivot: [side > 0 ? 1 : 45, 45] },
  ),
}));

const cases = pair(
  72,
  116,
  (ctx) => {
    paint.plate(ctx, outline.rounded([22, 30, 52, 20, 56, 40, 46, 58, 38, 46, 20, 48], 3), pewter, {
      bevel: 1.8,
      decorate: () => vents(ctx, 40, 34, 10, 3),
    });
    for (const [y, reach] of [[16, 74] as const, [-2, 84] as const, [-20, 88] as const]) {
      const vane = [40, y + 10, reach - 14, y + 6, reach, y - 16, reach - 20, y - 8, 40, y - 9];
      paint.plate(ctx, outline.rounded(vane, 4), bone, {
        bevel: 1.4,
        lift: 2,
        decorate: () => paint.seam(ctx, [50, y + 1, reach - 16, y - 1, reach - 5, y - 11]),
      });
    }
    trimmed(
      ctx,
      outline.rounded([20, -38, 34, -54, 56, -48, 64, -28, 55, -8, 60, 16, 48, 34, 30, 34, 38, 0], 7),
      walnut,
      () => {
        paint.seam(ctx, [46, -14, 49, 2, 50, 16, 42, 27]);
      },
    );
    const scroll = Array.from({ length: 40 }, (_, i) => polar({ x: 47, y: -34 }, 200 + 19 * i, 11 - i / 4.4)).flatMap(
      ({ x, y }) => [x, y],
    );
    paint.line(ctx, scroll, palette.ink, 3.2);
    paint.line(ctx, scroll, brass.light, 1.7);
    paint.eye(ctx, 50, 9, 2.6);
  },
  { ...HIGH, pivot: [-18, 56] },
);

const bell = sprite(
  40,
  44,
  (ctx) => {
    paint.dome(ctx, 0, 32, 3.4, pewter);
    block(ctx, 0, 2, 6, 8, iron);
    const body = outline.rounded(outline.mirrorX([9, 4, 11.5, 20, 18, 28, 17, 31]), 6);
    paint.plate(ctx, body, brass, {
      bevel: 2.4,
      decorate() {
        paint.line(ctx, [-5, 7, -7, 20, -11, 28], fade(brass.light, 0.8), 2);
        for (const y of [11, 23, 25.5]) paint.seam(ctx, [-18, y - 1, 0, y, 18, y - 1]);
      },
    });
  },
  { ...HIGH, pivot: [20, 4] },
);

const crown = sprite(
  76,
  40,
  (ctx) => {
    paint.plate(ctx, outline.mirrorX([0, -19, 3.4, -11, 1.5, -7, 4, 0]), brass, { bevel: 1 });
    trimmed(ctx, outline.rounded(outline.mirrorX([0, -6, 12, -1, 26, -6, 36, 6, 26, 18, 0, 12]), 3), walnut);
    paint.eye(ctx, 0, 4, 3);
  },
  HIGH,
);

/** A spade hand, which points right. */
const hand = sprite(
  70,
  18,
  (ctx) => {
    const spade = [66, 0, 55, 2, 47, 7.5, 42, 6, 41, 1.8, 30, 1.8, 26, 4.6, 22, 1.8, 0, 2.6];
    paint.plate(ctx, outline.rounded(outline.mirrorY(spade), 1.5), pewter, { bevel: 1.1 });
    paint.plate(ctx, outline.mirrorY([54, 0, 46.5, 3.6, 43.5, 0]), ember, { bevel: 0.7, lift: 0 });
    paint.dome(ctx, 26, 0, 1.5);
  },
  { ...HIGH, pivot: [2, 9], facings: 8 },
);

const boss = sprite(44, 44, (ctx) => {
  hoop(ctx, 10, 13.5, brass);
  paint.fill(ctx, outline.disc(10), palette.ink);
});
const eye = sprite(34, 34, (ctx) => paint.eye(ctx, 0, 0, 8, FURNACE));
const [largeCog, smallCog] = [cog(19, 16), cog(12, 10, pewter)];

const link = sprite(12, 8, (ctx) => {
  paint.plate(ctx, outline.slab(10, 5.4, 1.8), bronze, { bevel: 0.7 });
  pierce(ctx, outline.slab(5, 0.8, 0.3));
});

const bob = sprite(
  44,
  44,
  (ctx) => {
    paint.plate(ctx, outline.gear(19, 12, 4), bronze, { bevel: 0.8 });
    paint.dome(ctx, 0, 0, 14);
    paint.line(ctx, outline.band(10, 10, 0, 360), fade(palette.ink, 0.5), 0.6);
    paint.eye(ctx, 0, 0, 4.5);
  },
  HIGH,
);

/** The weight on its chain. `root` is where the boss is, seen from the weight. */
export function drawBob(pen: Pen, root: Point): void {
  pen.group({ angle: bearing(CENTRE, root) }, () => {
    for (let x = 16; x < distance(CENTRE, root) - 12; x += 7) pen.draw(link, { x, scaleY: x % 2 === 0 ? 1 : 0.5 });
  });
  pen.draw(bob);
}

/** A clock's motion: it jumps once a beat, and overshoots a little. */
function ticking(time: number): number {
  const share = Math.min(1, (time % 24) / 7);
  return Math.floor(time / 24) + share + 0.5 * sin(180 * share) * share;
}

function drawBells(pen: Pen, stance: Stance): void {
  const out = into(stance, 1);
  for (const side of SIDES) {
    const hook = { x: side * lerp(26, 72, out), y: lerp(-10, -22, out) - 10 * into(stance, 2) };
    pen.line(CENTRE, hook, { stroke: 6, tint: palette.ink });
    pen.line(CENTRE, hook, { stroke: 3.6, tint: bronze.body });
    pen.draw(bell, {
      ...hook,
      angle: side * (16 * sin(7.5 * pen.time) - 20 * stance.kick),
      scale: lerp(0.5, 1.05, out),
    });
    pen.draw(smallCog, { ...hook, angle: side * 3 * pen.time, scale: 0.7 });
  }
}

function draw(pen: Pen, stance: Stance): void {
  const { form, kick, gaze } = stance;
  const [rung, bare] = [into(stance, 1), into(stance, 2)];
  const beat = ticking(pen.time);
  const swing = sin(3.75 * pen.time);
  for (let hour = 0; bare > 0 && hour < 12; hour++) {
    const reach = bare * (hour % 2 === 0 ? 30 : 14) + 3 * sin(7.5 * pen.time + 180 * hour) + 4 * kick;
    pen.group({ angle: 30 * hour - 5 * beat }, () => pen.draw(hand, { x: reach }));
  }
  pen.group({ angle: 17 * swing, y: 14, scale: 1 - bare }, () => {
    pen.box(5, 56, { y: 28, tint: palette.ink });
    pen.box(2.6, 56, { y: 28, tint: brass.body });
    pen.draw(bob, { y: 56, scale: 0.7 * (1 - rung) });
    pen.draw(bell, { y: 36, scale: rung });
  });
  if (form > 0) drawBells(pen, stance);
  pen.draw(crown, { y: -56 - 2 * kick + 6 * bare });
  pen.draw(escapeWheel, { angle: 6 * beat });
  for (const side of SIDES) {
    pen.draw(largeCog, { x: 20 * side, y: -12 * side, angle: 2.2 * side * pen.time });
    pen.draw(smallCog, { x: 16 * side, y: 21 * side, angle: -3.5 * side * pen.time });
  }
  if (form < 1) drawPair(pen, cases, 1.5 * sin(7.5 * pen.time) + 2 * kick, 0, 1.5 * sin(7.5 * pen.time));
  if (form < 2) drawPair(pen, dial, 0, 0);
  pen.group({ tint: form < 2 ? '#6A6080' : undefined }, () => {
    pen.draw(hand, { angle: 200 + 2.5 * beat + 3 * bare * pen.time, scaleX: 0.46, scaleY: 0.7, shadow: 2 });
    pen.draw(hand, { angle: 30 * beat, scaleX: 0.62, scaleY: 0.5, shadow: 2 });
  });
  pen.draw(boss);
  pen.draw(eye, polar(CENTRE, gaze, 2));
  drawHeat(pen, 30 + 26 * bare, 0.22 + 0.2 * kick);
}

export const pendulum: Figure = {
  sprites: [escapeWheel, dial, cases, bell, crown, hand, boss, eye, largeCog, smallCog, link, bob],
  armour: [cases, dial],
  plates: [hand, bell, hand, largeCog, hand, crown, hand, bell, hand, smallCog, hand],
  draw,
};
