// A stage's hundred seconds of waves.
import { type Phase, type Script, SECOND } from 'tamaya';
import { DANGERS, ENEMIES, Omen } from '../cast/index.ts';
import { isAtRest } from '../duel.ts';
import type { World } from '../kit.ts';
import type { Stage } from '../programme.ts';
import { moteSwoop } from './small-fry.ts';
import { TIMETABLES } from './timetables.ts';

export const STAGE_TIME = 100 * SECOND;

/** A player who clears the sky is sent more to shoot, so that it is never empty and speed pays. */
function* fillLulls(w: World): Script {
  for (let side = 1; ; side = -side) {
    yield () => w.count(ENEMIES) === 0;
    yield SECOND;
    if (w.count(ENEMIES) === 0 && w.state.clock < STAGE_TIME - SECOND) yield* moteSwoop(side)(w);
  }
}

export function wavesPhase({ name, number }: Stage): Phase<World> {
  return {
    name,
    *script(w) {
      const near = w.rng.pick([-1, 1]);
      w.run(fillLulls);
      for (const [second, ...waves] of TIMETABLES[number - 1](near, -near)) {
        yield () => w.state.clock >= second * SECOND;
        for (const wave of waves) w.run(wave);
      }
    },
    until: (w) => w.state.clock >= STAGE_TIME && isAtRest(w),
    exit(w) {
      w.state.lesson = undefined;
      w.cancel(DANGERS);
      w.each(Omen, (omen) => omen.remove());
      // Stragglers clear the sky for the boss.
      w.each(ENEMIES, (enemy) => enemy.head(enemy.angleTo({ x: 2 * enemy.x - w.width / 2, y: -200 }), 5));
    },
  };
}
