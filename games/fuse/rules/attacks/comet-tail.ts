// Orrery, third attack. Stars kindle wherever the ship has been, and comets keep it on the move.
// The fuse: you lay it yourself. Draw one long line, and light it from its end.
import { DOWN, distance, type Point, type Script, UP } from 'tamaya';
import { Bead, type Boss, Comet, Ship, TrailGlint } from '../cast/index.ts';
import { type Attack, isFierce } from '../duel.ts';
import { gunOf, isTruce } from '../gunnery.ts';
import type { World } from '../kit.ts';
import { roam } from './moves.ts';

const STRIDE = 19;
/** A ship that stands still leaves a star this often. */
const LINGER = 40;

function* follow(boss: Boss, w: World): Script {
  const ship = w.one(Ship);
  while (true) {
    const footprint: Point = { x: ship.x, y: ship.y };
    const until = w.tick + LINGER;
    yield () => distance(ship, footprint) >= STRIDE || w.tick >= until;
    if (!isTruce(w)) boss.fire(TrailGlint, { ...footprint, angle: UP });
  }
}

function* comets(boss: Boss, w: World): Script {
  const { fire, pace, layers } = gunOf(boss, w);
  for (let side = 1; ; side = -side) {
    yield isFierce(boss, w) ? 70 : 95;
    fire(Comet, { angle: DOWN + side * 75, fan: 2 + layers, gap: 30, speed: pace(0.65) });
  }
}

export const cometTail: Attack = {
  name: 'comet-tail',
  *script(boss, w) {
    const { fire, many, pace } = gunOf(boss, w);
    boss.run(follow, w);
    boss.run(comets, w);
    boss.run(roam, w, 120);
    for (let bead = 0, angle = w.rng.range(0, 360); ; bead++, angle += 1.6) {
      if (bead % 8 < 6) fire(Bead.violet, { angle, ring: many(9), speed: pace(0.1) });
      yield 9;
    }
  },
};
