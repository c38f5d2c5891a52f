// Weaver, first attack. A shuttle runs to and fro along the top, laying weft across falling warp. One gap drifts in it.
// The fuse: the whole cloth is one piece, so wait until it reaches the floor.
import { DOWN, type Script, sin } from 'tamaya';
import { Bead, type Boss, Needle, Orb } from '../cast/index.ts';
import { type Attack, isFierce } from '../duel.ts';
import { gunOf } from '../gunnery.ts';
import { MIDDLE, WIDTH, type World } from '../kit.ts';
import { roam } from './moves.ts';

const SELVEDGE = 6;

type Gap = (x: number) => boolean;

function* weft(boss: Boss, w: World, isInGap: Gap): Script {
  const { fire, many, pace } = gunOf(boss, w);
  const beads = Math.min(20, 7 + many(7));
  for (let side = 1; ; side = -side) {
    const shift = w.rng.next();
    for (let bead = 0; bead < beads; bead++) {
      const x = MIDDLE + side * WIDTH * ((bead + shift) / beads - 0.5);
      if (!isInGap(x)) fire(Bead.rose, { x, y: SELVEDGE, angle: DOWN, speed: pace(0) });
      yield 2;
    }
    yield 62 - 2 * beads;
  }
}

/** Dashes of thread that lean one way and then the other. */
function* warp(boss: Boss, w: World, isInGap: Gap): Script {
  const { fire, many, pace } = gunOf(boss, w);
  const threads = many(5);
  for (let side = 1; ; side = -side) {
    const shift = w.rng.next();
    const angle = DOWN + (isFierce(boss, w) ? side * 12 : 0);
    for (let stitch = 0; stitch < 7; stitch++) {
      for (let thread = 0; thread < threads; thread++) {
        const x = (WIDTH * (thread + shift)) / threads;
        if (!isInGap(x)) fire(Needle.violet, { x, y: SELVEDGE, angle, speed: pace(0) });
      }
      yield 13;
    }
  }
}

export const warpAndWeft: Attack = {
  name: 'warp-and-weft',
  *script(boss, w) {
    const { fire, many, pace, layers, ship } = gunOf(boss, w);
    const drift = w.rng.pick([-0.55, 0.55]);
    const isInGap: Gap = (x) => Math.abs(x - MIDDLE - 110 * sin(drift * w.state.clock)) < 36;
    boss.run(weft, w, isInGap);
    boss.run(warp, w, isInGap);
    boss.run(roam, w, 150);
    while (true) {
      yield 100;
      fire(Orb.coral, { aim: ship, fan: 1 + 2 * layers, gap: 22, stack: many(2), speedGap: 0.2, speed: pace(0.3) });
    }
  },
};
