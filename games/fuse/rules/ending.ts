import { type Phase, SECOND } from 'tamaya';
import { WIDTH, type World } from './kit.ts';
import { award } from './score.ts';

export const ENDING_TIME = 14 * SECOND;
const PER_LIFE = 10_000;
const PER_SPARK = 2000;

/** What is left over is paid for, and the sky fills with fireworks. */
export const ending: Phase<World> = {
  name: 'ending',
  until: (w) => w.state.clock >= ENDING_TIME,
  enter(w) {
    const { lives, sparks } = w.state;
    w.state.multiplier = 1;
    w.cue('bonus', undefined, award(w, lives * PER_LIFE + sparks * PER_SPARK));
  },
  *script(w) {
    for (let rocket = 1; ; rocket++) {
      yield Math.max(22, 60 - 3 * rocket);
      const size = rocket % 6 === 0 ? 2 : rocket % 2;
      w.cue('firework', { x: w.rng.range(60, WIDTH - 60), y: w.rng.range(70, 260) }, size);
    }
  },
};
