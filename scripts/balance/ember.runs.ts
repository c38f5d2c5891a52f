// Plays one run of Ember and notes what the balance table needs. It is bundled, because that is several times faster.
import { polar, start } from 'tamaya';
import { pilot } from 'tamaya/bots';
import { choose } from '../../games/ember/bots.ts';
import rules from '../../games/ember/rules/index.ts';
import { CENTRE, isInField } from '../../games/ember/rules/kit.ts';
import { FOES } from '../../games/ember/rules/roster.ts';

export { idle } from 'tamaya/bots';
export { BUILDS, bots, skilledWith } from '../../games/ember/bots.ts';
export { UPGRADES } from '../../games/ember/rules/upgrades.ts';

/** Sight is sampled, which can only understate how long something was visible. */
const GLANCE = 5;

/** Holds the crosshair at a distance and turns it steadily, or not at all. It detonates whenever it can. */
export const sweeper = (range, degreesPerTick) => (rng) => {
  const from = rng.range(0, 360);
  return (w) => ({
    aim: polar(CENTRE, from + degreesPerTick * w.tick, range),
    detonate: w.state.recharge === 0 && w.tick % 2 === 0,
    ...choose(w, (offer) => rng.pick(offer)),
  });
};

export function playOnce(bot, difficulty, seed, game = rules) {
  const run = start(game, { seed, difficulty });
  const { world } = run;
  const { state } = world;
  const input = pilot(run, bot);
  const firstSeen = new Map();
  const hits = [];
  while (!world.outcome && !world.cleared) {
    run.step(input());
    if (world.tick % GLANCE === 0) {
      world.each(FOES, (foe) => isInField(foe) && !firstSeen.has(foe) && firstSeen.set(foe, world.tick));
    }
    if (state.breach?.at !== world.tick) continue;
    const { by } = state.breach;
    hits.push({ wave: state.wave, by: by.kind.name, seenFor: world.tick - (firstSeen.get(by) ?? world.tick) });
  }
  return { seed, won: world.cleared, wave: state.wave, score: run.score, ticks: world.tick, ranks: state.ranks, hits };
}
