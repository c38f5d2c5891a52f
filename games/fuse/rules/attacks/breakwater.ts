// Lighthouse, second attack. Lines of needles break on both walls and come back across each other in diamonds.
// The fuse: a line burns round its own corner, and the diamonds join one side to the other.
import { DOWN, type Script } from 'tamaya';
import { Bead, type Boss, Ricochet } from '../cast/index.ts';
import { type Attack, isFierce } from '../duel.ts';
import { gunOf } from '../gunnery.ts';
import type { World } from '../kit.ts';
import { sidle } from './moves.ts';

function* breaker(boss: Boss, w: World): Script {
  const { fire, many, pace } = gunOf(boss, w);
  const lines = many(isFierce(boss, w) ? 6 : 5);
  const slant = w.rng.range(32, 44);
  for (let needle = 0; needle < 8; needle++) {
    for (const side of [-1, 1]) {
      fire(Ricochet, { angle: DOWN + side * slant, fan: lines, gap: 52 / lines, speed: pace(0.5) });
    }
    yield 8;
  }
}

/** Spray comes straight down the middle, which the needles leave alone. */
function* spray(boss: Boss, w: World): Script {
  const { fire, many, pace, ship } = gunOf(boss, w);
  while (true) {
    yield isFierce(boss, w) ? 36 : 50;
    fire(Bead.rose, { aim: ship, ring: 1 + 2 * many(11), stack: 3, speedGap: 0.1, speed: pace(0.25) });
  }
}

export const breakwater: Attack = {
  name: 'breakwater',
  *script(boss, w) {
    boss.run(spray, w);
    while (true) {
      yield* breaker(boss, w);
      yield 24;
      yield* breaker(boss, w);
      yield sidle(boss, w, 50);
    }
  },
};
