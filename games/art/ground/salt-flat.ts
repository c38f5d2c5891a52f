// A salt flat in three depths: brine that mirrors the sky, the crust with a buried wheel in it, and mist.
import { clamp, type Point, polar, Rng } from 'tamaya';
import {
  backdrop,
  type Ctx,
  type Enamel,
  fade,
  mix,
  outline,
  type Pen,
  paint,
  palette,
  shine,
  sky,
} from 'tamaya/browser';
import { crack, drynessAmong, saltPlate } from './cracks.ts';
import { boulder, type Field, flagstone, lump, MOONLIGHT, weather } from './stone.ts';

const FIELD: Field = [640, 360];
const MIDDLE: Point = { x: 320, y: 180 };
const SALT = '#304964';
const RUST: Enamel = { shadow: '#191A30', body: '#413A4E', light: '#70708A' };
const WHEEL: Point = { x: 538, y: 62 };
const MOON: Point = { x: 66, y: 322 };
const dryness = drynessAmong([
  { x: 50, y: 330, across: 165, down: 92 },
  { x: 165, y: 372, across: 120, down: 55 },
  { x: 655, y: 345, across: 105, down: 62 },
]);
const OUTCROPS: readonly Point[] = [
  { x: 44, y: 42 },
  { x: 96, y: 16 },
  { x: 500, y: 332 },
  { x: 618, y: 196 },
];

function paintCrust(ctx: Ctx, rng: Rng): void {
  const cells = crack(rng, FIELD, 31, (centre) => 0.9 + 11 * clamp(1.2 - dryness(centre), 0, 1));
  const firm = cells.filter(({ centre }) => dryness(centre) > 1.2);
  for (const { shape } of firm) paint.line(ctx, [...shape, shape[0], shape[1]], '#17253C', 2.4);
  for (const { centre, shape } of cells) {
    const dry = dryness(centre);
    if (dry < rng.range(0.7, 0.95)) continue;
    const wet = clamp(1.45 - dry, 0, 1);
    const stain = 0.5 + 0.5 * Math.sin(centre.x / 83 + 2 * Math.sin(centre.y / 61));
    const colour = mix(mix(mix(SALT, palette.plum, 0.22 * stain), '#1E3A52', wet), MOONLIGHT, rng.range(0, 0.045));
    saltPlate(ctx, shape, colour, 0.4 + 6 * wet);
  }
  for (const { centre, shape } of crack(rng, FIELD, 14, () => 0)) {
    if (dryness(centre) > 1.3) paint.line(ctx, shape.slice(0, 2 * rng.int(0, 11)), fade(palette.ink, 0.2), 0.45);
  }
}

/** The landmark: a wheel of some vast machine, sunk in the salt. */
function paintWheel(ctx: Ctx, rng: Rng): void {
  ctx.save();
  ctx.translate(WHEEL.x, WHEEL.y);
  paint.glow(ctx, 4, 4, 135, palette.night, 0.5);
  // A plate's shadow costs as much as the area that it could fall on.
  ctx.beginPath();
  ctx.rect(-105, -105, 210, 210);
  ctx.clip();
  ctx.rotate(0.3);
  paint.around(ctx, 6, (spoke) => {
    const reach = spoke === 2 ? 42 : 70;
    paint.plate(ctx, [12, -7, reach, -4.5, reach - 5, 1, reach, 4.5, 12, 7], RUST, {
      bevel: 2,
      lift: 4,
      decorate: () => paint.seam(ctx, [28, 0, 58, 0], 1.4),
    });
  });
  paint.around(ctx, 24, (tooth) => {
    if (tooth < 7 || tooth > 9) paint.plate(ctx, outline.mirrorY([76, 6.5, 93, 4]), RUST, { bevel: 1.6, lift: 4 });
  });
  paint.plate(ctx, outline.band(64, 82, 142, 458), RUST, { bevel: 2.4, lift: 5 });
  paint.around(ctx, 24, (rivet) => {
    if (rivet < 7 || rivet > 9) paint.dome(ctx, 73, 0, 1.7, RUST);
  });
  paint.plate(ctx, outline.disc(21), RUST, { bevel: 2.6, lift: 5 });
  paint.plate(ctx, outline.polygon(11, 6), RUST, { bevel: 2.4, lift: 3 });
  ctx.restore();
  for (let i = 0; i < 46; i++) {
    const place = polar(WHEEL, rng.pick([114, 160]) + rng.spread(17), rng.range(56, 98));
    boulder(ctx, rng, place, 1.5 + 6 * rng.next() ** 3, SALT);
  }
}

