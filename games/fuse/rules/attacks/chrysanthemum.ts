// Orrery, last attack. A firework of six hundred bullets opens, hangs in the sky, and comes apart petal by petal.
// The fuse: the open flower is all one piece. Meet its lowest petal, and burn the whole sky.
import { type BulletKind, DOWN, type Script, sin } from 'tamaya';
import { Bloom, type Boss, Orb, Tendril } from '../cast/index.ts';
import { type Attack, isFierce } from '../duel.ts';
import { gunOf } from '../gunnery.ts';
import type { World } from '../kit.ts';
import { sidle, windUp } from './moves.ts';

/** Ten petals of twenty bullets in each of three whorls. `root` and `tip` are speeds, and so sizes. */
const WHORLS = [
  { kind: Bloom.rose, root: 1.7, tip: 3.2, shift: 0 },
  { kind: Bloom.violet, root: 1.15, tip: 2.35, shift: 0.5 },
  { kind: Bloom.coral, root: 0.6, tip: 1.45, shift: 0 },
] satisfies { kind: BulletKind; root: number; tip: number; shift: number }[];
const PAIRS = 10;

function open(boss: Boss, w: World): void {
  const { fire, many } = gunOf(boss, w);
  const petals = many(10);
  const share = 360 / petals;
  const start = w.rng.range(0, 360);
  for (const { kind, root, tip, shift } of WHORLS) {
    for (let pair = 0; pair < PAIRS; pair++) {
      const along = pair / (PAIRS - 1);
      const gap = 0.44 * share * sin(25 + 150 * along);
      fire(kind, { angle: start + shift * share, ring: petals, fan: 2, gap, speed: root + (tip - root) * along });
    }
  }
}

/** Leaves of laser curl out while the petals fall. */
function* leaves(boss: Boss, w: World): Script {
  const { fire, pace, layers, ship } = gunOf(boss, w);
  if (isFierce(boss, w)) {
    const way = w.rng.pick([-1, 1]);
    fire(Tendril, { angle: DOWN + w.rng.spread(20), ring: 7 + 2 * layers, turn: way * 0.8, speed: pace(0.5) });
  }
  for (let seed = 0; seed < 3; seed++) {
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
      yield 40;
      yield* leaves(boss, w);
      yield sidle(boss, w, 50);
    }
  },
};
