// Orrery, third attack. Stars kindle wherever the ship has been, and comets keep it on the move.
// The fuse: you lay it yourself. Draw a line across the galaxy's arms, and it joins them up.
import { DOWN, distance, type Point, type Script } from 'tamaya';
import { type Boss, Comet, Pellet, Ship, Star, TRAIL_TIME, TrailGlint } from '../cast/index.ts';
import { type Attack, isFierce } from '../duel.ts';
import { gunOf, isTruce } from '../gunnery.ts';
import type { World } from '../kit.ts';
import { roam } from './moves.ts';

const STRIDE = 23;
const ELBOW_ROOM = 18;

function* follow(boss: Boss, w: World): Script {
  const ship = w.one(Ship);
  while (true) {
    const footprint: Point = { x: ship.x, y: ship.y };
    yield () => distance(ship, footprint) >= STRIDE;
    if (!isTruce(w)) boss.fire(TrailGlint, footprint);
  }
}

/** No star kindles right under the ship. */
function* smother(w: World): Script {
  while (true) {
    for (const glint of w.within(TrailGlint, w.one(Ship), ELBOW_ROOM)) if (glint.age >= TRAIL_TIME - 2) glint.remove();
    yield;
  }
}

function* comets(boss: Boss, w: World): Script {
  const { fire, pace } = gunOf(boss, w);
  for (let side = 1; ; side = -side) {
    yield isFierce(boss, w) ? 150 : 180;
    fire(Comet, { angle: DOWN + side * 75, fan: 2, gap: 24, speed: pace(0.3) });
  }
}

/** Three arms that wind right round the field. */
function* galaxy(boss: Boss, w: World): Script {
  const { fire, pace, round } = gunOf(boss, w);
  const step = w.rng.pick([-360, 360]) / round(400);
  for (let angle = w.rng.range(0, 360); ; angle += step) {
    fire(Pellet.violet, { angle, ring: 3, stack: 2, speedGap: 0.1, speed: pace(0) });
    yield 4;
  }
}

/** Lanes of dust tie the arms together. */
function* dustLanes(boss: Boss, w: World): Script {
  const { fire, many, pace, link } = gunOf(boss, w);
  for (let angle = w.rng.range(0, 360); ; angle += 1) {
    fire(Star.rose, { angle, ring: 3 + many(4), speed: pace(0) });
    yield link(pace(0));
  }
}

export const cometTail: Attack = {
  name: 'comet-tail',
  *script(boss, w) {
    boss.run(follow, w);
    w.run(smother);
    boss.run(comets, w);
    boss.run(dustLanes, w);
    boss.run(roam, w, 160);
    yield* galaxy(boss, w);
  },
};
