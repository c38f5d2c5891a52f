import type { Point, WorldOf } from 'tamaya';
import type { Bots } from 'tamaya/bots';
import { type Briefing, flyNaively, flySkilfully } from '../flying.ts';
import type rules from './rules.ts';
import { Boss, ENEMIES, HAZARDS, ITEMS, Ship } from './rules.ts';

type World = WorldOf<typeof rules>;

/** Fetch an item that is coming within reach, or else sit under the nearest enemy. */
function goal(w: World): Point {
  const ship = w.one(Ship);
  const item = w.within(ITEMS, ship, 400).find(({ y }) => y > 280 && y < 480);
  if (item) return { x: item.x, y: item.y + 40 };
  return { x: w.nearest([...ENEMIES, Boss], ship)?.x ?? 200, y: 430 };
}

const briefing: Briefing<World> = { ship: Ship, speed: 4, hazards: [...HAZARDS, ...ENEMIES, Boss], goal };

export const bots: Bots<typeof rules> = {
  naive: (rng) => flyNaively(rng, briefing),
  skilled: (rng) => flySkilfully(rng, briefing),
};
