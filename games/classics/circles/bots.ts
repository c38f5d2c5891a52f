import type { Point, WorldOf } from 'tamaya';
import type { Bots } from 'tamaya/bots';
import { type Briefing, flyNaively, flySkilfully } from '../flying.ts';
import type rules from './rules.ts';
import { Enemy, Pellet, Ship } from './rules.ts';

type World = WorldOf<typeof rules>;

/** Sit under the nearest enemy that is in view and can still be shot. */
function goal(w: World): Point {
  const ship = w.one(Ship);
  const prey = w.within(Enemy, ship, Infinity).find(({ y }) => y > -Enemy.shape.radius && y < ship.y - 100);
  return { x: prey?.x ?? 280, y: 420 };
}

const briefing: Briefing<World> = { ship: Ship, speed: 5, hazards: [Pellet, Enemy], goal };

export const bots: Bots<typeof rules> = {
  naive: (rng) => flyNaively(rng, briefing),
  skilled: (rng) => flySkilfully(rng, briefing),
};
