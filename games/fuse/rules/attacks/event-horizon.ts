// Orrery, fourth attack. For twenty seconds it cannot be hurt. Rings of stars spiral out, and are all drawn back in.
// The fuse: fire does the boss no harm here, but where an outgoing ring meets a shrinking one, both burn.
import { cos, type Script, sin } from 'tamaya';
import { type Boss, Captive, Needle } from '../cast/index.ts';
import type { Attack } from '../duel.ts';
import { gunOf } from '../gunnery.ts';
import { MIDDLE, type World } from '../kit.ts';

const CENTRE = { x: MIDDLE, y: 200 };

/** It drifts in a figure of eight, and all its orbits drift with it. */
function* drift(boss: Boss, way: number): Script {
  for (let tick = 0; ; tick++) {
    boss.x = CENTRE.x + way * 46 * sin(0.5 * tick);
    boss.y = CENTRE.y + 14 * (1 - cos(tick));
    yield;
  }
}

function* jets(boss: Boss, w: World): Script {
  const { fire, pace, ship } = gunOf(boss, w);
  while (true) {
    yield 80;
    fire(Needle.coral, { aim: ship, ring: 2, stack: 6, speedGap: 0.14, speed: pace(0.2) });
  }
}

export const eventHorizon: Attack = {
  name: 'event-horizon',
  from: CENTRE,
  survival: true,
  *script(boss, w) {
    const { fire, many } = gunOf(boss, w);
    const arcs = 5 + many(4);
    boss.run(drift, w.rng.pick([-1, 1]));
    boss.run(jets, w);
    for (let ring = 0; ; ring++) {
      const kind = ring % 2 === 0 ? Captive.rose : Captive.violet;
      fire(kind, { angle: w.rng.range(0, 360), ring: arcs, fan: 5, gap: 34 / arcs });
      yield Math.max(40, 70 - 3 * ring);
    }
  },
};
