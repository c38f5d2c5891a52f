// What the player is shown before an order is given: the piece, its range, its shell's path and its reload.
import { bearing, distance, type Point } from 'tamaya';
import { lockOf } from './aiming.ts';
import { reloadOf, statsOf } from './arms.ts';
import { endOf, type Leg, passes, trace, wallAt } from './flight.ts';
import { centreOf, isOnField } from './grid.ts';
import type { Order, Wall, World } from './kit.ts';
import { type Battlefield, mapOf } from './maps.ts';
import { type Piece, type PieceData, Pieces, TILT_STEP } from './pieces.ts';
import { judge, type Verdict, wallsOf } from './verdicts.ts';

/** About how far apart Walkers march, and how near a shell must pass to hit one. */
const FILE = 20;
const NEAR = 16;

export interface Shot {
  /** The muzzle, each bank, and the end. */
  readonly points: readonly Point[];
  /** From this shot to the tower's next. */
  readonly ticks: number;
}

export interface Plan extends Pick<Verdict, 'refusal'> {
  readonly at: Point;
  readonly piece: PieceData;
  readonly angle: number;
  readonly blind: number;
  readonly range: number;
  /** A tower's own shot; for a mirror or a backstop, the shots of the towers that would meet it. */
  readonly shots: readonly Shot[];
  /** In ticks: that of the first shot, or 0 if there is none. */
  readonly reload: number;
}

/** Places along all of a map's roads, in the field. */
function milestones({ roads }: Battlefield): Point[] {
  return roads
    .flatMap((road) => Array.from({ length: Math.floor(road.length / FILE) }, (_, step) => road.at(step * FILE)))
    .filter(isOnField);
}

function meets(legs: readonly Leg[], wall: Wall): boolean {
  return legs.some((leg) => wallAt([wall], endOf(leg)));
}

/** Of the flights that a tower can fire, the one that covers the most road; with `wall`, of those that meet it. */
function bestFlight(tower: PieceData, walls: readonly Wall[], road: readonly Point[], wall?: Wall): Leg[] | undefined {
  const from = centreOf(tower.tile);
  const { range } = statsOf(tower);
  const aims = tower.mode === 'lock' ? [lockOf(tower)] : road.filter((point) => distance(from, point) <= range);
  let best: { legs: Leg[]; cover: number } | undefined;
  for (const aim of aims) {
    const legs = trace(walls, from, bearing(from, aim));
    if (wall && !meets(legs, wall)) continue;
    let cover = 0;
    // A place counts for more the nearer the shell passes, so that a shot straight down a lane wins.
    for (const leg of legs) {
      for (const point of road)
        cover += Number(passes(leg, point, NEAR) < Infinity) + Number(passes(leg, point, 1) < Infinity);
    }
    if (!best || cover > best.cover) best = { legs, cover };
  }
  return best?.legs;
}

function shotsOf(w: World, piece: PieceData, pieces: readonly PieceData[]): Shot[] {
  if (piece.name === 'mortar') {
    return piece.mode === 'lock' ? [{ points: [centreOf(piece.tile), lockOf(piece)], ticks: reloadOf(piece, []) }] : [];
  }
  const walls = wallsOf(w, pieces);
  const road = milestones(mapOf(w));
  const wall = wallAt(walls, centreOf(piece.tile));
  const isGun = ({ name }: PieceData): boolean => name === 'cannon' || name === 'frost';
  return (isGun(piece) ? [piece] : pieces.filter(isGun)).flatMap((tower) => {
    const legs = bestFlight(tower, walls, road, tower === piece ? undefined : wall);
    return legs ? [{ points: [centreOf(tower.tile), ...legs.map(endOf)], ticks: reloadOf(tower, legs) }] : [];
  });
}

/** `replaces` is the tile of the piece that this one takes the place of. */
function plan(w: World, piece: PieceData, replaces: number): Plan {
  const others = w.all(Pieces).flatMap(({ data }) => (data.tile === replaces ? [] : [data]));
  const shots = shotsOf(w, piece, [...others, piece]);
  const { blind, range } = statsOf(piece);
  const [first] = shots;
  const aim = range > 0 && first ? bearing(first.points[0], first.points[1]) : 90;
  const angle = piece.name === 'mirror' ? piece.tilt * TILT_STEP : aim;
  const reload = piece.name === 'mortar' ? reloadOf(piece, []) : (first?.ticks ?? 0);
  return { at: centreOf(piece.tile), piece, angle, blind, range, shots, reload };
}

/** The plan of a piece as it stands. */
export function planFor(w: World, { data }: Piece): Plan {
  return plan(w, data, data.tile);
}

/** The plan of a piece as an order would leave it, if it would leave one. */
export function planOf(w: World, order: Order): Plan | undefined {
  const { piece, refusal } = judge(w, order);
  return piece && { ...plan(w, piece, order.tile), refusal };
}
