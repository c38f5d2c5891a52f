// Orrery, second attack. Fountains of stars are thrown up, and come down bent by two pulls that cross.
// The fuse: every arc is a string, and they all meet above the boss.
import { type Script, sin, UP } from 'tamaya';
import { type Boss, Meteor, Needle } from '../cast/index.ts';
import { type Attack, isFierce } from '../duel.ts';
import { gunOf } from '../gunnery.ts';
import type { World } from '../kit.ts';
import { roam } from './moves.ts';

function* fountain(boss: Boss, w: World, side: number): Script {
  const { fire, many, link } = gunOf(boss, w);
  const kind = side < 0 ? Meteor.right : Meteor.left;
  while (true) {
    const jets = many(isFierce(boss, w) ? 10 : 8);
    const lean = side * 3 + w.rng.spread(8);
    for (let star = 0; star < 14; star++) {
      const angle = UP + lean + 2.5 * sin(30 * star);
      fire(kind, { x: boss.x + side * 84, angle, fan: jets, gap: 96 / jets, speed: 2.2 });
      yield link(2.5);
    }
    yield 24;
  }
}

export const meteorRain: Attack = {
  name: 'meteor-rain',
  from: { x: 200, y: 130 },
  *script(boss, w) {
    const { fire, many, pace, ship } = gunOf(boss, w);
    boss.run(roam, w, 170);
    boss.run(fountain, w, -1);
    yield 80;
    boss.run(fountain, w, 1);
    while (true) {
      yield isFierce(boss, w) ? 60 : 90;
      fire(Needle.rose, { aim: ship, fan: 1 + 2 * many(1), gap: 16, stack: 5, speedGap: 0.16, speed: pace(0.4) });
    }
  },
};
