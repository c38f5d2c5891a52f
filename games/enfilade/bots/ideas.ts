// Things that the skilled bot might do next. It has time to weigh only so many, so it picks them by chance.
import { distance, type Rng } from 'tamaya';
import { passes } from '../rules/flight.ts';
import { centreOf, TILE, TILES } from '../rules/grid.ts';
import type { Order, World } from '../rules/kit.ts';
import { mapOf } from '../rules/maps.ts';
import type { Verb } from '../rules/names.ts';
import { PIECES, type PieceData, TILTS } from '../rules/pieces.ts';
import { obstacleAt } from '../rules/verdicts.ts';
import type { Defence } from './appraisal.ts';

/** Orders for one piece, to be given in turn. */
export type Idea = readonly Order[];

const order = (verb: Verb, tile: number, to = 0): Order => ({ verb, tile, to });

/** Returns a source of ideas for the defence as it stands. */
export function brainstorm(w: World, rng: Rng, { pieces, guns, ground }: Defence): () => Idea {
  const free = TILES.filter((tile) => !obstacleAt(w, tile));
  const paved = [...mapOf(w).paved];
  const beside = (tile: number): number[] => paved.filter((to) => distance(centreOf(to), centreOf(tile)) < 1.5 * TILE);
  // A player who plans lines looks first at the tiles from which a straight runs away.
  const isInLine = (tile: number, to: number): boolean =>
    paved.includes(2 * to - tile) && paved.includes(3 * to - 2 * tile);
  const ends = free.filter((tile) => beside(tile).some((to) => isInLine(tile, to)));
  const site = (): number => rng.pick(ground.seesLines && ends.length > 0 && rng.chance(0.6) ? ends : free);

  function aim(tile: number): Order {
    const lanes = beside(tile).filter((to) => isInLine(tile, to));
    if (!ground.seesLines) return order(rng.pick(['first', 'last']), tile);
    if (lanes.length > 0 && rng.chance(0.4)) return order('lock', tile, rng.pick(lanes));
    return order(rng.pick(['line', 'line', 'line', 'first', 'last']), tile);
  }

  function tower(): Idea {
    const tile = site();
    return [order(rng.pick(['cannon', 'cannon', 'frost', 'mortar']), tile), aim(tile)];
  }

  function wall(): Idea {
    const { legs } = rng.pick(guns);
    if (legs.length === 0) return [];
    const leg = rng.pick(legs);
    const crossed = free.filter((tile) => passes(leg, centreOf(tile), 12) < Infinity);
    const verb = ground.seesLines && rng.chance(0.75) ? 'mirror' : 'backstop';
    return crossed.length > 0 ? [order(verb, rng.pick(crossed), 2 * rng.int(0, TILTS / 2 - 1))] : [];
  }

  function change({ name, tile, level, footing }: PieceData): Idea {
    if (name === 'mirror') return [order('turn', tile, rng.int(0, TILTS - 1))];
    if (name === 'backstop') return [];
    const branch = order(rng.pick(PIECES[name].branches), tile);
    const to = site();
    return rng.pick([
      level === 1 ? [order('upgrade', tile)] : [branch],
      level === 1 ? [order('upgrade', tile), branch] : [branch],
      [order('rangefinder', tile)],
      [aim(tile)],
      ...(footing === 'movable' ? [0, 1].map(() => [order('move', tile, to), aim(to)]) : []),
    ]);
  }

  return () => {
    const roll = rng.next();
    if (free.length === 0 || guns.length === 0) return [];
    return roll < 0.3 ? tower() : roll < 0.5 ? wall() : change(rng.pick(pieces));
  };
}
