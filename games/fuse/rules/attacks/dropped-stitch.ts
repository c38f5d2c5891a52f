// Weaver, last attack. It embroiders a rosette of needles in the air. They hang there, and then all make for the ship.
// The fuse: the rosette is one piece while it hangs, but out of reach. Let it come, or go up and meet it.
import type { Script } from 'tamaya';
import { Bead, type Boss, Stitch } from '../cast/index.ts';
import { type Attack, isFierce } from '../duel.ts';
import { gunOf } from '../gunnery.ts';
import type { World } from '../kit.ts';
import { sidle, windUp } from './moves.ts';

const STITCHES = 8;

/** Each petal is two curves that part at the boss and meet again at its tip. */
function* embroider(boss: Boss, w: World): Script {
  const { fire, many } = gunOf(boss, w);
  const petals = many(isFierce(boss, w) ? 8 : 7);
  const angle = w.rng.range(0, 360);
  for (let stitch = 1; stitch <= STITCHES; stitch++) {
    const along = stitch / STITCHES;
    const width = (1100 / petals) * along * (1.04 - along);
    fire(Stitch, { angle, ring: petals, fan: 2, gap: width, speed: 0.5 + 2.3 * along });
    yield 3;
  }
}

/** Slow strings to step round while the needles come. */
function* hem(boss: Boss, w: World): Script {
  const { fire, many, pace } = gunOf(boss, w);
  const angle = w.rng.range(0, 360);
  const way = w.rng.pick([-1, 1]);
  for (let bead = 0; bead < 7; bead++) {
    fire(Bead.rose, { angle: angle + way * bead, ring: many(14), speed: pace(0.05) });
    yield 9;
  }
}

export const droppedStitch: Attack = {
  name: 'dropped-stitch',
  from: { x: 200, y: 130 },
  *script(boss, w) {
    while (true) {
      yield* windUp(boss, w);
      yield* embroider(boss, w);
      yield 20;
      w.cue('freeze', boss);
      yield* hem(boss, w);
      w.cue('thaw', boss);
      yield sidle(boss, w, 40);
    }
  },
};
