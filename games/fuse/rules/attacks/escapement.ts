// Pendulum, first attack. Tick: it sweeps across, spinning out a spoked wheel. Tock: it stops, and fires fans at the ship.
// The fuse: fire runs up a spoke, and round any rim that is still small to all the others.
import { DOWN, type Script } from 'tamaya';
import { Bead, type Boss, Needle, Pellet } from '../cast/index.ts';
import type { Attack } from '../duel.ts';
import { gunOf } from '../gunnery.ts';
import { MIDDLE, type World } from '../kit.ts';

/** The wheel rocks as the boss moves, so that its lower spokes stay nearly where they are. */
function* wheel(boss: Boss, w: World): Script {
  const { fire, many, pace, link, round, layers } = gunOf(boss, w);
  const speed = pace(0.2);
  const lean = w.rng.spread(15);
  for (let bead = 0; ; bead++) {
    const angle = DOWN + lean + (0.12 - 0.05 * layers) * (boss.x - MIDDLE);
    fire(Bead.rose, { angle, ring: many(12), speed });
    if (bead % (layers > 0 ? 5 : 9) === 0) fire(Pellet.coral, { angle, ring: round(200 + 40 * layers), speed });
    yield link(1.1 * speed);
  }
}

function* tock(boss: Boss, w: World): Script {
  const { fire, pace, layers, ship } = gunOf(boss, w);
  const angle = boss.angleTo(ship);
  for (let round = 0; round < 4; round++) {
    fire(Needle.violet, { angle, fan: 3 + 2 * layers, gap: 24 - 5 * layers, speed: pace(0.5) });
    yield 7;
  }
  yield 16;
}

export const escapement: Attack = {
  name: 'escapement',
  *script(boss, w) {
    boss.run(wheel, w);
    for (let side = w.rng.pick([-1, 1]); ; side = -side) {
      yield boss.glide(MIDDLE + side * 70, 100, 130);
      yield* tock(boss, w);
    }
  },
};
