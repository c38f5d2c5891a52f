// Weaver, second attack. Two arms spin thread in opposite directions. Break one, and the other speeds up.
// The fuse: each thread burns back to its own arm, and where they cross one fire takes both.
import { type Actor, cos, type Script, sin } from 'tamaya';
import { Arm, type Boss, Globe, Needle, Petal } from '../cast/index.ts';
import { type Attack, isFierce } from '../duel.ts';
import { gunOf } from '../gunnery.ts';
import type { World } from '../kit.ts';
import { roam } from './moves.ts';

type Shuttle = Actor<typeof Arm.data>;

function* reachOut(arm: Shuttle): Script {
  while (true) {
    const reach = Math.min(1, arm.age / 30);
    arm.mount.x = arm.data.side * reach * (92 + 10 * cos(2 * arm.age));
    arm.mount.y = reach * (34 + 18 * sin(2 * arm.age));
    yield;
  }
}

function* spinThread(arm: Shuttle, w: World): Script {
  const { fire, many, pace } = gunOf(arm, w);
  const { side } = arm.data;
  const kind = side < 0 ? Petal.rose : Petal.violet;
  for (let angle = w.rng.range(0, 360); ; ) {
    const isAlone = w.count(Arm) === 1;
    fire(kind, { angle, ring: many(5), speed: pace(isAlone ? 0.4 : 0.2) });
    angle += side * 4.4;
    yield isAlone ? 4 : 7;
  }
}

/** With no arms left it spins the thread itself, in zigzags. */
function* unravel(boss: Boss, w: World): Script {
  const { fire, many, pace, link } = gunOf(boss, w);
  yield () => w.count(Arm) === 0;
  for (let beat = 0, angle = w.rng.range(0, 360); ; beat++) {
    const way = beat % 12 < 6 ? 1 : -1;
    angle += 3 * way;
    fire(way > 0 ? Petal.rose : Petal.violet, { angle, ring: 7 + many(3), speed: pace(0.4) });
    yield link(3.2);
  }
}

export const twoShuttles: Attack = {
  name: 'two-shuttles',
  *script(boss, w) {
    const { fire, pace, layers, ship } = gunOf(boss, w);
    for (const side of [-1, 1]) {
      const arm = boss.attach(Arm, { x: 0, y: 0, data: { side } });
      arm.run(reachOut);
      arm.run(spinThread, w);
    }
    boss.run(unravel, w);
    boss.run(roam, w, 160);
    while (true) {
      yield 130;
      fire(Globe.coral, { aim: ship, fan: 1 + 2 * layers, gap: 30, speed: pace(0.3) });
      if (isFierce(boss, w))
        fire(Needle.coral, { aim: ship, fan: 2, gap: 14, stack: 4, speedGap: 0.15, speed: pace(0.4) });
    }
  },
};
