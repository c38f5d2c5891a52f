// The Orrery, a sun in a globe of the heavens. It frees its rings, grows a comet's plumes, goes dark, and flowers.
import { cos, lerp, polar, Rng, sin } from 'tamaya';
import { type Ctx, fade, outline, type Pen, paint, palette, specks, sprite } from 'tamaya/browser';
import { cog, pair } from '../../../art/parts.ts';
import {
  bone,
  brass,
  bronze,
  CENTRE,
  drawHeat,
  drawPair,
  ember,
  FURNACE,
  hoop,
  lapis,
  pewter,
  SIDES,
  trimmed,
} from '../workshop.ts';
import { type Figure, HIGH, into, type Stance } from './figure.ts';
import { planets } from './planets.ts';

/** Joins a few stars about (x, y). */
function constellation(ctx: Ctx, rng: Rng, x: number, y: number, width: number, height: number): void {
  const points = [-1, -0.3, 0.3, 1].map((along) => [x + rng.spread(width), y + along * height]);
  paint.line(ctx, points.flat(), fade(brass.light, 0.6), 0.45);
  for (const [starX, starY] of points) paint.fill(ctx, outline.disc(rng.range(0.6, 1.1), starX, starY), brass.light);
}

/** One of the twelve houses of the zodiac, on a ring of radius 72. */
const house = sprite(
  30,
  40,
  (ctx) => {
    ctx.translate(-66, 0);
    paint.plate(ctx, outline.mirrorY([84, 0, 73, 4]), brass, { bevel: 0.9 });
    trimmed(ctx, outline.band(58, 74, -14.4, 14.4), lapis, () => constellation(ctx, new Rng(4), 66, 0, 4, 11));
  },
  { ...HIGH, pivot: [11, 20], facings: 12 },
);

const globe = pair(
  50,
  100,
  (ctx) => {
    for (const [from, to] of [[32, 89] as const, [-89, -32] as const, [-30, 30] as const]) {
      const { x, y } = polar(CENTRE, (from + to) / 2, 33);
      trimmed(ctx, outline.band(17, 47, from, to), lapis, () => constellation(ctx, new Rng(to + 99), x, y, 8, 8));
    }
  },
  { ...HIGH, pivot: [1, 50] },
);

const crescents = pair(
  56,
  130,
  (ctx) => {
    const [outer, inner] = [outline.band(62, 62, -78, 78).slice(0, 54), outline.band(68, 68, 63, -63).slice(0, 44)];
    const moon = [...outer, ...outline.moved(inner, -21, 0)];
    paint.plate(ctx, moon, bone, {
      bevel: 2,
      decorate: () => paint.line(ctx, outline.band(56, 56, -70, 70), brass.body, 1.6),
    });
    for (const angle of [-30, 0, 30]) paint.eye(ctx, 54 * cos(angle), 54 * sin(angle), angle === 0 ? 3 : 1.8);
  },
  { ...HIGH, pivot: [-9, 65] },
);

const armilla = sprite(
  112,
  112,
  (ctx) => {
    hoop(ctx, 48, 54, brass);
    paint.around(ctx, 48, (i) => paint.line(ctx, [i % 4 === 0 ? 49 : 51.4, 0, 53, 0], bronze.shadow, 0.6));
  },
  { detail: 0.8 },
);

const corona = sprite(
  92,
  92,
  (ctx) => {
    paint.around(ctx, 12, () =>
      paint.plate(ctx, outline.rounded([20, 1, 30, 4, 35, 11, 41, 11, 33, 15, 27, 10, 18, 9], 4), bronze, {
        bevel: 0.7,
      }),
    );
    paint.around(ctx, 12, () => paint.plate(ctx, outline.mirrorY([45, 0, 24, 4.6, 18, 3]), brass, { bevel: 1.6 }));
  },
  { ...HIGH, facings: 3 },
);

const sun = sprite(56, 56, (ctx) => {
  paint.plate(ctx, outline.disc(23), brass, { bevel: 1.8, lift: 2.5 });
  paint.dome(ctx, 0, 0, 19, { shadow: '#B8501E', body: '#F4A850', light: '#FFF0C8' });
  paint.plate(ctx, outline.rounded(outline.mirrorY([18, 0, 0, 14, -18, 0]), 12), bronze, { bevel: 0.8, lift: 0 });
  paint.fill(ctx, outline.rounded(outline.mirrorY([15.5, 0, 0, 11.5, -15.5, 0]), 11), palette.ink);
});
const eye = sprite(26, 26, (ctx) => paint.eye(ctx, 0, 0, 6, FURNACE));

