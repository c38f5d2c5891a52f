import { Mistake } from '../../index.ts';
import type { Placement } from './desk.ts';
import { readKey } from './notation.ts';
import { checkTempo, type Tune } from './tune.ts';

/** What `tuneFile()` takes. Its `volume` is −6 by default, and its `reverb` 0. */
export interface TuneFileOptions extends Placement {
  /** The seconds between which it repeats, after playing from the start once. By default, all of it. */
  loop?: readonly [from: number, to?: number];
  /** Such as `'D minor'`, for pitched effects. The default is C major. */
  key?: string;
  /** Beats a minute, four to the bar, so that the next tune takes over at a bar line. By default, within a second or two. */
  bpm?: number;
}

/** The file is one note that repeats by itself, so the tune never comes round. */
const ENDLESS = Number.MAX_SAFE_INTEGER;

/** A tune that loops a sound file, given by its URL. */
export function tuneFile(file: string, options: TuneFileOptions = {}): Tune {
  const { volume = -6, reverb = 0, loop: [from, to = Infinity] = [0], bpm = 240 } = options;
  if (!(from >= 0 && to > from))
    throw new Mistake(`a tune's loop must run forwards from 0 on, but is ${from} to ${to}`);
  checkTempo(bpm);
  const key = readKey(options.key ?? 'C major');
  const layers = { file, loop: [from, to] } as const;
  return {
    bpm,
    key,
    bars: ENDLESS,
    parts: { file: { sound: [], volume, reverb } },
    notes: [{ part: 'file', at: 0, length: ENDLESS, pitches: [], chord: key, gain: 1, layers }],
  };
}
