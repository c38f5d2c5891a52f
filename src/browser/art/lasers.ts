// Beams and curved lasers are drawn as nested strokes, each over all pieces before the next, so that no joint shows.
import { atan2, clamp, type Flock, hypot, lerp, polar } from '../../index.ts';
import { fade, mix } from '../stage/colour.ts';
import type { Moment } from '../stage/gpu/bullet-mesh.ts';
import type { Pen } from '../stage/pen.ts';
import { sprite } from '../stage/sprite.ts';
import { CORE } from './bullets.ts';
import { paint } from './paint.ts';
import { palette } from './palette.ts';
import { specks } from './specks.ts';

const SWELL_TICKS = 5;
/** Drawn this much wider than it collides, like any hazard. It tapers to the true width and no further. */
const FULL_WIDTH = 1.6;
/** From the edge inwards: each coat's share of the width, and of white. */
const COATS = [
  [1, 0],
  [0.72, 0.25],
  [0.52, 0.6],
  [0.32, 1],
];
/** The size of the sprites that light is stretched from. */
const LIGHT = 32;

/** A strip of light that fades towards both sides. */
export const beamHalo = sprite(LIGHT, LIGHT, (ctx) => {
  const falloff = Array.from({ length: 17 }, (_, i) => fade('#FFFFFF', (1 - (i / 8 - 1) ** 2) ** 3));
  ctx.fillStyle = paint.blend(ctx, [0, -LIGHT / 2, 0, LIGHT / 2], ...falloff);
  ctx.fillRect(-LIGHT / 2, -LIGHT / 2, LIGHT, LIGHT);
});

interface Piece {
  readonly x: number;
  readonly y: number;
  readonly angle: number;
  /** Between the centres of its caps, and across where it collides. */
  readonly length: number;
  readonly width: number;
  readonly lit: number;
  readonly left: number;
}

function piecesOf(flock: Flock, { tick, alpha }: Moment): Piece[] {
  const places = new Float32Array(4 * flock.count);
  const times = new Float32Array(2 * flock.count);
  flock.place(places, 0, tick, alpha);
  flock.time(times, tick, alpha);
  const { radius, halfLength } = flock.kind.shape;
  return Array.from({ length: flock.count }, (_, i) => {
    const scale = hypot(places[4 * i + 2], places[4 * i + 3]);
    return {
      x: places[4 * i],
      y: places[4 * i + 1],
      angle: atan2(places[4 * i + 3], places[4 * i + 2]),
      length: 2 * halfLength * scale,
      width: 2 * radius * scale,
      lit: times[2 * i],
      left: times[2 * i + 1],
    };
  });
}

function stroke(pen: Pen, { x, y, angle, length }: Piece, width: number, tint: string, alpha = 1): void {
  pen.box(length + width, width, { x, y, angle, tint, alpha, corner: width });
}

function glow(pen: Pen, x: number, y: number, size: number, tint: string, alpha: number): void {
  pen.draw(specks.glow, { x, y, scale: size / LIGHT, tint, alpha, additive: true });
}

/** The light at a beam's root. */
function drawFlare(pen: Pen, { x, y, angle, length }: Piece, size: number, colour: string): void {
  const root = polar({ x, y }, angle, -length / 2);
  glow(pen, root.x, root.y, size, colour, 0.45);
  glow(pen, root.x, root.y, 0.55 * size, CORE, 0.9);
}

/** A hairline in a faint band as wide as the beam will be, which fills as the time runs out. */
function drawWarning(pen: Pen, piece: Piece, colour: string, ticks: number): void {
  const progress = clamp(1 + piece.lit / ticks, 0, 1);
  const appeared = Math.min(1, 8 * progress);
  stroke(pen, piece, piece.width * FULL_WIDTH, colour, 0.14 * appeared);
  stroke(pen, piece, piece.width * FULL_WIDTH * progress, colour, 0.16);
  stroke(pen, piece, 1.2, mix(colour, CORE, 0.4), lerp(0.6, 1, progress) * appeared);
  drawFlare(pen, piece, (2 * piece.width + 6) * progress, colour);
}

/** Like any hazard, a dark rim, a coloured body and a white core. Its light falls over the rim and under the body. */
function drawBodies(pen: Pen, pieces: readonly Piece[], colour: string, shine: (piece: Piece) => void): void {
  const rim = mix(palette.ink, colour, 0.12);
  for (const piece of pieces) stroke(pen, piece, piece.width + 2, rim);
  for (const piece of pieces) shine(piece);
  for (const [share, white] of COATS) {
    const tint = mix(colour, CORE, white);
    for (const piece of pieces) stroke(pen, piece, share * piece.width, tint);
  }
}

function swollen(piece: Piece, fullness: number): Piece {
  return { ...piece, width: piece.width * lerp(1, FULL_WIDTH, fullness) };
}

function drawBeams(pen: Pen, pieces: readonly Piece[], colour: string, warning: number): void {
  for (const piece of pieces) if (piece.lit < 0) drawWarning(pen, piece, colour, warning || 1);
  const hum = pen.calm || !pen.flashes ? 1 : 1 + 0.1 * Math.sin(0.9 * pen.time);
  const burning = pieces
    .filter(({ lit }) => lit >= 0)
    .map((piece) => swollen(piece, hum * Math.min(1, Math.min(piece.lit, piece.left) / SWELL_TICKS)));
  drawBodies(pen, burning, colour, ({ x, y, angle, length, width }) => {
    const [scaleX, scaleY] = [length / LIGHT, (2.6 * width + 14) / LIGHT];
    pen.draw(beamHalo, { x, y, angle, scaleX, scaleY, tint: colour, alpha: 0.6, additive: true });
  });
  for (const piece of burning) drawFlare(pen, piece, 2.6 * piece.width + 8, colour);
}

function drawCurves(pen: Pen, pieces: readonly Piece[], colour: string, trail: number): void {
  const tapered = pieces.map((piece) => swollen(piece, Math.min(1, piece.left / (0.6 * trail))));
  // Pieces are evenly spaced, so their round glows add up to an even one.
  drawBodies(pen, tapered, colour, ({ x, y, width }) => glow(pen, x, y, 3 * width + 4, colour, 0.3));
  // A piece of tail lives for just `trail` ticks, so any other is a head.
  for (const { x, y, width, lit, left } of tapered) {
    if (Math.abs(lit + left - trail) > 1.5) glow(pen, x, y, 2.2 * width + 4, mix(colour, CORE, 0.6), 0.9);
  }
}

/** Draws all the beams, or all the curved lasers, of one kind. */
export function drawLasers(pen: Pen, flock: Flock, colour: string, moment: Moment): void {
  const { form, warning, trail } = flock.kind;
  if (form === 'beam') drawBeams(pen, piecesOf(flock, moment), colour, warning);
  else drawCurves(pen, piecesOf(flock, moment), colour, trail);
}
