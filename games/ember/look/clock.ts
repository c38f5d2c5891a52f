// The landmark: what is left of the clock tower.
import { type Point, polar, type Rng } from 'tamaya';
import { type Ctx, type Enamel, fade, mix, outline, paint, palette } from 'tamaya/browser';
import { crack } from '../../art/ground/cracks.ts';
import { flagstone, MOONLIGHT } from '../../art/ground/stone.ts';
import { CLEARING } from '../rules/gun.ts';
import { CENTRE, FIELD } from '../rules/kit.ts';
import { RINGS } from '../rules/scoring.ts';

const BRONZE: Enamel = { shadow: '#1C1A2E', body: '#4E4652', light: '#8A7E78' };
const VERDIGRIS: Enamel = { shadow: '#0E1C2E', body: '#24485A', light: '#5A8A98' };
const HOURS = ['XII', 'I', 'II', 'III', 'IIII', 'V', 'VI', 'VII', 'VIII', 'IX', 'X', 'XI'];
/** Each letter's width, and its strokes as the x of their outer and inner ends and their weight. */
const LETTERS: Readonly<Record<string, readonly [number, readonly (readonly number[])[]]>> = {
  I: [6, [[0, 0, 1.8]]],
  V: [
    13,
    [
      [4.5, 0, 0.8],
      [-4.5, 0, 1.8],
    ],
  ],
  X: [
    13,
    [
      [4.5, -4.5, 0.8],
      [-4.5, 4.5, 1.8],
    ],
  ],
};

/** A plate's shadow costs as much as the area that it could fall on. */
function clipTo(ctx: Ctx, left: number, top: number, width: number, height: number): void {
  ctx.beginPath();
  ctx.rect(left, top, width, height);
  ctx.clip();
}

function paintHour(ctx: Ctx, hour: string): void {
  const width = [...hour].reduce((sum, letter) => sum + LETTERS[letter][0], 0);
  let left = -width / 2;
  for (const letter of hour) {
    const [advance, strokes] = LETTERS[letter];
    for (const [outer, inner, half] of strokes) {
      const [top, foot] = [left + advance / 2 + outer, left + advance / 2 + inner];
      flagstone(ctx, [top - half, -154, top + half, -154, foot + half, -130, foot - half, -130], BRONZE.body, 1.4);
    }
    left += advance;
  }
  for (const y of [-154, -130]) flagstone(ctx, outline.moved(outline.slab(width + 2, 1.6, 0.3), 0, y), BRONZE.body);
}

/** The face. Its enamel changes colour at the rings that multiply the score. */
export function paintDial(ctx: Ctx, rng: Rng): void {
  const [inner, outer] = RINGS.map(({ radius }) => radius);
  const tiles = (from: number, to: number, count: number, colour: string): void =>
    paint.around(ctx, count, () => {
      const shape = outline.band(from + 0.4, to - 0.4, 25 / to, 360 / count - 25 / to);
      flagstone(ctx, shape, mix(colour, MOONLIGHT, rng.range(0, 0.045)), 0.5);
    });
  paint.at(ctx, CENTRE, -9, () => {
    paint.fill(ctx, outline.disc(205), '#121932');
    tiles(CLEARING, inner, 12, '#31304E');
    tiles(inner, 90, 24, '#1F3A52');
    tiles(90, outer, 24, '#1E364F');
    tiles(outer, 162, 12, '#222C4A');
    tiles(162, 171, 60, '#2C3656');
    tiles(171, 184, 20, '#3A3850');
    // The engine-turned rose that fine dials have.
    paint.around(ctx, 24, () => paint.line(ctx, outline.disc(29, 90, 0), fade(MOONLIGHT, 0.07), 0.6));
    paint.around(ctx, 12, (hour) => paintHour(ctx, HOURS[hour]));
    paint.around(ctx, 60, (minute) => paint.dome(ctx, 166.5, 0, minute % 5 === 0 ? 2.4 : 1, BRONZE));
    for (const radius of [inner, outer]) {
      flagstone(ctx, outline.band(radius - 1.3, radius + 1.3, 0, 360), '#5C5458', 0.8);
    }
  });
  for (const { centre, shape } of crack(rng, FIELD, 46, () => 0)) {
    const range = Math.hypot(centre.x - CENTRE.x, centre.y - CENTRE.y);
    if (range < 165) paint.line(ctx, shape.slice(0, 2 * rng.int(8, 34)), fade(palette.ink, 0.5), 0.7);
  }
  // Salt has blown in over the enamel.
  for (let i = 0; i < 60; i++) {
    const { x, y } = polar(CENTRE, rng.range(0, 360), rng.range(110, 170));
    paint.glow(ctx, x, y, rng.range(10, 30), MOONLIGHT, 0.06);
  }
}

