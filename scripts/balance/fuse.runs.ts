// Plays runs of Fuse and notes what the balance table needs. It is bundled, because that is several times faster.
import { start } from 'tamaya';
import { pilot } from 'tamaya/bots';
import rules, { phaseAlone, SECOND, Ship, sceneOf } from '../../games/fuse/rules/index.ts';

export { idle, play } from 'tamaya/bots';
export { bots, skilledWith } from '../../games/fuse/bots.ts';
export { BOSS_PHASES, STAGES } from '../../games/fuse/rules/index.ts';
export { phaseAlone };

export function playOnce(bot, difficulty, seed) {
  const run = start(rules, { seed, difficulty });
  const { world } = run;
  const { state } = world;
  const input = pilot(run, bot);
  const hits = [];
  let lastCulprit = state.culprit;
  while (!world.outcome) {
    run.step(input());
    if (state.culprit !== lastCulprit) hits.push({ phase: world.phase.name, ...state.culprit });
    lastCulprit = state.culprit;
  }
  const { name, stage } = sceneOf(world);
  return { seed, won: world.outcome === 'won', phase: name, stage: stage.number, score: run.score, hits };
}

/** The same bot, but it holds its fire for the first so many seconds of each phase. */
export const stalling = (bot, seconds) => (rng) => {
  const decide = bot(rng);
  return (w) => ({ ...decide(w), fire: w.state.clock > seconds * SECOND });
};

/** Whether a ship that stays in one place, firing, gets through a phase unhit. */
export function survivesAt(place, phase, difficulty, seed) {
  const run = start(phaseAlone(phase), { seed, difficulty });
  const { world } = run;
  world.one(Ship).warp(place.x, place.y);
  while (!world.outcome && !world.state.culprit) run.step({ fire: true });
  return !world.state.culprit;
}
