// Beams and curved lasers. They change as they age, so they are drawn with the pen instead of one sprite a bullet.
import { type Bullet, type BulletKind, clamp, sin } from 'tamaya';
import { type LookBuilder, mix, type Pen, palette, specks } from 'tamaya/browser';
import { BEAM_WARNING, BEAMS, isLit, RAYS, type World } from '../rules/index.ts';
import { CORE, HUES } from './bullets.ts';

const FADING = 8;

/** From the outside in: each stripe's width, in radii, and its colour. */
function stripesOf(colour: string): readonly (readonly [number, string])[] {
  return [
    [3.6, mix(palette.ink, colour, 0.15)],
    [2.9, colour],
    [1.7, mix(colour, CORE, 0.55)],
    [0.9, CORE],
  ];
}

const rays = RAYS.map(({ kind, hue }) => ({
  kind,
  colour: HUES[hue],
  stripes: stripesOf(HUES[hue]),
  isBeam: BEAMS.some((beam) => beam === kind),
}));
type Ray = (typeof rays)[number];

/** It thins as it ends, but never below the width that hits. */
function strengthOf({ lifetime = Infinity }: BulletKind, age: number): number {
  return 0.6 + 0.4 * clamp((lifetime - age) / FADING, 0, 1);
}

function drawBeam(pen: Pen, { kind, colour, stripes }: Ray, beam: Bullet): void {
  const { x, y, angle, age } = beam;
  const { radius, reach } = kind.shape;
  pen.group({ x, y, angle, tint: colour }, () => {
    if (!isLit(beam)) {
      // Two rails close in on the width that will burn.
      const nearness = age / BEAM_WARNING;
      const half = 1.5 * radius + 12 * (1 - nearness) ** 3;
      pen.box(2 * reach, 2 * half, { alpha: 0.08 + 0.14 * nearness });
      for (const side of [-half, half]) pen.box(2 * reach, 0.8, { y: side, alpha: 0.2 + 0.4 * nearness });
      pen.box(2 * reach, 1 + 1.5 * nearness ** 4);
      return;
    }
    const surge = 1 + 0.6 * Math.max(0, 1 - (age - BEAM_WARNING) / 6) + 0.05 * sin(53 * pen.time);
    const width = radius * strengthOf(kind, age);
    pen.draw(specks.glow, {
      scaleX: reach / 11,
      scaleY: (width * surge) / 3,
      x: -reach / 4,
      alpha: 0.5,
      layer: 'glow',
    });
    for (const [share, tint] of stripes) pen.box(2 * reach, share * width * surge, { corner: 20, tint });
    pen.draw(specks.star, { x: -reach, angle: 5 * pen.time, scale: 0.4 * width * surge, tint: CORE });
  });
}

/** Each stripe is drawn along all the pieces before the next, so that they melt into one ribbon. */
function drawRays(pen: Pen, w: World): void {
  const lasers = rays.filter(({ isBeam }) => !isBeam).map((ray) => ({ ...ray, pieces: w.all(ray.kind) }));
  for (const stripe of [0, 1, 3]) {
    for (const { kind, stripes, pieces } of lasers) {
      const [share, tint] = stripes[stripe];
      for (const { x, y, angle, age } of pieces) {
        const width = share * kind.shape.radius * strengthOf(kind, age);
        pen.box(2 * kind.shape.halfLength + width, width, { x, y, angle, corner: width, tint });
      }
    }
  }
  for (const ray of rays) if (ray.isBeam) w.each(ray.kind, (beam) => drawBeam(pen, ray, beam));
}

export function showRays(show: LookBuilder<World>): void {
  for (const { kind } of rays) show.bullet(kind, specks.spark, { role: 'hazard', alpha: 0 });
  show.overlay(drawRays);
}
