// Lighthouse, first attack. Its beams turn one way and then the other, through ripples of beads.
// The fuse: ripples burn all the way round, but fire cannot cross a beam. Light them in the dark.
import type { Script } from 'tamaya';
import { BEAM_WARNING, Bead, type Boss, Orb, Searchlight, SHINE } from '../cast/index.ts';
import { type Attack, isFierce } from '../duel.ts';
import { gunOf } from '../gunnery.ts';
import type { World } from '../kit.ts';
import { sidle } from './moves.ts';

/** Broken rings, tied to each other by spokes. */
function* ripples(boss: Boss, w: World): Script {
  const { fire, many, pace, link, layers } = gunOf(boss, w);
  const arcs = 3 + many(6);
  const speed = pace(0.15);
  for (let angle = w.rng.range(0, 360); ; angle += w.rng.range(110, 250) / arcs) {
    fire(Bead.violet, { angle, ring: arcs, fan: 7 - 2 * Math.sign(layers), gap: 43 / arcs, speed });
    for (let spoke = 0; spoke < 3; spoke++) {
      yield link(speed) - (isFierce(boss, w) ? 2 : 0);
      fire(Bead.rose, { angle, ring: arcs, fan: 2, gap: 180 / arcs, speed });
    }
    yield link(speed);
  }
}

/** The beams start on either side of the ship, and herd it towards the wider side of the field. */
function* sweep(boss: Boss, w: World): Script {
  const { fire, pace, layers, ship } = gunOf(boss, w);
  const beams = 6 + Math.floor(layers / 2);
  const way = ship.x < w.width / 2 ? -1 : 1;
  const angle = boss.angleTo(ship) - (way * 130) / beams;
  fire(Searchlight, { angle, ring: beams, turn: way * 0.19 });
  yield BEAM_WARNING + SHINE;
  fire(Orb.coral, { aim: ship, fan: 3, gap: 18, stack: 2, speed: pace(0.4) });
}

export const nightWatch: Attack = {
  name: 'night-watch',
  *script(boss, w) {
    boss.run(ripples, w);
    while (true) {
      yield 30;
      yield* sweep(boss, w);
      yield sidle(boss, w, 60);
    }
  },
};
