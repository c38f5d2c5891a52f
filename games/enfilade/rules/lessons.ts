// The first minute of the first map teaches. Each lesson ends when it is learnt, or when the next is due.
import { TICKS_PER_SECOND } from 'tamaya';
import { tileAt } from './grid.ts';
import type { World } from './kit.ts';
import { MAPS } from './maps.ts';
import { obstacleAt, pieceAt } from './verdicts.ts';
import { secondsToWave } from './waves.ts';

export const TAUGHT_MAP = 'switchback';
export const GIFT_AT = 40 * TICKS_PER_SECOND;
/** The two ends of the first straight. */
const BATTERY = tileAt(9, 2);
const FAR_END = tileAt(0, 2);
/** The starting cannon that has least to do. */
const STRAGGLER = MAPS[TAUGHT_MAP].cannons[2];

export interface Lesson {
  readonly name: 'watch' | 'build' | 'lock' | 'mirror' | 'call' | 'move';
  readonly tile?: number;
}

export function lessonOf(w: World): Lesson | undefined {
  const { learnt, freeMirrors } = w.state;
  const seconds = w.tick / TICKS_PER_SECOND;
  if (w.level !== TAUGHT_MAP || seconds < 2 || seconds > 90) return undefined;
  if (seconds < 10) return { name: 'watch' };
  if (seconds >= 55 && !learnt.call && secondsToWave(w)) return { name: 'call' };
  if (freeMirrors > 0 && seconds < 70 && !obstacleAt(w, FAR_END)) return { name: 'mirror', tile: FAR_END };
  if (seconds >= 55 && !learnt.move && pieceAt(w, STRAGGLER)?.data.footing === 'movable')
    return { name: 'move', tile: STRAGGLER };
  if (seconds < 15 || w.tick >= GIFT_AT) return undefined;
  if (!learnt.cannon && !obstacleAt(w, BATTERY)) return { name: 'build', tile: BATTERY };
  const isUntaught = seconds >= 28 && !learnt.lock;
  return isUntaught && pieceAt(w, BATTERY)?.data.name === 'cannon' ? { name: 'lock', tile: BATTERY } : undefined;
}