function paintHand(ctx: Ctx, length: number): void {
  const heavy = { bevel: 2, lift: 6 };
  const eye = 0.68 * length;
  clipTo(ctx, -50, -40, length + 70, 80);
  paint.plate(ctx, outline.mirrorY([eye - 12, 3, 14, 6, -22, 4, -34, 12, -29, 0]), BRONZE, {
    ...heavy,
    decorate: () => paint.seam(ctx, [20, 0, eye - 18, 0], 1.2),
  });
  paint.plate(ctx, outline.mirrorY([length, 0, eye + 22, 7, eye + 12, 2.5]), BRONZE, heavy);
  paint.plate(ctx, outline.moved(outline.band(9, 15, 180, 539.5), eye, 0), BRONZE, heavy);
  paint.plate(ctx, outline.disc(14), BRONZE, heavy);
  paint.fill(ctx, outline.polygon(7, 4), '#121932');
}

export function paintHands(ctx: Ctx): void {
  paint.at(ctx, { x: 540, y: 286 }, -76, () => paintHand(ctx, 205));
  paint.at(ctx, { x: 46, y: 158 }, -48, () => paintHand(ctx, 140));
}

/** The great bell, on its side in the brine. */
export function paintBell(ctx: Ctx, place: Point): void {
  paint.at(ctx, place, 28, () => {
    clipTo(ctx, -70, -70, 140, 140);
    paint.glow(ctx, 6, 6, 68, palette.ink, 0.8);
    paint.plate(ctx, outline.moved(outline.band(5, 10, 60, 300), -42, 0), BRONZE, { bevel: 1.4 });
    const body = outline.mirrorY([30, 42, 21, 36, 8, 27, -22, 23, -34, 17, -39, 6]);
    paint.plate(ctx, outline.rounded(body, 6), VERDIGRIS, {
      bevel: 4,
      decorate() {
        for (const x of [-24, -19, 9, 14]) paint.seam(ctx, [x + 3, -40, x - 2, -14, x - 2, 14, x + 3, 40], 1.2);
        for (let y = -18; y <= 18; y += 6) paint.dome(ctx, -7 + Math.abs(y) / 9, y, 1.3, VERDIGRIS);
        paint.seam(ctx, [26, -14, 12, -9, 6, -14, -4, -8, -12, -11], 1.3);
      },
    });
    ctx.translate(31, 0);
    ctx.scale(0.3, 1);
    paint.plate(ctx, outline.disc(43), BRONZE, { bevel: 3 });
    paint.fill(ctx, outline.disc(36), '#080D1E');
  });
}

/** The stone on which no ember takes. */
export function paintPlinth(ctx: Ctx, rng: Rng): void {
  paint.at(ctx, CENTRE, 0, () => {
    paint.glow(ctx, 3, 5, 62, palette.ink, 0.85);
    paint.fill(ctx, outline.disc(CLEARING), palette.night);
    paint.around(ctx, 16, () => {
      flagstone(ctx, outline.band(CLEARING - 5, CLEARING, 1, 21.5), mix('#4A5578', MOONLIGHT, rng.range(0, 0.12)), 2.4);
      flagstone(ctx, outline.band(20, CLEARING - 6, 12, 33), mix(palette.dusk, MOONLIGHT, rng.range(0, 0.07)), 0);
    });
  });
}
