// Orrery, last attack. A firework of six hundred bullets opens, hangs in the sky, and comes apart petal by petal.
// The fuse: the open flower is all one piece. Meet its lowest petal, and burn the whole sky.
import { DOWN, type Script, sin } from 'tamaya';
import { Bloom, type Boss, Orb, Tendril } from '../cast/index.ts';
import { type Attack, isFierce } from '../duel.ts';
import { gunOf } from '../gunnery.ts';
import type { World } from '../kit.ts';
import { sidle, windUp } from './moves.ts';

/** Ten petals of twenty bullets in each of three whorls. `root` and `tip` are speeds, and so sizes. */
const WHORLS = [
  { edges: Bloom.rose, root: 1.45, tip: 2.75, shift: 0 },
  { edges: Bloom.violet, root: 0.9, tip: 2, shift: 0.5 },
  { edges: Bloom.coral, root: 0.35, tip: 1.2, shift: 0 },
];
const PAIRS = 10;

function open(boss: Boss, w: World): void {
  const { fire, many } = gunOf(boss, w);
  const petals = 7 + many(3);
  const share = 360 / petals;
  const start = w.rng.range(0, 360);
  for (const { edges, root, tip, shift } of WHORLS) {
    for (let pair = 0; pair < PAIRS; pair++) {
      const along = pair / (PAIRS - 1);
      const angle = start + shift * share;
      const width = 0.22 * share * sin(25 + 150 * along);
      const volley = { ring: petals, speed: root + (tip - root) * along };
      fire(edges[0], { ...volley, angle: angle - width });
      fire(edges[1], { ...volley, angle: angle + width });
    }
  }
}

/** Leaves of laser curl out while the petals fall. */
function* leaves(boss: Boss, w: World): Script {
  const { fire, many, pace, ship } = gunOf(boss, w);
  const ring = many(isFierce(boss, w) ? 10 : 7);
  fire(Tendril, { angle: DOWN + w.rng.spread(20), ring, turn: w.rng.pick([-0.8, 0.8]), speed: pace(0.4) });
  for (let seed = 0; seed < 4; seed++) {
    yield 30;
    fire(Orb.rose, { aim: ship, speed: pace(0.4) });
  }
}

export const chrysanthemum: Attack = {
  name: 'chrysanthemum',
  from: { x: 200, y: 160 },
  *script(boss, w) {
    while (true) {
      yield* windUp(boss, w);
      open(boss, w);
      yield 60;
      w.cue('freeze', boss);
      yield 50;
      w.cue('thaw', boss);
      boss.run(leaves, w);
      yield sidle(boss, w, isFierce(boss, w) ? 50 : 80);
    }
  },
};
