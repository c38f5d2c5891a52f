// The dial of a fallen clock tower, sunk in the salt. The gun stands on its hub, and its hands lie where they fell.
import { clamp, distance, type Point, polar, Rng, sin } from 'tamaya';
import { backdrop, type Ctx, mix, type Pen, paint, palette, shine, sky } from 'tamaya/browser';
import { crack, drynessAmong, saltPlate } from '../../art/ground/cracks.ts';
import { boulder, flagstone, lump, MOONLIGHT, weather } from '../../art/ground/stone.ts';
import { CENTRE, FIELD, type World } from '../rules/kit.ts';
import { paintBell, paintDial, paintHands, paintPlinth } from './clock.ts';

const SALT = '#2E3C5E';
const BELL: Point = { x: 62, y: 292 };
/** Brine has pooled where the tower's weight broke the crust. */
const dryness = drynessAmong([
  { x: 30, y: 330, across: 130, down: 88 },
  { x: 650, y: 8, across: 112, down: 62 },
]);
const RUBBLE: readonly Point[] = [
  { x: 36, y: 36 },
  { x: 92, y: 10 },
  { x: 604, y: 330 },
  { x: 548, y: 356 },
  { x: 636, y: 272 },
];

/** How far from the hub the salt has left the dial bare. Drifts reach in from two sides. */
function bareTo(place: Point): number {
  const { x, y } = place;
  return (
    186 -
    75 * Math.max(0, 1 - distance(place, { x: 205, y: 300 }) / 95) -
    70 * Math.max(0, 1 - distance(place, { x: 470, y: 110 }) / 70) +
    8 * sin(3 * x + 2 * y)
  );
}

function paintCrust(ctx: Ctx, rng: Rng): void {
  const looseness = (centre: Point): number =>
    Math.max(
      clamp(1.25 - dryness(centre), 0, 1),
      clamp((bareTo(centre) + 22 - distance(CENTRE, centre)) / 110, 0, 0.3),
    );
  const cells = crack(rng, FIELD, 22, (centre) => 0.9 + 9 * looseness(centre));
  for (const { centre, shape } of cells) {
    if (dryness(centre) > 1.2 && distance(CENTRE, centre) > 160)
      paint.line(ctx, [...shape, shape[0], shape[1]], '#161C38', 5);
  }
  for (const { centre, shape } of cells) {
    if (dryness(centre) < rng.range(0.72, 0.95) || distance(CENTRE, centre) < bareTo(centre)) continue;
    const stain = 0.5 + 0.5 * sin(0.8 * centre.x + 120 * sin(centre.y));
    const wet = clamp(1.4 - dryness(centre), 0, 1);
    const colour = mix(mix(mix(SALT, '#3A3154', 0.6 * stain), '#1E3A52', wet), MOONLIGHT, rng.range(0, 0.06));
    saltPlate(ctx, shape, colour, 0.5 + 7 * looseness(centre), 0.085);
  }
}

function paintRubble(ctx: Ctx, rng: Rng): void {
  for (let i = 0; i < 260; i++) {
    const place = { x: rng.range(0, FIELD[0]), y: rng.range(0, FIELD[1]) };
    if (dryness(place) > 1.1 && distance(CENTRE, place) > 125)
      flagstone(ctx, lump(rng, place, rng.range(0.6, 1.9), 5), '#465578');
  }
  for (const heap of RUBBLE) {
    for (let i = 13; i >= 0; i--)
      boulder(ctx, rng, polar(heap, 137.5 * i, 10 * Math.sqrt(i)), 17 / (1 + 0.4 * i), '#3A456C');
  }
}

const sprites = {
  stars: sky.stars(160, 46, 6),
  reflection: sky.clouds({ size: 260, seed: 4, cover: 0.5, shadow: '#0C1C38', light: '#27436E', alpha: 0.55 }),
  ground: backdrop(FIELD, (ctx) => {
    const rng = new Rng(12);
    paintDial(ctx, rng);
    paintCrust(ctx, rng);
    paintHands(ctx);
    paintBell(ctx, BELL);
    paintRubble(ctx, rng);
    paintPlinth(ctx, rng);
    weather(ctx, rng, FIELD);
  }),
  cloudShadows: sky.clouds({ size: 700, seed: 8, cover: 0.35, shadow: palette.ink, light: palette.night, alpha: 0.26 }),
  spindrift: sky.clouds({ size: 460, seed: 2, cover: 0.25, shadow: palette.haze, light: '#9FA8D0', alpha: 0.13 }),
};

/** The siege lasts a night: the last of the sunset is in the west at first, and dawn comes up in the east. */
function drawSky(pen: Pen, { state }: World): void {
  const hour = (state.wave - 1) / 14;
  shine(pen, 430, { x: -60, y: 20, tint: '#B0487A', alpha: 0.24 * (1 - 3 * hour), layer: 'scenery' });
  shine(pen, 380, { x: 240, y: -110, tint: '#2C86A8', alpha: 0.2 * sin(180 * Math.min(1, hour)), layer: 'scenery' });
  shine(pen, 460, { x: 730, y: 110, tint: '#D8602C', alpha: 0.26 * Math.min(1, 3 * hour - 2), layer: 'scenery' });
}

export const scenery = {
  sprites,

  draw(pen: Pen, world: World): void {
    const time = pen.calmTime;
    pen.box(2 * FIELD[0], 2 * FIELD[1], { ...CENTRE, tint: '#0A142C' });
    pen.tile(sprites.stars);
    pen.tile(sprites.reflection, { x: 0.05 * time });
    for (const delay of [0, 1, 2]) {
      const spread = (time / 420 + delay / 3) % 1;
      pen.circle(44 + 50 * spread, { ...BELL, stroke: 0.8, tint: MOONLIGHT, alpha: 0.3 * sin(180 * spread) });
    }
    pen.draw(sprites.ground);
    drawSky(pen, world);
    pen.tile(sprites.cloudShadows, { x: 0.09 * time, y: 0.02 * time });
    pen.tile(sprites.spindrift, { x: 0.3 * time, y: -0.06 * time });
  },
};
