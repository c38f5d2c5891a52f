// Lighthouse, third attack. A cage closes round the ship, and the tide lifts it towards the boss's guns.
// The fuse: at the top of the tide, cage, surf and fire from above all touch.
import { clamp, polar, type Script, sin, UP } from 'tamaya';
import { type Boss, CageBar, CageGlint, GLINT_TIME, Petal, TideGlint } from '../cast/index.ts';
import { type Attack, CLEAN_BONUS, isFierce } from '../duel.ts';
import { gunOf, isTruce } from '../gunnery.ts';
import { HEIGHT, WIDTH, type World } from '../kit.ts';
import { sidle, windUp } from './moves.ts';

const CAGE = { radius: 78, bars: 22 };
const RISE = 210;
const WAVE = 36;

function closeCage(boss: Boss, w: World): void {
  const { ship } = gunOf(boss, w);
  const centre = { x: ship.x, y: clamp(ship.y, 0, HEIGHT - 50) };
  for (let bar = 0; bar < CAGE.bars; bar++) {
    boss.fire(CageGlint, { ...polar(centre, (360 * bar) / CAGE.bars, CAGE.radius), angle: UP });
  }
}

/** Each wave runs along the bottom edge, and so rises as a curve. */
function* tide(boss: Boss, w: World): Script {
  const swell = w.rng.range(0, 360);
  const crestAt = (x: number): number => Math.round(16 + 16 * sin(swell + 2.2 * x));
  for (let tick = 0; tick < 3 * WAVE && !isTruce(w); tick++) {
    for (let x = 10; x < WIDTH; x += 20) {
      if (tick % WAVE === crestAt(x)) boss.fire(TideGlint, { x, y: HEIGHT - 4, angle: UP });
    }
    yield;
  }
}

function* squall(boss: Boss, w: World): Script {
  const { fire, many, pace, link, ship } = gunOf(boss, w);
  const speed = pace(0.3);
  for (let gust = 0; ; gust++) {
    const angle = boss.angleTo(ship);
    const fan = 1 + 2 * many(isFierce(boss, w) ? 6 : 5);
    for (let drop = 0; drop < 5; drop++) {
      const bend = (gust % 2 === 0 ? 1 : -1) * drop;
      fire(gust % 2 === 0 ? Petal.rose : Petal.violet, { angle: angle + bend, fan, gap: 170 / fan, speed });
      yield link(1.3 * speed);
    }
  }
}

export const risingTide: Attack = {
  name: 'rising-tide',
  // Every tide is a great burn, so at the usual prize it would pay to wait for one more.
  prize: 2 * CLEAN_BONUS,
  *script(boss, w) {
    while (true) {
      yield* windUp(boss, w);
      if (!isTruce(w)) closeCage(boss, w);
      const rain = boss.run(squall, w);
      boss.run(tide, w);
      yield GLINT_TIME + RISE;
      rain.stop();
      w.cancel(CageBar);
      yield sidle(boss, w, 70);
    }
  },
};
