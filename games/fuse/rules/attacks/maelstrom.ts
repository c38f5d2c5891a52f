// Lighthouse, last attack. Two whirlpools turn against each other.
// The fuse: their arms are broken into short lengths, which join up only where one whirlpool crosses the other.
import type { Script } from 'tamaya';
import { type Boss, Curl, Globe } from '../cast/index.ts';
import { type Attack, isFierce } from '../duel.ts';
import { gunOf } from '../gunnery.ts';
import type { World } from '../kit.ts';
import { roam } from './moves.ts';

function* whirl(boss: Boss, w: World, way: number): Script {
  const { fire, many, pace } = gunOf(boss, w);
  const kind = way > 0 ? Curl.rose : Curl.violet;
  const arms = 6 + many(6);
  for (let beat = way > 0 ? 0 : 7, angle = w.rng.range(0, 360); ; beat++, angle += way * 3.2) {
    if (beat % 14 < (isFierce(boss, w) ? 13 : 11))
      fire(kind, { angle, ring: arms, turn: -way * 0.7, speed: pace(0.4) });
    yield 6;
  }
}

export const maelstrom: Attack = {
  name: 'maelstrom',
  from: { x: 200, y: 130 },
  *script(boss, w) {
    const { fire, pace, layers, ship } = gunOf(boss, w);
    boss.run(whirl, w, 1);
    boss.run(whirl, w, -1);
    boss.run(roam, w, 280);
    while (true) {
      yield 150;
      fire(Globe.coral, { aim: ship, ring: 5 + 2 * layers, speed: pace(0.1) });
    }
  },
};
