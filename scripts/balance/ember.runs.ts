// Plays one run of Ember and notes what the balance table needs. It is bundled, because that is several times faster.
import { polar, start } from 'tamaya';
import { pilot } from 'tamaya/bots';
import { bots, choose } from '../../games/ember/bots.ts';
import { Hive } from '../../games/ember/rules/bosses/hive.ts';
import { Mortar } from '../../games/ember/rules/enemies.ts';
import rules from '../../games/ember/rules/index.ts';
import { CENTRE } from '../../games/ember/rules/kit.ts';
import { FOES } from '../../games/ember/rules/roster.ts';

export { idle } from 'tamaya/bots';
export { BUILDS, bots, skilledWith } from '../../games/ember/bots.ts';
export { UPGRADES } from '../../games/ember/rules/upgrades.ts';

/** Sight is sampled, which can only understate how long something was visible. */
const GLANCE = 5;
const HOUR = 216_000;

/** Holds the crosshair at a distance and turns it steadily, or not at all. It detonates whenever it can. */
export const sweeper = (range, degreesPerTick) => (rng) => {
  const from = rng.range(0, 360);
  return (w) => ({
    aim: polar(CENTRE, from + degreesPerTick * w.tick, range),
    detonate: w.state.recharge === 0 && w.tick % 2 === 0,
    ...choose(w, (offer) => rng.pick(offer)),
  });
};

/** Plays as the skilled bot, but keeps a wave's last Mortars or Hive alive for 30 s, to shoot what they send. */
export const staller = (rng) => {
  const skilled = bots.skilled(rng);
  const stalled = {};
  return (w) => {
    const input = skilled(w);
    const { wave, arrivals } = w.state;
    const spared = w.all([Mortar, Hive]).filter(({ data }) => !data.isCharging);
    if (spared.length === 0 || arrivals.length > 0 || stalled[wave] >= 1800) return input;
    const others = w.all(FOES).filter((foe) => !spared.includes(foe));
    if (others.some(({ data }) => data.worth > 0)) return input;
    stalled[wave] = (stalled[wave] ?? 0) + 1;
    const prey = others.find((foe) => foe.distanceTo(CENTRE) < 100);
    return { aim: prey ? { x: prey.x, y: prey.y } : polar(CENTRE, spared[0].angleTo(CENTRE), 30) };
  };
};

export function playOnce(bot, difficulty, seed) {
  const run = start(rules, { seed, difficulty });
  const { world } = run;
  const { state } = world;
  const input = pilot(run, bot);
  const firstSeen = new Map();
  const hits = [];
  const waveEnds = [];
  while (!world.outcome && !world.cleared && world.tick < HOUR) {
    run.step(input());
    waveEnds[state.wave - 1] = { tick: world.tick, score: run.score };
    if (world.tick % GLANCE === 0) {
      world.each(FOES, (foe) => world.contains(foe) && !firstSeen.has(foe) && firstSeen.set(foe, world.tick));
    }
    if (state.breach?.at !== world.tick) continue;
    const { by } = state.breach;
    hits.push({ wave: state.wave, by: by.kind.name, seenFor: world.tick - (firstSeen.get(by) ?? world.tick) });
  }
  return {
    seed,
    won: world.cleared,
    wave: state.wave,
    score: run.score,
    ticks: world.tick,
    ranks: state.ranks,
    hits,
    waveEnds,
  };
}
