// The first minute of the first map teaches. Each lesson ends when it is learnt, or when the next is due.
import { SECOND } from 'tamaya';
import { tileAt } from './grid.ts';
import type { World } from './kit.ts';
import { MAPS } from './maps.ts';
import { obstacleAt, pieceAt } from './verdicts.ts';
import { secondsToWave } from './waves.ts';

export const TAUGHT_MAP = 'switchback';
export const GIFT_AT = 40 * SECOND;
/** The two ends of the first straight. */
const BATTERY = tileAt(9, 2);
const FAR_END = tileAt(0, 2);
/** The starting cannon that has least to do. */
const STRAGGLER = MAPS[TAUGHT_MAP].cannons[2];

export interface Lesson {
  readonly name: 'watch' | 'build' | 'lock' | 'mirror' | 'call' | 'move';
  readonly tile?: number;
}

/** Of the lessons that are due, the first is shown. */
const LESSONS: readonly (Lesson & { from: number; to: number; isDue(w: World): boolean })[] = [
  { name: 'watch', from: 2, to: 10, isDue: () => true },
  { name: 'call', from: 55, to: 80, isDue: (w) => !w.state.learnt.call && secondsToWave(w) !== undefined },
  { name: 'build', from: 15, to: 55, tile: BATTERY, isDue: (w) => !w.state.learnt.cannon && !obstacleAt(w, BATTERY) },
  {
    name: 'mirror',
    from: 40,
    to: 70,
    tile: FAR_END,
    isDue: (w) => w.state.freeMirrors > 0 && hasBattery(w) && !obstacleAt(w, FAR_END),
  },
  { name: 'lock', from: 28, to: 55, tile: BATTERY, isDue: (w) => !w.state.learnt.lock && hasBattery(w) },
  {
    name: 'move',
    from: 58,
    to: 90,
    tile: STRAGGLER,
    isDue: (w) => !w.state.learnt.move && pieceAt(w, STRAGGLER)?.data.footing === 'movable',
  },
];

function hasBattery(w: World): boolean {
  return pieceAt(w, BATTERY)?.data.name === 'cannon';
}

export function lessonOf(w: World): Lesson | undefined {
  const seconds = w.tick / SECOND;
  if (w.level !== TAUGHT_MAP) return undefined;
  return LESSONS.find(({ from, to, isDue }) => seconds >= from && seconds < to && isDue(w));
}
