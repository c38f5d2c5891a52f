// What the skilled bot thinks a whole defence is worth.
import { passes, WALL_REACH } from '../rules/flight.ts';
import { FOES } from '../rules/foes.ts';
import { centreOf } from '../rules/grid.ts';
import { BOSS_HALT_SHARE, BRITTLE_GAIN } from '../rules/hits.ts';
import type { World } from '../rules/kit.ts';
import { mapOf } from '../rules/maps.ts';
import { CHILL, TAR_DRAG } from '../rules/march.ts';
import { PIECES, type PieceData, Pieces } from '../rules/pieces.ts';
import { wallsOf } from '../rules/verdicts.ts';
import { type Crowd, type Ground, type Gunnery, gunneryOf, stationsOf } from './gunnery.ts';

/** How much longer a halted column is reckoned to stay under fire. */
const STASIS_GAIN = 0.3;

export interface Defence {
  readonly ground: Ground;
  readonly pieces: readonly PieceData[];
  readonly guns: readonly Gunnery[];
  /** For each crowd and road, the damage that a column takes on its way. */
  readonly tolls: readonly number[];
}

/** The enemies to be ready for: those that have been seen, and those that a player knows to be near. */
function crowdsOf(w: World): Crowd[] {
  const { boss } = mapOf(w);
  const finale: Crowd = boss === 'train' ? { foe: 'car', count: 11 } : { foe: boss, count: 2 };
  const byWave: [number, Crowd][] = [
    [0, { foe: 'walker', count: 12 }],
    [1, { foe: 'runner', count: 12 }],
    [5, { foe: 'ironclad', count: 7 }],
    [7, { foe: 'bulwark', count: 6 }],
    [10, finale],
    [12, finale],
  ];
  return byWave.filter(([wave]) => w.state.wave >= wave).map(([, crowd]) => crowd);
}

function add(sums: number[], parts: readonly number[]): void {
  for (let index = 0; index < sums.length; index++) sums[index] += parts[index];
}

function tollsOf({ stations, crowds }: Ground, guns: readonly Gunnery[]): number[] {
  const nothing = stations.map(() => 0);
  return crowds.flatMap(({ foe }, crowd) => {
    const [damage, chill, tar, brittle, stasis] = [0, 1, 2, 3, 4].map(() => nothing.slice());
    for (const { piece, effects } of guns) {
      const effect = effects[crowd];
      add(damage, effect.damage);
      if (piece.name === 'frost') add(chill, effect.chill);
      if (piece.branch === 'tar') add(tar, effect.chill);
      if (piece.branch === 'brittle') add(brittle, effect.chill);
      if (piece.branch === 'stasis') add(stasis, effect.chill);
    }
    const halting = STASIS_GAIN * (FOES[foe].isBoss ? BOSS_HALT_SHARE : 1);
    const tolls: number[] = [];
    stations.forEach(({ road }, head) => {
      const pace = (1 - CHILL * Math.min(1, chill[head])) * (1 - TAR_DRAG * Math.min(1, tar[head]));
      const gain = (1 + BRITTLE_GAIN * Math.min(1, brittle[head])) * (1 + halting * Math.min(1, stasis[head]));
      tolls[road] = (tolls[road] ?? 1) + (damage[head] * gain) / pace;
    });
    return tolls;
  });
}

const isTower = ({ name }: PieceData): boolean => PIECES[name].range > 0;

export function survey(w: World, seesLines: boolean): Defence {
  const ground = { stations: stationsOf(mapOf(w)), crowds: crowdsOf(w), seesLines };
  const pieces = w.all(Pieces).map(({ data }) => ({ ...data }));
  const guns = pieces.filter(isTower).map((piece) => gunneryOf(piece, w.state.walls, ground));
  return { ground, pieces, guns, tolls: tollsOf(ground, guns) };
}

/** The mean share by which the tolls would grow if `piece` replaced what is on a tile. Weak spots count for most. */
export function gainOf(w: World, { ground, pieces, guns, tolls }: Defence, tile: number, piece: PieceData): number {
  const walls = isTower(piece) ? w.state.walls : wallsOf(w, [...pieces.filter((each) => each.tile !== tile), piece]);
  const crosses = ({ legs }: Gunnery): boolean =>
    legs.some((leg) => passes({ ...leg, length: leg.length + 2 * WALL_REACH }, centreOf(tile), WALL_REACH) < Infinity);
  const after = isTower(piece)
    ? [...guns.filter((gun) => gun.piece.tile !== tile), gunneryOf(piece, walls, ground)]
    : guns.map((gun) => (crosses(gun) ? gunneryOf(gun.piece, walls, ground) : gun));
  return tollsOf(ground, after).reduce((sum, toll, index) => sum + toll / tolls[index] - 1, 0) / tolls.length;
}
