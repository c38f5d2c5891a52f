// Runs in the page: Ember's soundtrack through the real mixer, offline.
import { start } from 'tamaya';
import { pilot } from 'tamaya/bots';
import { bots } from '../../games/ember/bots.ts';
import { emberFrom } from '../../games/ember/rules/index.ts';
import { CENTRE } from '../../games/ember/rules/kit.ts';
import soundtrack from '../../games/ember/sound/index.ts';
import { record } from './support/sound-studio.ts';

/** The levels of the gun alone at its fastest, of a warning alone, and of a crowded wave with its music. */
export async function levels() {
  const game = emberFrom({ wave: 14, ranks: { feed: 3, dynamo: 3, burst: 3 } });
  const run = start(game);
  const input = pilot(run, bots.skilled);
  const step = (cues = []) => {
    run.step(input(), cues);
    return cues;
  };
  while (run.world.tick < 900) step();
  const whole = await record({
    game,
    soundtrack,
    seconds: 9,
    onTick({ mixer, tick }) {
      if (tick < 90)
        mixer.afterTick(
          run,
          step().filter(({ name }) => name === 'fired'),
        );
      if (tick === 120) mixer.afterTick(run, [{ ...CENTRE, name: 'warning', value: 0 }]);
      if (tick === 270) mixer.startMusic();
      if (tick >= 270) mixer.afterTick(run, step());
    },
  });
  return { gun: whole.level(0.3, 1.5), warning: whole.level(2.05, 2.4), battle: whole.level(4.5, 9), peak: whole.peak };
}
