// The search runs from a bundle, which is several times faster than inside the test runner.
import { start } from 'tamaya';
import { dodge } from 'tamaya/bots';
import { decodeReplay, encodeReplay, verify } from 'tamaya/replay';
import { CEASEFIRE, duelOf, hazards, phaseAlone, SPEED } from '../../games/fuse/rules/index.ts';

/** Searches one phase with the guns silent, so that it lasts its full time, and plays the way that was found again. */
export function prove(phase, difficulty) {
  const game = phaseAlone(phase);
  const { found, inputs, recording } = dodge(game, { speed: SPEED, difficulty, hazards });
  const run = start(game, { difficulty });
  const { world } = run;
  let huggingTicks = 0;
  for (const input of inputs) {
    run.step(input);
    if (duelOf(world).boss.distanceTo(world.player) < CEASEFIRE) huggingTicks++;
  }
  return {
    found,
    verified: verify(game, decodeReplay(encodeReplay(recording.replay('test')))).ok,
    outcome: world.outcome,
    wasHit: world.state.culprit !== undefined,
    hasSparked: world.state.burn.litAt > 0,
    huggingTicks,
  };
}
