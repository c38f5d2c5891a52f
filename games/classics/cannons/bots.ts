import type { InputOf, Point, WorldOf } from 'tamaya';
import type { Bots } from 'tamaya/bots';
import type rules from './rules.ts';
import { Cannon, canStand } from './rules.ts';

type World = WorldOf<typeof rules>;
type Input = InputOf<typeof rules>;

/** One muzzle inside each of three bends, where walkers stay close for longest. */
const BENDS: readonly Point[] = [
  { x: 104, y: 66 },
  { x: 296, y: 236 },
  { x: 104, y: 406 },
];

function* drag(from: Point, to: Point): Generator<Input> {
  for (let tick = 0; tick < 30; tick++) yield { cursor: from };
  for (let tick = 0; tick <= 30; tick++) {
    const share = tick / 30;
    yield { cursor: { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }, grab: true };
  }
}

/** Drags each cannon to the place that `choose` gives, and then watches. */
function placing(choose: (w: World, index: number) => Point): (w: World) => Input {
  function* plan(w: World): Generator<Input> {
    for (const [index, { x, y }] of w.all(Cannon).entries()) {
      yield* drag({ x, y }, choose(w, index));
      yield {};
    }
  }
  let moves: Generator<Input> | undefined;
  return (w) => {
    moves ??= plan(w);
    return moves.next().value ?? {};
  };
}

export const bots: Bots<typeof rules> = {
  naive: (rng) =>
    placing((w, index) => {
      while (true) {
        const place = { x: rng.int(0, w.width), y: rng.int(0, w.height) };
        if (canStand(w, w.all(Cannon)[index], place)) return place;
      }
    }),
  skilled: (rng) =>
    placing((_w, index) => ({ x: BENDS[index].x + rng.int(-2, 2), y: BENDS[index].y + rng.int(-2, 2) })),
};
