// Pendulum, last attack. It lets its weight down and swings it, paying out a chain that snakes to the floor.
// The fuse: the chain is unbroken, and burns all the way back to the boss.
import { type Actor, DOWN, polar, type Script, sin } from 'tamaya';
import { Bead, Bob, type Boss, Pellet, Petal } from '../cast/index.ts';
import type { Attack } from '../duel.ts';
import { gunOf, type Shooter } from '../gunnery.ts';
import type { World } from '../kit.ts';
import { roam } from './moves.ts';

const PERIOD = 300;
const ORIGIN = { x: 0, y: 0 };

function* swing(bob: Actor, reach: number): Script {
  while (true) {
    bob.angle = DOWN + reach * sin((360 * bob.age) / PERIOD);
    Object.assign(bob.mount, polar(ORIGIN, bob.angle, Math.min(110, 2 * bob.age)));
    yield;
  }
}

/** The links stretch apart in mid-swing, which is the place to slip through. */
function* payOut(boss: Boss, w: World, bob: Actor): Script {
  const { fire, pace, link, layers } = gunOf(boss, w);
  for (let count = 0; ; count++) {
    const kind = count % 2 === 0 ? Pellet.coral : Bead.rose;
    fire(kind, { angle: bob.angle, ring: 5 + 2 * layers, stack: 2, speedGap: 0.09, speed: pace(0.15) });
    yield link(3.9);
  }
}

/** The weight throws off sparks at each end of its swing, and from Hard up in the middle too. */
function* clang(bob: Shooter, w: World): Script {
  const { fire, many, pace, layers, ship } = gunOf(bob, w);
  yield PERIOD / 4;
  while (true) {
    fire(Petal.violet, { aim: ship, ring: many(11) + 10 * layers, stack: 4, speedGap: 0.16, speed: pace(0.1) });
    yield PERIOD / (layers > 0 ? 4 : 2);
  }
}

export const longChain: Attack = {
  name: 'long-chain',
  *script(boss, w) {
    const bob = boss.attach(Bob, { ...ORIGIN, angle: DOWN });
    bob.run(swing, w.rng.pick([-42, 42]));
    bob.run(clang, w);
    boss.run(roam, w, 200);
    yield* payOut(boss, w, bob);
  },
};
