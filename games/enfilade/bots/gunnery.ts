// The skilled bot's rule of thumb for one tower: imagine a column marching past, and add up what it would do to it.
import { bearing, distance, type Point, sin, wrapAngle } from 'tamaya';
import { lockOf } from '../rules/aiming.ts';
import { BOMB_TICKS, heat, reloadOf, statsOf } from '../rules/arms.ts';
import { type Leg, passes, trace } from '../rules/flight.ts';
import { FOES, SHIELD_ARC } from '../rules/foes.ts';
import { centreOf, isOnField } from '../rules/grid.ts';
import { CHILL_TICKS } from '../rules/hits.ts';
import type { Wall } from '../rules/kit.ts';
import type { Battlefield } from '../rules/maps.ts';
import type { FoeName } from '../rules/names.ts';
import { BLAST, type PieceData, TAR_TICKS } from '../rules/pieces.ts';

/** Pixels from one imagined enemy to the next. */
const STEP = 27;
const REACH = 15;

export interface Station extends Point {
  readonly angle: number;
  readonly road: number;
}

export interface Crowd {
  readonly foe: FoeName;
  readonly count: number;
}

/** What the bot reckons with. Without `seesLines` it expects every shell to hit its target and nothing else. */
export interface Ground {
  readonly stations: readonly Station[];
  readonly crowds: readonly Crowd[];
  readonly seesLines: boolean;
}

/** For a crowd with its head at each station in turn: the damage done in a tick, and the share of it kept slow. */
export interface Effect {
  readonly damage: number[];
  readonly chill: number[];
}

export interface Gunnery {
  readonly piece: PieceData;
  /** Every leg that its shells may fly. */
  readonly legs: readonly Leg[];
  /** One for each crowd. */
  readonly effects: readonly Effect[];
}

interface Hit {
  readonly station: number;
  readonly banks: number;
  readonly isHeadOn: boolean;
  /** How far an enemy that goes a pixel a tick would get out of the shot's way. */
  readonly slip: number;
}

interface Shot {
  readonly target: number | undefined;
  readonly legs: readonly Leg[];
  readonly hits: readonly Hit[];
  readonly reload: number;
}

export function stationsOf({ roads }: Battlefield): Station[] {
  return roads.flatMap((road, index) =>
    Array.from({ length: Math.floor(road.length / STEP) }, (_, step) => ({ ...road.at(step * STEP), road: index })),
  );
}

function hitsOf(piece: PieceData, legs: readonly Leg[], stations: readonly Station[]): Hit[] {
  const { speed } = statsOf(piece).shell;
  return legs.flatMap((leg, banks) => {
    const met: (Hit & { gap: number })[] = [];
    for (let station = 0; station < stations.length; station++) {
      const gap = passes(leg, stations[station], REACH);
      if (gap === Infinity) continue;
      const across = wrapAngle(leg.angle + 180 - stations[station].angle);
      const slip = (Math.abs(sin(across)) * gap) / speed;
      met.push({ station, banks, gap, slip, isHeadOn: Math.abs(across) <= SHIELD_ARC });
    }
    return met.sort((a, b) => a.gap - b.gap);
  });
}

function shotAt(
  piece: PieceData,
  aim: Point,
  target: number | undefined,
  walls: readonly Wall[],
  ground: Ground,
): Shot {
  const from = centreOf(piece.tile);
  const legs = piece.name === 'mortar' ? [] : trace(walls, from, bearing(from, aim));
  const splash = (place: Point, station: number): Hit[] =>
    distance(place, aim) <= BLAST ? [{ station, banks: 0, isHeadOn: false, slip: BOMB_TICKS / 4 }] : [];
  const all = piece.name === 'mortar' ? ground.stations.flatMap(splash) : hitsOf(piece, legs, ground.stations);
  const isSeen = ({ station, banks }: Hit): boolean => station === target && banks === 0;
  const hits = ground.seesLines || piece.name === 'mortar' ? all : all.filter(isSeen);
  return { target, legs, hits, reload: reloadOf(piece, legs) };
}

function shotsOf(piece: PieceData, walls: readonly Wall[], ground: Ground): Shot[] {
  if (piece.mode === 'lock') return [shotAt(piece, lockOf(piece), undefined, walls, ground)];
  const { blind, range } = statsOf(piece);
  const from = centreOf(piece.tile);
  return ground.stations.flatMap((place, station) => {
    const gap = distance(from, place);
    return gap >= blind && gap <= range && isOnField(place) ? [shotAt(piece, place, station, walls, ground)] : [];
  });
}

function effectOf(piece: PieceData, shots: readonly Shot[], { foe, count }: Crowd, { stations }: Ground): Effect {
  const { kind, armour } = FOES[foe];
  const isMortar = piece.name === 'mortar';
  const punch = statsOf(piece).damage * (piece.branch === 'cluster' ? 1.8 : 1);
  const lost = piece.branch === 'rail' ? 0 : armour;
  const frost = piece.name === 'frost' ? CHILL_TICKS : piece.branch === 'tar' ? TAR_TICKS : 0;
  const effect = { damage: stations.map(() => 0), chill: stations.map(() => 0) };
  const most = stations.map(() => 0);
  for (const { target, hits, reload } of shots) {
    const end = Math.min(stations.length, (target ?? Infinity) + count);
    for (let head = target ?? 0; head < end; head++) {
      let damage = 0;
      let pierced = 0;
      for (const { station, banks, isHeadOn, slip } of hits) {
        if (station > head || station <= head - count || stations[station].road !== stations[head].road) continue;
        if (isHeadOn && kind.data.shield !== undefined) break;
        const isLed = piece.rangefinder && station === target;
        const luck = isLed || slip * kind.data.pace < kind.shape.reach ? 1 : 0.6;
        damage += luck * Math.max(1, punch * (isMortar ? 1 : heat(pierced, banks)) - lost);
        pierced++;
      }
      // Shots come in the order of the road, so for First the latest stands.
      if (piece.mode === 'line' ? pierced <= most[head] : piece.mode === 'last' && most[head] > 0) continue;
      most[head] = Math.max(pierced, 0.5);
      effect.damage[head] = damage / reload;
      effect.chill[head] = (pierced / count) * Math.min(2, frost / reload);
    }
  }
  // Frost clings while the column walks on.
  for (let head = 1; head < stations.length; head++)
    effect.chill[head] = Math.max(effect.chill[head], 0.7 * effect.chill[head - 1]);
  return effect;
}

export function gunneryOf(piece: PieceData, walls: readonly Wall[], ground: Ground): Gunnery {
  const shots = shotsOf(piece, walls, ground);
  const effects = ground.crowds.map((crowd) => effectOf(piece, shots, crowd, ground));
  return { piece, legs: shots.flatMap(({ legs }) => legs), effects };
}