const petal = sprite(
  54,
  20,
  (ctx) => {
    paint.plate(ctx, outline.rounded(outline.mirrorY([52, 0, 40, 8.5, 0, 2]), 7), bone, {
      bevel: 1.2,
      decorate() {
        paint.fill(
          ctx,
          outline.slab(120, 30),
          paint.blend(ctx, [6, 0, 44, 0], '#B8501E', fade(palette.gold, 0.8), fade(palette.gold, 0)),
        );
        paint.seam(ctx, [4, 0, 42, 0]);
      },
    });
  },
  { ...HIGH, pivot: [1, 10], facings: 8 },
);

const gear = cog(13, 12, pewter);

function drawFlower(pen: Pen, bloom: number, kick: number): void {
  for (const layer of [2, 1, 0]) {
    const count = 12 + 4 * layer;
    for (let i = 0; i < count; i++) {
      const reach = bloom * (8 + 19 * layer + 2.5 * sin(4 * pen.time - 70 * layer) + 2 * kick);
      pen.group({ angle: (360 * i) / count + (layer === 1 ? -0.3 : 0.2) * pen.time }, () => {
        pen.draw(petal, {
          x: reach,
          scale: bloom * (0.8 + 0.1 * layer),
          tint: ['#FFFFFF', '#E8D0C0', '#B8A0B0'][layer],
        });
      });
    }
  }
}

function drawPlumes(pen: Pen, length: number, isAllRound: boolean): void {
  for (let i = 0; i < 14; i++) {
    const angle = isAllRound ? (360 * i) / 14 + 0.5 * pen.time : -90 + 11 * (i - 6.5) + 6 * pen.drift.x;
    const scaleX = length * (3.6 + 0.7 * sin(23 * pen.time + 130 * i));
    pen.draw(specks.flame, { ...polar(CENTRE, angle, 26), angle, scaleX, scaleY: 2, tint: '#FF9010', additive: true });
  }
}

function draw(pen: Pen, stance: Stance): void {
  const { form, kick, gaze } = stance;
  const [freed, comet, eclipse, bloom] = [1, 2, 3, 4].map((each) => into(stance, each));
  if (comet > 0) drawPlumes(pen, comet * (1 - bloom), form > 2);
  if (form < 2) drawPair(pen, crescents, 32 + 6 * freed + 2 * sin(3 * pen.time) + 2 * kick, 0, 5 * sin(1.5 * pen.time));
  for (let i = 0; i < 12; i++) {
    const loose = comet * (7 + 4 * sin(4 * pen.time + 180 * i)) + 22 * bloom;
    pen.group({ angle: 30 * i + (0.25 + 0.1 * form) * pen.time }, () => pen.draw(house, { x: 66 + loose }));
  }
  for (const side of SIDES) {
    for (const y of [-35, 35]) pen.draw(gear, { x: 35 * side, y, angle: 3 * side * pen.time, scale: 1 - comet });
  }
  if (bloom > 0) drawFlower(pen, bloom, kick);
  pen.draw(corona, {
    angle: -0.6 * pen.time,
    scale: 1 + 0.06 * kick - 0.25 * bloom,
    tint: eclipse > bloom ? '#6A5060' : undefined,
  });
  pen.draw(sun);
  pen.draw(eye, { x: 5 * cos(gaze), y: 1.5 * sin(gaze) });
  if (form < 1) pen.group({ angle: 12 * sin(1.5 * pen.time) }, () => drawPair(pen, globe, 1 + 3 * kick, 0));
  const dark = eclipse - bloom;
  pen.circle(24, { x: 48 * (1 - dark), tint: palette.ink, alpha: 3 * dark });
  pen.circle(24.5, { stroke: 1.6, tint: ember.light, alpha: dark, layer: 'glow' });
  for (let ring = 0; ring < 3; ring++) {
    const tumble = cos((1.1 + 0.4 * ring) * pen.time + 70 * ring);
    const size = lerp(1, 1.06 - 0.13 * ring, freed);
    const place = {
      angle: freed * (60 * ring + 0.4 * pen.time),
      scale: size,
      scaleY: lerp(1, tumble, freed),
      alpha: 1 - bloom,
    };
    pen.draw(armilla, place);
  }
  drawHeat(pen, 40 + 18 * bloom, (0.22 + 0.16 * kick) * (1 - dark));
}

export const orrery: Figure = {
  sprites: [house, globe, crescents, armilla, corona, sun, eye, petal, gear, planets],
  armour: [globe, crescents],
  plates: [...Array.from({ length: 6 }, () => [petal, house, petal]).flat(), ...planets],
  draw,
};
