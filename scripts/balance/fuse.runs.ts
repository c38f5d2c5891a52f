// Plays runs of Fuse and notes what the balance table needs. It is bundled, because that is several times faster.
import { SECOND, start } from 'tamaya';
import { dodge, pilot } from 'tamaya/bots';
import { decodeReplay, encodeReplay, record, verify } from 'tamaya/replay';
import rules, {
  BOSSES,
  CEASEFIRE,
  duelOf,
  fuse,
  hazards,
  phaseAlone,
  Ship,
  SPEED,
  sceneOf,
} from '../../games/fuse/rules/index.ts';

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

/** Sitting inside the ceasefire would silence the boss, so the search takes all of it for the boss's body. */
const keepAway = fuse.touch(Ship, BOSSES, () => {}, { margin: CEASEFIRE - BOSSES[0].shape.radius - Ship.shape.radius });

/** Searches one attack with the guns silent, so that it lasts its full time, and plays the way in the real game. */
export function prove(phase, difficulty, seed) {
  const game = phaseAlone(phase);
  const searched = { ...game, touches: [...game.touches, keepAway] };
  const { found, inputs, clearance } = dodge(searched, { speed: SPEED, difficulty, seed, hazards });
  const recording = record(game, { difficulty, seed });
  const { world } = recording.run;
  let hasHugged = false;
  for (const input of inputs) {
    recording.step(input);
    hasHugged ||= duelOf(world).boss.distanceTo(world.player) < CEASEFIRE;
  }
  const faults = {
    'not found': !found,
    'not finished': world.outcome !== 'won',
    'not verified': !verify(game, decodeReplay(encodeReplay(recording.replay('proof')))).ok,
    hit: world.state.culprit,
    sparked: world.state.burn.litAt > 0,
    'silenced the boss': hasHugged,
  };
  return { clearance, faults: Object.keys(faults).filter((fault) => faults[fault]) };
}
