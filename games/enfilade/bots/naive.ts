import type { Bot } from 'tamaya/bots';
import { SLOW } from '../../classics/reflexes.ts';
import { centreOf, TILE, TILES } from '../rules/grid.ts';
import type rules from '../rules/index.ts';
import { mapOf } from '../rules/maps.ts';
import { PIECES } from '../rules/pieces.ts';
import { obstacleAt } from '../rules/verdicts.ts';
import { give, hands } from './hands.ts';

/** Buys a cannon whenever it can, and puts it anywhere beside the road. */
export const naive: Bot<typeof rules> = (rng) =>
  hands(SLOW, rng, function* (w) {
    const { roads } = mapOf(w);
    const roadside = TILES.filter((tile) => roads.some((road) => road.nearest(centreOf(tile)).distance < 1.5 * TILE));
    while (true) {
      while (w.state.gold < PIECES.cannon.price) yield;
      const free = roadside.filter((tile) => !obstacleAt(w, tile));
      if (free.length === 0) return;
      yield* give({ verb: 'cannon', tile: rng.pick(free), to: 0 });
    }
  });
