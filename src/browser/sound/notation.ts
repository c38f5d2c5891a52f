// Reads the text in which notes, chords and keys are written. Pitches are MIDI numbers: C4 is 60.
import { Mistake } from '../../index.ts';
import type { Instrument, SoundLayer } from './layers.ts';

/** A chord, or the home chord of a key. */
export interface Chord {
  /** Semitones above C. */
  readonly root: number;
  /** Semitones above the root: the root itself, the third, the fifth and perhaps a seventh. */
  readonly tones: readonly number[];
}

/** A sign that starts a sound, timed in bars from the start of its line. */
export interface Mark {
  readonly sign: string;
  readonly at: number;
  length: number;
}

const LETTERS = 'C D EF G A B';
const QUALITIES = new Map([
  ['', [0, 4, 7]],
  ['m', [0, 3, 7]],
  ['7', [0, 4, 7, 10]],
  ['m7', [0, 3, 7, 10]],
  ['maj7', [0, 4, 7, 11]],
  ['sus4', [0, 5, 7]],
  ['dim', [0, 3, 6]],
]);
/** Any other count is far more likely a slip than a septuplet. */
const STEPS_IN_A_BAR = [1, 2, 3, 4, 6, 8, 12, 16, 24, 32];

/** Splits "F#m7" into 6 and "m7". */
function readLetter(text: string): { pitch: number; rest: string } | undefined {
  const match = /^([A-G])([#b]?)(.*)$/.exec(text);
  if (!match) return undefined;
  const [, letter, accidental, rest] = match;
  return { pitch: LETTERS.indexOf(letter) + Number(accidental === '#') - Number(accidental === 'b'), rest };
}

export function readNote(text: string, place: string): number {
  const note = readLetter(text);
  if (!note || !/^[0-8]$/.test(note.rest)) throw new Mistake(`"${text}" is not a note such as C4 or F#5, in ${place}`);
  return note.pitch + 12 * (Number(note.rest) + 1);
}

export function readChord(text: string, place: string): Chord {
  const chord = readLetter(text);
  const tones = chord && QUALITIES.get(chord.rest);
  if (chord && tones) return { root: chord.pitch, tones };
  const examples = [...QUALITIES.keys()].map((quality) => `C${quality}`).join(', ');
  throw new Mistake(`"${text}" is not a chord such as ${examples}, in ${place}`);
}

export function readKey(text: string): Chord {
  const match = /^([A-G][#b]?) (major|minor)$/.exec(text);
  if (!match) throw new Mistake(`a tune's key must be like "D minor" or "Eb major", but is "${text}"`);
  return readChord(match[1] + (match[2] === 'minor' ? 'm' : ''), 'the key');
}

/** Reads bars parted by "|". A bar's steps share it equally; "-" holds the step before and "." rests. */
export function readLine(text: string, place: (bar: number) => string): { bars: number; marks: Mark[] } {
  const bars = text.split('|');
  const marks: Mark[] = [];
  let sounding: Mark | undefined;
  for (const [bar, written] of bars.entries()) {
    const steps = written.match(/[xo.-]|[^\s.-]+/g) ?? [];
    if (!STEPS_IN_A_BAR.includes(steps.length)) {
      throw new Mistake(`a bar must have ${STEPS_IN_A_BAR.join(', ')} steps, not ${steps.length}, in ${place(bar)}`);
    }
    for (const [step, sign] of steps.entries()) {
      if (sign === '.') {
        sounding = undefined;
      } else if (sign !== '-') {
        sounding = { sign, at: bar + step / steps.length, length: 1 / steps.length };
        marks.push(sounding);
      } else if (sounding) {
        sounding.length += 1 / steps.length;
      } else {
        throw new Mistake(`"-" has nothing to hold, in ${place(bar)}`);
      }
    }
  }
  return { bars: bars.length, marks };
}

export function hertz(pitch: number): number {
  return 440 * 2 ** ((pitch - 69) / 12);
}

/** The layers of a few notes, such as `'C5 E5 G5 -'`, for use in an effect. Each bar lasts `seconds`. */
export function phrase(instrument: Instrument, notes: string, seconds: number, gain = 1): SoundLayer[] {
  const place = `the phrase "${notes}"`;
  return readLine(notes, () => place).marks.flatMap(({ sign, at, length }) =>
    instrument(hertz(readNote(sign, place)), length * seconds).map((layer) => ({
      ...layer,
      at: at * seconds + (layer.at ?? 0),
      gain: gain * (layer.gain ?? 1),
    })),
  );
}
