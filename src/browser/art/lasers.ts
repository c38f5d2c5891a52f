// Beams and curved lasers are drawn as nested strokes, each over all pieces before the next, so that no joint shows.
import { atan2, clamp, type Flock, hypot, lerp } from '../../index.ts';
import { mix } from '../stage/colour.ts';
import type { Moment } from '../stage/gpu/bullet-mesh.ts';
import type { Pen } from '../stage/pen.ts';
import { CORE } from './bullets.ts';
import { palette } from './palette.ts';

const SWELL_TICKS = 5;
/** Drawn this much wider than it collides, like any hazard. It tapers to the true width and no further. */
const FULL_WIDTH = 1.8;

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

/** A hairline in a faint band as wide as the beam will be, which closes in on it as the time runs out. */
function drawWarning(pen: Pen, piece: Piece, colour: string, ticks: number): void {
  const progress = clamp(1 + piece.lit / ticks, 0, 1);
  const appeared = Math.min(1, 8 * progress);
  stroke(pen, piece, piece.width * FULL_WIDTH, colour, 0.14 * appeared);
  stroke(pen, piece, piece.width * FULL_WIDTH * progress, colour, 0.16);
  stroke(pen, piece, 1.2, mix(colour, CORE, 0.4), lerp(0.6, 1, progress) * appeared);
}

/** Draws all the beams, or all the curved lasers, of one kind. */
export function drawLasers(pen: Pen, flock: Flock, colour: string, moment: Moment): void {
  const { form, warning, trail } = flock.kind;
  const isBeam = form === 'beam';
  const pieces = piecesOf(flock, moment);
  const burning = pieces.filter(({ lit }) => !isBeam || lit >= 0);
  if (isBeam) for (const piece of pieces) if (piece.lit < 0) drawWarning(pen, piece, colour, warning || 1);
  const hum = isBeam && !pen.calm ? 1 + 0.04 * Math.sin(0.9 * pen.time) : 1;
  const fullness = ({ lit, left }: Piece): number =>
    Math.min(1, isBeam ? Math.min(lit, left) / SWELL_TICKS : left / (0.5 * trail));
  const widths = burning.map((piece) => piece.width * lerp(1, FULL_WIDTH * hum, fullness(piece)));
  const pass = (widthOf: (full: number) => number, tint: string, alpha?: number): void => {
    for (const [i, piece] of burning.entries()) stroke(pen, piece, widthOf(widths[i]), tint, alpha);
  };
  if (isBeam) for (const spread of [2.4, 1.9, 1.45]) pass((full) => spread * full, colour, 0.09);
  pass((full) => full + 2, mix(palette.ink, colour, 0.12));
  pass((full) => full, colour);
  pass((full) => 0.6 * full, mix(colour, CORE, 0.5));
  pass((full) => 0.36 * full, CORE);
}
