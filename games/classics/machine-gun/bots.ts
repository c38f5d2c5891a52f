import { type Point, polar, type WorldOf } from 'tamaya';
import { type Bot, type Bots, delayed, type Reflexes } from 'tamaya/bots';
import { SHARP, SLOW } from '../reflexes.ts';
import type rules from './rules.ts';
import { Enemy, Turret } from './rules.ts';

type World = WorldOf<typeof rules>;

/** Aims `beyond` pixels past the nearest enemy, give or take `error`. */
function gunner(reflexes: Reflexes, error: number, beyond: number): Bot<typeof rules> {
  const look = (w: World): Point | undefined => {
    const turret = w.one(Turret);
    const prey = w.nearest(Enemy, turret);
    return prey && polar(prey, turret.angleTo(prey), beyond);
  };
  return (rng) => {
    const aim = delayed(
      reflexes,
      rng,
      look,
      (at) => at && { x: at.x + rng.spread(error), y: at.y + rng.spread(error) },
    );
    return (w) => ({ aim: aim(w) });
  };
}

export const bots: Bots<typeof rules> = {
  naive: gunner(SLOW, 12, 0),
  // The scatter is the same size wherever the crosshair is, so aiming past an enemy tightens the stream.
  skilled: gunner(SHARP, 5, 40),
};