/** The gun's footing, and the worn rings that show how near an enemy has come. */
function paintEmplacement(ctx: Ctx, rng: Rng): void {
  ctx.save();
  ctx.translate(MIDDLE.x, MIDDLE.y);
  for (const radius of [60, 120]) {
    paint.around(ctx, radius / 2.5, () => {
      const dash = outline.band(radius - 0.8, radius + 0.8, 0, 560 / radius);
      paint.fill(ctx, dash, fade(palette.ivory, rng.range(0.07, 0.2)));
    });
  }
  paint.glow(ctx, 2, 3, 58, palette.ink, 0.7);
  paint.fill(ctx, outline.disc(33), palette.night);
  for (let angle = 0; angle < 360; angle += 30) {
    flagstone(ctx, outline.band(23, 33, angle + 1, angle + 29), mix(palette.haze, MOONLIGHT, rng.range(0, 0.1)), 2);
  }
  flagstone(ctx, outline.disc(22), palette.dusk);
  ctx.restore();
}

function paintRocks(ctx: Ctx, rng: Rng): void {
  for (let i = 0; i < 170; i++) {
    const place = { x: rng.range(0, FIELD[0]), y: rng.range(0, FIELD[1]) };
    if (dryness(place) > 1.1) flagstone(ctx, lump(rng, place, rng.range(0.6, 1.6), 5), '#3A536F');
  }
  for (const outcrop of OUTCROPS) {
    for (let i = 14; i >= 0; i--) {
      boulder(ctx, rng, polar(outcrop, 137.5 * i, 9 * Math.sqrt(i)), 15 / (1 + 0.42 * i), '#3A5474');
    }
  }
}

/** The moon's reflection, in strips that slide on the ripples. */
function drawMoon(pen: Pen, time: number): void {
  shine(pen, 70, { ...MOON, tint: '#3F7FA8', alpha: 0.4, layer: 'scenery' });
  for (let y = -13; y <= 13; y += 2) {
    const sway = 2.2 * Math.sin(0.035 * time + 0.45 * y) + Math.sin(0.05 * time - 1.3 * y);
    pen.box(2 * Math.sqrt(196 - y * y), 1.9, {
      x: MOON.x + sway,
      y: MOON.y + y,
      corner: 1,
      tint: MOONLIGHT,
      alpha: 0.34,
    });
  }
}

const sprites = {
  stars: sky.stars(160, 46, 4),
  reflection: sky.clouds({ size: 260, seed: 9, cover: 0.5, shadow: '#0C2238', light: '#174460', alpha: 0.5 }),
  crust: backdrop(FIELD, (ctx) => {
    const rng = new Rng(7);
    paintCrust(ctx, rng);
    paintWheel(ctx, rng);
    paintRocks(ctx, rng);
    paintEmplacement(ctx, rng);
    weather(ctx, rng, FIELD);
  }),
  mist: sky.clouds({ size: 520, seed: 3, cover: 0.3, shadow: palette.haze, light: '#7F9BB8', alpha: 0.16 }),
};

/** Scenery for a field of 640×360 with a gun in the middle. */
export const saltFlat = {
  sprites,

  draw(pen: Pen): void {
    const time = pen.calmTime;
    pen.box(2 * FIELD[0], 2 * FIELD[1], { ...MIDDLE, tint: '#091828' });
    pen.tile(sprites.stars);
    pen.tile(sprites.reflection, { x: 0.05 * time });
    drawMoon(pen, time);
    pen.draw(sprites.crust);
    pen.tile(sprites.mist, { x: 0.16 * time, y: 0.03 * time });
  },

  /** Whether a place is open brine, which splashes and keeps no scar. */
  isBrine(place: Point): boolean {
    return dryness(place) < 0.78;
  },
};
