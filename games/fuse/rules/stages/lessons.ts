// The taught first minute.
import { type Script, SECOND } from 'tamaya';
import { Bead, type Enemy, Loom } from '../cast/index.ts';
import { gunOf } from '../gunnery.ts';
import { type Lesson, MIDDLE, type World } from '../kit.ts';
import { fromAbove, visit, type Wave } from './flight.ts';

/** Shows a lesson for some seconds, or until it has been learnt. */
export function teach(lesson: Lesson, seconds: number, isLearnt?: (w: World) => boolean): Wave {
  return function* (w) {
    const until = w.state.clock + seconds * SECOND;
    w.state.lesson = lesson;
    yield 2 * SECOND;
    yield () => w.state.clock >= until || (isLearnt?.(w) ?? false);
    if (w.state.lesson === lesson) w.state.lesson = undefined;
  };
}

/** Two slow strings pass within grazing distance of where the ship stood, and four more further out. */
function* layStrings(loom: Enemy, w: World): Script {
  const { fire, pace, ship } = gunOf(loom, w);
  const angle = loom.angleTo({ x: ship.x, y: Math.max(ship.y, 380) });
  const until = w.tick + 15 * SECOND;
  while (w.tick < until) {
    for (const gap of [8, 30, 52]) fire(Bead.rose, { angle, fan: 2, gap, speed: pace(0) });
    yield Math.round(21 / pace(0));
  }
}

/** A Loom that shots cannot harm lays a fuse beside the ship. Ten seconds on, the player is asked to light it. */
export function* firstFuse(w: World): Script {
  const loom = fromAbove(w, Loom, MIDDLE);
  loom.data.shielded = true;
  loom.run(visit, 70, layStrings(loom, w));
  yield 3 * SECOND;
  yield* teach('graze', 7)(w);
  if (w.state.sparks === 0) w.cue('spark-gained', w.player, ++w.state.sparks);
  const askedAt = w.tick;
  yield* teach('spark', 6, () => w.state.burn.litAt >= askedAt)(w);
  loom.data.shielded = false;
}
