// It spirals inwards; a cut makes two heads; the last three segments charge.
import { type Actor, bearing, type Point, polar, type Script, SECOND } from 'tamaya';
import { charge, fall, foe, spiral, throwBack, walk } from '../foe.ts';
import { CENTRE, type World } from '../kit.ts';

const SEGMENTS = 12;
const LINK = 22;

export const Segment = foe<{ ahead: Actor | undefined }>('segment', {
  hp: 40,
  radius: 14,
  data: { speed: 46, worth: 3, burst: { damage: 8, radius: 24 }, ahead: undefined },
  move(self, w) {
    const { ahead } = self.data;
    if (!ahead) return spiral(self, w, 84);
    walk(self, w, self.angleTo(ahead), Math.max(0, self.distanceTo(ahead) - LINK) * 0.5 * SECOND);
  },
  onDeath(self, w) {
    fall(self, w);
    const behind = w.all(Segment).find(({ data }) => data.ahead === self);
    if (!behind) return;
    behind.data.ahead = undefined;
    w.cue('cut', behind);
  },
});

export function* centipede(w: World, entrance: Point, toughness: number): Script {
  const hand = w.rng.pick([-1, 1]);
  let ahead: Actor | undefined;
  for (let i = 0; i < SEGMENTS; i++) {
    const place = polar(entrance, bearing(CENTRE, entrance), i * LINK);
    ahead = w.spawn(Segment, { ...place, hp: Segment.hp * toughness, data: { ahead, hand } });
  }
  yield () => w.count(Segment) <= 3;
  for (const [turn, segment] of w.all(Segment).entries()) {
    throwBack(segment, Math.max(0, 150 - segment.distanceTo(CENTRE)));
    segment.run(charge, (2.5 + 1.5 * turn) * SECOND, 45);
  }
}
