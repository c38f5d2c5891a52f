import { Mistake } from '../../index.ts';
import type { Placement } from './desk.ts';
import type { Instrument, Recipe, SoundLayer } from './layers.ts';
import { type Chord, hertz, type Mark, readChord, readKey, readLine, readNote } from './notation.ts';

/** One player in the band. */
export interface TunePart extends Placement {
  /** An instrument, or the layers of a drum. */
  readonly sound: Instrument | readonly SoundLayer[];
  /** The lowest note that it takes from a chord. The default is G3. */
  readonly lowest?: string;
  /** From −1, left, to 1, right. */
  readonly pan?: number;
  /** How loudly each note repeats three sixteenths later, on the other side: 0 to 1. */
  readonly echo?: number;
  /** It plays while the danger is at least this. The default is 0: always. */
  readonly danger?: number;
}

/** What `tune()` takes. */
export interface TuneOptions<Part extends string> {
  /** Beats a minute, four to the bar. */
  bpm: number;
  /** Such as `'D minor'` or `'Eb major'`. */
  key: string;
  parts: Record<Part, TunePart>;
  /** Played in order, for ever. The chords set a section's length; a shorter line repeats, and a missing one rests. */
  sections: readonly ({ chords: string } & Partial<Record<NoInfer<Part>, string>>)[];
}

/** A note, chord or drumbeat, timed in bars. */
export interface TuneNote {
  readonly part: string;
  readonly at: number;
  readonly length: number;
  /** MIDI numbers; none for a drum. */
  readonly pitches: readonly number[];
  /** The chord that it starts over. */
  readonly chord: Chord;
  readonly gain: number;
  /** Equal notes share one list, and so one buffer. */
  readonly layers: Recipe;
}

/** A loop of music, as `tune()` or `tuneFile()` returns it. */
export interface Tune {
  readonly bpm: number;
  readonly key: Chord;
  readonly bars: number;
  readonly parts: Readonly<Record<string, TunePart>>;
  /** In order of time. */
  readonly notes: readonly TuneNote[];
}

const SOFT = 0.45;
/** Each chord degree's place among the chord's tones, and the octaves added to it. */
const DEGREES = new Map([
  ['1', [0, 0]],
  ['3', [1, 0]],
  ['5', [2, 0]],
  ['8', [0, 1]],
  ['10', [1, 1]],
  ['12', [2, 1]],
]);

export function secondsPerBar(bpm: number): number {
  return 240 / bpm;
}

export function checkTempo(bpm: number): void {
  if (!(bpm >= 20 && bpm <= 400)) throw new Mistake(`a tune's bpm must be from 20 to 400, but is ${bpm}`);
}

function pitchesOf(sign: string, { sound, lowest = 'G3' }: TunePart, { root, tones }: Chord, place: string): number[] {
  const isStrike = sign === 'x' || sign === 'o';
  if (typeof sound !== 'function') {
    if (isStrike) return [];
    throw new Mistake(`a drum plays "x" or "o", not "${sign}", in ${place}`);
  }
  if (!isStrike && !/^\d/.test(sign)) return [readNote(sign, place)];
  const floor = readNote(lowest, `the lowest note for ${place}`);
  // Folding every chord into one octave makes its notes move by small steps.
  const fold = (pitch: number): number => floor + ((pitch - floor + 120) % 12);
  if (isStrike) return tones.map((tone) => fold(root + tone));
  const degree = DEGREES.get(sign);
  if (!degree) throw new Mistake(`"${sign}" is not one of the degrees ${[...DEGREES.keys()].join(', ')}, in ${place}`);
  return [fold(root) + tones[degree[0]] + 12 * degree[1]];
}

/** Cuts a mark wherever the chord changes under it. */
function split({ sign, at, length }: Mark, changes: readonly { at: number }[]): Mark[] {
  const end = at + length;
  const starts = [at, ...changes.map((change) => change.at).filter((time) => time > at && time < end - 1e-6)];
  return starts.map((start, index) => ({ sign, at: start, length: (starts[index + 1] ?? end) - start }));
}

/** The marks of a line that is repeated to fill a section. */
function fill(line: string, bars: number, where: string): Mark[] {
  const pattern = readLine(line, (bar) => `bar ${bar + 1} of ${where}`);
  if (bars % pattern.bars !== 0) throw new Mistake(`${pattern.bars} bars do not fit ${bars} of chords, in ${where}`);
  return Array.from({ length: bars / pattern.bars }, (_, repeat) =>
    pattern.marks.map((mark) => ({ ...mark, at: mark.at + repeat * pattern.bars })),
  ).flat();
}

/** Reads a tune. A slip in the notation throws a `Mistake` that names the section, the part and the bar. */
export function tune<Part extends string>({ bpm, key, parts, sections }: TuneOptions<Part>): Tune {
  checkTempo(bpm);
  const band: Record<string, TunePart> = parts;
  const recipes = new Map<string, Recipe>();
  const layersOf = (part: string, pitches: number[], length: number): Recipe => {
    const { sound } = band[part];
    if (typeof sound !== 'function') return sound;
    const name = `${part} ${pitches} ${length.toFixed(3)}`;
    const recipe = recipes.get(name) ?? pitches.flatMap((pitch) => sound(hertz(pitch), length * secondsPerBar(bpm)));
    recipes.set(name, recipe);
    return recipe;
  };

  const notes: TuneNote[] = [];
  let start = 0;
  for (const [index, { chords, ...lines }] of sections.entries()) {
    const inChords = (bar: number): string => `bar ${Math.floor(bar) + 1} of the chords in section ${index + 1}`;
    const { bars, marks } = readLine(chords, inChords);
    const changes = marks.map(({ sign, at }) => ({ at, chord: readChord(sign, inChords(at)) }));
    if (changes[0]?.at !== 0) throw new Mistake(`a chord is missing, in ${inChords(0)}`);
    for (const [part, line] of Object.entries(lines as Record<string, string | undefined>)) {
      const where = `"${part}" in section ${index + 1}`;
      if (!Object.hasOwn(band, part)) throw new Mistake(`${where} is not one of the tune's parts`);
      if (line === undefined) continue;
      const followsChords = (sign: string): boolean => typeof band[part].sound === 'function' && !/^[A-G]/.test(sign);
      const played = fill(line, bars, where).flatMap((mark) =>
        followsChords(mark.sign) ? split(mark, changes) : mark,
      );
      for (const { sign, at, length } of played) {
        const { chord } = changes.findLast((change) => change.at <= at) ?? changes[0];
        const pitches = pitchesOf(sign, band[part], chord, `bar ${Math.floor(at) + 1} of ${where}`);
        const layers = layersOf(part, pitches, length);
        notes.push({ part, at: start + at, length, pitches, chord, gain: sign === 'o' ? SOFT : 1, layers });
      }
    }
    start += bars;
  }
  if (notes.length === 0) throw new Mistake('a tune must have at least one note');
  return { bpm, key: readKey(key), bars: start, parts, notes: notes.sort((a, b) => a.at - b.at) };
}
