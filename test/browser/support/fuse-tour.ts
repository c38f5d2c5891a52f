// A run of Fuse that goes all the way: the skilled bot plays, and always continues.
import { start } from 'tamaya';
import { pilot } from 'tamaya/bots';
import { bots } from '../../../games/fuse/bots.ts';
import rules from '../../../games/fuse/rules/index.ts';

export function tour({ seed = 1, difficulty = 'normal' } = {}) {
  const run = start(rules, { seed, difficulty });
  const nextInput = pilot(run, bots.skilled);
  function step() {
    const cues = [];
    const input = nextInput();
    run.step(run.world.state.ship === 'out' ? { continue: [{ answer: 'yes' }] } : input, cues);
    return cues;
  }
  return { run, step };
}
