// Stage 4: above the night side of the world. A ring as large as a country turns round it, marked like a dial.
import { lerp, type Point, polar, Rng } from 'tamaya';
import { fade, outline, type Pen, paint, sky, specks, sprite } from 'tamaya/browser';
import { LAMP, type Scenery, scatter, scud, softBackdrop, stars, wash } from './depth.ts';

const SPACE = '#060918';
const AIR = '#1F4562';
const GLOBE = { x: 250, y: 720, radius: 440 };
const DIAL = 160;
const DEBRIS = 9;

const heavens = softBackdrop((ctx) => {
  const rng = new Rng(4);
  wash(ctx, -10, 510, SPACE, '#0A0E26', '#0E1432');
  // The Milky Way.
  for (let i = 0; i < 90; i++) {
    const along = rng.range(-40, 440);
    const tint = rng.pick(['#33284F', '#1B2D5A', '#4A3550', '#17405A']);
    paint.glow(ctx, along + rng.spread(34), 290 - 0.72 * along + rng.spread(40), rng.range(24, 76), tint, 0.24);
  }
  for (let i = 0; i < 40; i++) {
    const along = rng.range(-40, 440);
    paint.glow(ctx, along, 290 - 0.72 * along + rng.spread(13), rng.range(8, 26), SPACE, 0.3);
  }
});

const dust = sky.stars(256, 130, 3);

/** Where a place on the map is seen: the nearer the limb, the flatter. */
function project(across: number, inland: number): Point {
  const depth = Math.max(1, inland) ** 1.5 / 13;
  return polar(GLOBE, -96 + across / 6.4, GLOBE.radius - 8 - depth);
}

/** A ragged island, with lamps along its coast. */
function paintLand(ctx: CanvasRenderingContext2D, rng: Rng, across: number, inland: number): void {
  const phases = [2, 3, 5, 9, 17, 31].map((waves) => ({ waves, phase: rng.range(0, 7) }));
  const coastAt = (turn: number, share: number): Point => {
    const reach =
      share *
      (30 + phases.reduce((sum, { waves, phase }) => sum + (15 * Math.sin(waves * turn + phase)) / waves ** 0.8, 0));
    return project(across + 1.5 * reach * Math.cos(turn), inland + reach * Math.sin(turn));
  };
  const coast = Array.from({ length: 126 }, (_, i) => coastAt(i / 20, 1)).flatMap(({ x, y }) => [x, y]);
  paint.line(ctx, coast, fade(AIR, 0.16), 3);
  paint.fill(ctx, coast, fade('#08141E', 0.8));
  for (let town = 0; town < 5; town++) {
    const turn = rng.range(0, 7);
    const centre = coastAt(turn, 0.85);
    paint.glow(ctx, centre.x, centre.y, 9, LAMP, 0.1);
    for (let lamp = 0; lamp < 40; lamp++) {
      const { x, y } = coastAt(turn + rng.spread(0.8) * rng.next(), 0.97 - 0.6 * rng.next() ** 2);
      ctx.fillStyle = fade(LAMP, rng.range(0.12, 0.42));
      ctx.fillRect(x, y, 0.8, 0.7);
    }
  }
}

/** The world's limb, with the lights of its cities. */
const world = sprite(
  416,
  290,
  (ctx) => {
    const rng = new Rng(21);
    const { x, y, radius } = GLOBE;
    const air = ctx.createRadialGradient(x, y, radius - 130, x - 8, y, radius + 40);
    const stops = [
      [0, '#080E22'] as const,
      [0.55, '#0E1E3E'] as const,
      [0.73, '#1A3E62'] as const,
      [0.765, AIR] as const,
    ];
    for (const [at, colour] of stops) air.addColorStop(at, colour);
    air.addColorStop(0.8, fade('#1F4478', 0.6));
    air.addColorStop(1, fade('#1B2D5A', 0));
    paint.fill(ctx, outline.disc(radius + 60, x, y), air);
    for (let land = 0; land < 9; land++)
      paintLand(ctx, rng, -190 + 47 * land + rng.spread(14), 24 + ((land * 67) % 170));
  },
  { pivot: [8, -218], detail: 0.8 },
);

