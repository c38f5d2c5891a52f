// A firing range: Ember with nothing coming, for tests to fill.
import { polar, start } from 'tamaya';
import { ARMING_TICKS, Ember, Turret } from '../../games/ember/rules/gun.ts';
import { emberFrom } from '../../games/ember/rules/index.ts';
import { CENTRE } from '../../games/ember/rules/kit.ts';
import { advance } from '../support/worlds.ts';

export const at = (bearing, range) => polar(CENTRE, bearing, range);

/** With `isFiring: false` the gun is out of rounds, so that only what the test does has any effect. */
export function range({ ranks, difficulty, seed, isFiring = false } = {}) {
  const run = start(emberFrom({ wave: 2, ranks }), { difficulty, seed });
  const w = run.world;
  if (!isFiring) w.one(Turret).data.belt = -1e9;
  run.step();
  w.state.arrivals = [{ ...w.state.arrivals[0], at: 1e9, leads: false }];
  // One enemy far away keeps the wave from skipping ahead.
  w.spawn(w.state.arrivals[0].kind, { x: -5000, y: -5000, data: { speed: 0 } });
  return {
    run,
    w,
    stand: (kind, place, hp) => w.spawn(kind, { ...place, hp, data: { speed: 0 } }),
    lay(places) {
      for (const place of places) w.fire(Ember, place);
      advance(run, ARMING_TICKS);
    },
  };
}
