// The six ways of choosing a target, and where to fire for it.
import { bearing, clamp, distance, type Point, polar } from 'tamaya';
import { BOMB_TICKS, statsOf } from './arms.ts';
import { type Leg, passes, trace } from './flight.ts';
import type { Foe } from './foes.ts';
import { centreOf, isOnField } from './grid.ts';
import type { World } from './kit.ts';
import { mapOf } from './maps.ts';
import { shields, speedOf } from './march.ts';
import type { Mode } from './names.ts';
import { BLAST, type Piece, type PieceData, Shell } from './pieces.ts';

export interface Aim {
  readonly point: Point;
  readonly prey?: Foe;
}

/** How many enemies stand on a flight, up to the first shield that would stop it. */
function pierces(legs: readonly Leg[], foes: readonly Foe[]): number {
  let count = 0;
  for (const leg of legs) {
    const met: number[] = [];
    let stop = Infinity;
    for (const foe of foes) {
      const gap = passes(leg, foe, foe.kind.shape.reach + Shell.shape.reach);
      if (gap === Infinity) continue;
      if (shields(foe, leg.angle)) stop = Math.min(stop, gap);
      else met.push(gap);
    }
    count += met.filter((gap) => gap < stop).length;
    if (stop < Infinity) break;
  }
  return count;
}

/** How many enemies a shot at a point would catch, if they all stood still. */
function catches(w: World, tower: Piece, point: Point, foes: readonly Foe[]): number {
  if (tower.data.name === 'mortar') return foes.filter((foe) => foe.distanceTo(point) <= BLAST).length;
  return pierces(trace(w.state.walls, tower, tower.angleTo(point)), foes);
}

/** Where the enemy is now or, with a rangefinder, where the road will have taken it when the shot arrives. */
function pointFor(w: World, tower: Piece, foe: Foe): Point {
  if (!tower.data.rangefinder) return foe;
  const road = mapOf(w).roads[foe.data.road];
  const traveller = { along: foe.data.along, speed: speedOf(foe) };
  if (tower.data.name === 'mortar') return road.at(traveller.along + traveller.speed * BOMB_TICKS);
  return road.lead(tower, statsOf(tower.data).shell.speed, traveller) ?? foe;
}

function wayLeft(w: World, { data }: Foe): number {
  return mapOf(w).roads[data.road].length - data.along;
}

type Merit = (w: World, tower: Piece, foe: Foe, foes: readonly Foe[]) => number;

const MERITS: Readonly<Record<Exclude<Mode, 'lock'>, Merit>> = {
  first: (w, _tower, foe) => -wayLeft(w, foe),
  last: (w, _tower, foe) => wayLeft(w, foe),
  close: (_w, tower, foe) => -tower.distanceTo(foe),
  strong: (_w, _tower, foe) => foe.hp,
  line: (w, tower, foe, foes) => catches(w, tower, foe, foes),
};

/** The point that a locked tower fires at: a mortar's is kept within its range. */
export function lockOf(piece: PieceData): Point {
  const [from, to] = [centreOf(piece.tile), centreOf(piece.lockedOn)];
  const { blind, range } = statsOf(piece);
  return piece.name === 'mortar' ? polar(from, bearing(from, to), clamp(distance(from, to), blind, range)) : to;
}

export function isInRange(tower: Piece, foe: Foe): boolean {
  const { blind, range } = statsOf(tower.data);
  const gap = tower.distanceTo(foe);
  return gap >= blind && gap <= range && foe.alive && isOnField(foe);
}

/** A locked tower fires when anything is in its way, however far off. Of equal targets, the oldest is taken. */
export function aimOf(w: World, tower: Piece, foes: readonly Foe[]): Aim | undefined {
  const { mode } = tower.data;
  if (mode === 'lock') {
    const point = lockOf(tower.data);
    return catches(w, tower, point, foes) > 0 ? { point } : undefined;
  }
  let prey: Foe | undefined;
  let best = -Infinity;
  for (const foe of foes) {
    const merit = isInRange(tower, foe) ? MERITS[mode](w, tower, foe, foes) : -Infinity;
    if (merit > best) [prey, best] = [foe, merit];
  }
  return prey && { prey, point: pointFor(w, tower, prey) };
}