/** A quarter of the ring. */
const quadrant = sprite(
  DIAL + 8,
  DIAL + 8,
  (ctx) => {
    const edge = '#3A4C78';
    paint.fill(ctx, outline.band(DIAL - 26, DIAL, 0, 90), '#161E3E');
    for (const radius of [DIAL, DIAL - 7, DIAL - 26, DIAL - 44]) {
      paint.line(ctx, outline.band(radius, radius, 0, 90), edge, radius === DIAL ? 1.6 : 0.8);
    }
    paint.around(ctx, 120, (i) => {
      if (i >= 30) return;
      paint.line(ctx, [DIAL - 6, 1, DIAL - 1, 1], edge, 0.7);
      if (i % 2 === 0) paint.line(ctx, [DIAL - 26, 0, DIAL - 44, 6, DIAL - 25.5, 14], '#222E54', 1);
      if (i % 10 === 5) paint.fill(ctx, outline.moved(outline.slab(15, 7, 2), DIAL - 16, 0), edge);
      else paint.line(ctx, [DIAL - 19, 1, DIAL - 14, 1], fade(LAMP, i % 3 === 0 ? 0.5 : 0.2), 1.2);
    });
  },
  { pivot: [4, 4], detail: 0.9 },
);

const wreck = sprite(
  44,
  44,
  (ctx) => {
    paint.plate(ctx, outline.gear(20, 12, 4), { shadow: '#0A1026', body: '#151E3C', light: '#2C3C64' }, { bevel: 1 });
    ctx.globalCompositeOperation = 'destination-out';
    paint.around(ctx, 5, () => paint.fill(ctx, outline.band(5, 12, 0, 50), '#000'));
  },
  { detail: 0.7 },
);

function drawAurora(pen: Pen, time: number): void {
  for (let i = 0; i < 44; i++) {
    const angle = 232 + 1.5 * i;
    const surge = 0.5 + 0.3 * Math.sin(i / 3.1 + time / 70) + 0.2 * Math.sin(i / 1.3 - time / 43);
    const foot = polar(GLOBE, angle, GLOBE.radius + 14 * surge - 4);
    pen.draw(specks.glow, {
      ...foot,
      angle,
      scaleX: 1 + 2.4 * surge,
      scaleY: 0.9,
      tint: '#062A24',
      alpha: 0.6 * surge,
      additive: true,
    });
  }
}

export const orbit: Scenery = {
  sprites: [heavens, dust, world, quadrant, wreck],
  draw(pen, time, progress) {
    pen.draw(heavens);
    pen.tile(dust, { y: time / 40, alpha: 0.6 });
    pen.tile(stars, { y: time / 9 });
    for (const [size, tilt, way] of [[0.82, 24, -1] as const, [1.35, -17, 1] as const]) {
      pen.group(
        { x: 200, y: lerp(170, 128, progress), angle: tilt, scale: size * lerp(0.8, 1.15, progress), scaleY: 0.46 },
        () => {
          for (const angle of [0, 90, 180, 270])
            pen.draw(quadrant, { angle: angle + (way * time) / 22, alpha: 0.4 + 0.35 * size });
        },
      );
    }
    pen.group({ y: 36 * progress }, () => {
      pen.draw(world);
      drawAurora(pen, time);
    });
    pen.draw(scud, { x: 200 + 60 * Math.sin(time / 900), y: 470, scaleY: 0.4, tint: '#24406A', alpha: 0.25 });
    for (let i = 0; i < DEBRIS; i++) {
      const scale = 0.3 + (1.5 * i * i) / DEBRIS ** 2;
      const fallen = (scale * time + 900 * (1 + scatter(i))) / 760;
      const x = 200 + 200 * scatter(i + 10 * Math.floor(fallen));
      pen.draw(wreck, { x, y: 760 * (fallen % 1) - 130, scale, scaleY: 0.7, angle: time * 0.4 * scatter(i + 3) });
    }
  },
};
