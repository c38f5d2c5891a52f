// High orbit: stars and dust far off, a ringed planet with its moons, and rubble drifting close by.
import { polar, Rng, type World } from 'tamaya';
import { type Ctx, fade, mix, outline, type Pen, paint, palette, type Sprite, sky, sprite } from 'tamaya/browser';

const RADIUS = 150;
const TILT = -0.36;
const SPACE = '#090E20';
const STONE = { shadow: '#0B1226', body: '#151E38', light: '#283A5E' };

/** Night falls across a globe, and air glows on its lit edge. */
function shadeGlobe(ctx: Ctx, radius: number): void {
  const [x, y] = [-0.45 * radius, -0.55 * radius];
  const night = ctx.createRadialGradient(x, y, 0.3 * radius, x, y, 1.6 * radius);
  for (const [at, alpha] of [[0, 0] as const, [0.45, 0.35] as const, [0.8, 0.9] as const, [1, 0.96] as const]) {
    night.addColorStop(at, fade(SPACE, alpha));
  }
  paint.fill(ctx, outline.disc(1.1 * radius), night);
  const air = ctx.createRadialGradient(0.06 * radius, 0.07 * radius, 0.92 * radius, 0, 0, 1.02 * radius);
  air.addColorStop(0, fade('#4E93A8', 0));
  air.addColorStop(1, fade('#4E93A8', 0.4));
  paint.fill(ctx, outline.disc(1.1 * radius), air);
}

function globe(ctx: Ctx, radius: number, colour: string, markings: () => void): void {
  ctx.save();
  ctx.beginPath();
  ctx.arc(0, 0, radius, 0, 2 * Math.PI);
  ctx.clip();
  paint.fill(ctx, outline.disc(1.1 * radius), colour);
  markings();
  shadeGlobe(ctx, radius);
  ctx.restore();
}

/** The far or the near half of the rings. */
function rings(ctx: Ctx, from: number): void {
  const rng = new Rng(3);
  ctx.save();
  ctx.rotate(TILT);
  ctx.lineCap = 'butt';
  for (let radius = 190; radius < 292; radius += 2) {
    const tint = mix('#3D6480', '#574A7A', rng.next());
    const alpha = Math.abs(radius - 254) < 5 ? 0.05 : rng.range(0.3, 0.95);
    ctx.strokeStyle = paint.blend(ctx, [-290, 0, 290, 0], fade(tint, alpha), fade(tint, alpha), fade(tint, alpha / 4));
    ctx.save();
    ctx.scale(1, 0.26);
    ctx.beginPath();
    ctx.arc(0, 0, radius, from, from + Math.PI);
    ctx.lineWidth = 2.2;
    ctx.stroke();
    ctx.restore();
  }
  ctx.restore();
}

const planet = sprite(570, 380, (ctx) => {
  const rng = new Rng(12);
  const halo = ctx.createRadialGradient(0, 0, RADIUS - 4, -9, -11, RADIUS + 14);
  for (const at of [0, 0.25, 0.5, 1]) halo.addColorStop(at, fade('#3E93A8', 0.45 * (1 - at) ** 2));
  paint.fill(ctx, outline.disc(185), halo);
  rings(ctx, Math.PI);
  globe(ctx, RADIUS, '#1F4458', () => {
    for (let y = -190; y < 150; y += rng.range(2, 9)) {
      ctx.beginPath();
      ctx.ellipse(-y * Math.sin(TILT), y * Math.cos(TILT), 175, 42, TILT, 0, Math.PI);
      ctx.strokeStyle = fade(rng.pick([palette.teal, '#2C5A6C', palette.plum, palette.haze, '#355F6E']), 0.45);
      ctx.lineWidth = rng.range(1.5, 12);
      ctx.stroke();
    }
  });
  rings(ctx, 0);
});

function moon(radius: number, colour: string): Sprite {
  return sprite(2 * radius + 2, 2 * radius + 2, (ctx) => {
    const rng = new Rng(radius);
    globe(ctx, radius, colour, () => {
      for (let i = 0; i < 16; i++) {
        const [x, y, size] = [rng.spread(radius), rng.spread(radius), radius * rng.range(0.05, 0.2)];
        paint.fill(ctx, outline.disc(size, x + 0.5, y + 0.6), fade('#7B8FB4', 0.25));
        paint.fill(ctx, outline.disc(size, x, y), mix(colour, SPACE, 0.25));
      }
    });
  });
}

const rocks = [7, 10, 14].map((radius) =>
  sprite(
    2 * radius + 3,
    2 * radius + 3,
    (ctx) => {
      const rng = new Rng(radius);
      const corners = [0, 1, 2, 3, 4, 5, 6].map((i) => polar({ x: 0, y: 0 }, 51 * i, radius * rng.range(0.65, 1)));
      const shape = corners.flatMap(({ x, y }) => [x, y]);
      paint.plate(ctx, shape, STONE, { bevel: radius / 3, lift: 0 });
    },
    { facings: 4 },
  ),
);

const stars = sky.stars(330, 150, 7);
const dust = sky.clouds({ size: 900, seed: 21, cover: 0.6, shadow: '#141634', light: palette.plum, alpha: 0.6 });
const moons = [moon(34, '#3A4468'), moon(13, '#4A4560')];

export const scenerySprites = [stars, dust, planet, moons, rocks];

export function drawScenery(pen: Pen, { width, height }: World): void {
  const time = pen.calmTime;
  /** Where something is that falls at a speed and comes round again once it is `margin` out of sight. */
  const fallen = (start: number, speed: number, margin: number): number =>
    ((start + margin + speed * time) % (height + 2 * margin)) - margin;
  pen.box(width + 16, height + 16, { x: width / 2, y: height / 2, tint: SPACE });
  pen.tile(dust, { y: 0.015 * time });
  pen.tile(stars, { y: 0.015 * time });
  pen.draw(planet, { x: 440, y: fallen(170, 0.035, 190) });
  pen.draw(moons[1], { x: 190, y: fallen(60, 0.06, 20) });
  pen.draw(moons[0], { x: 86, y: fallen(110, 0.1, 40) });
  for (let i = 0; i < 12; i++) {
    const place = { x: (i * 247) % width, y: fallen(i * 173, 0.5 + 0.35 * (i % 3), 30) };
    pen.draw(rocks[i % 3], { ...place, scale: 0.5, angle: time * (0.6 - 0.3 * (i % 5)) });
  }
  for (let i = 0; i < 10; i++) {
    pen.box(1, 26, { x: (i * 397 + 31) % width, y: fallen(i * 211, 5 + (i % 4), 60), tint: '#6F9CCB', alpha: 0.13 });
  }
}
