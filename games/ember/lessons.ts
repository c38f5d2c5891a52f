// What the first minute teaches, worked out from the world. The cabinet words it, and the look marks the ground.
import { bearing, type Point, polar, SECOND } from 'tamaya';
import { Hulk, Mite, Mortar, Plough, Skimmer, Splitter, Tanker } from './rules/enemies.ts';
import type { FoeKind } from './rules/foe.ts';
import { Ember, isArmed } from './rules/gun.ts';
import { CENTRE, type World } from './rules/kit.ts';

export type Lesson =
  'aim' | 'mine' | 'gather' | 'detonate' | 'rings' | 'mite' | 'tanker' | 'plough' | 'skimmer' | 'splitter' | 'mortar';

/** The wave in which each enemy is new. */
const NEWCOMERS: Readonly<Record<number, readonly [FoeKind, Lesson]>> = {
  2: [Mite, 'mite'],
  3: [Tanker, 'tanker'],
  4: [Plough, 'plough'],
  6: [Skimmer, 'skimmer'],
  8: [Splitter, 'splitter'],
  11: [Mortar, 'mortar'],
};

function firstLesson(w: World): Lesson | undefined {
  const { clock, kills, recharge } = w.state;
  if (clock < 1.5 * SECOND) return undefined;
  if (kills === 0) return 'aim';
  if (kills === 1) return 'mine';
  if (recharge > 0) return undefined;
  const isOverEmbers = w.all(Hulk).some((hulk) => w.within(Ember, hulk, 30).filter(isArmed).length >= 10);
  return isOverEmbers ? 'detonate' : 'gather';
}

/** The first enemy of the kind that this wave introduces. */
export function newcomer(w: World): Point | undefined {
  const [kind] = NEWCOMERS[w.state.wave] ?? [];
  return kind && w.find(kind);
}

export function lessonOf(w: World): Lesson | undefined {
  const { wave, stage, clock } = w.state;
  if (stage !== 'fight') return undefined;
  if (wave === 1) return firstLesson(w);
  if (wave === 2 && clock > 2 * SECOND && clock < 8 * SECOND) return 'rings';
  return clock < 15 * SECOND && newcomer(w) ? NEWCOMERS[wave][1] : undefined;
}

/** Where the lesson invites embers: in the way of the next Hulks, while they have not got there. */
export function placeToMine(w: World): Point | undefined {
  const lesson = w.state.wave === 1 && lessonOf(w);
  if (lesson !== 'mine' && lesson !== 'gather') return undefined;
  const hulks = w.all(Hulk);
  const hulk = hulks.at(lesson === 'mine' ? 0 : hulks.length >> 1);
  return hulk && hulk.distanceTo(CENTRE) > 110 ? polar(CENTRE, bearing(CENTRE, hulk), 100) : undefined;
}
