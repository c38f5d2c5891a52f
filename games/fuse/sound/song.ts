// The form of every stage's and boss's tune: a theme twice over, a quiet bridge and a climax, eight bars each.
import { type Instrument, type SoundLayer, stockInstruments, type Tune, type TunePart, tune } from 'tamaya/browser';
import { drumKit, OPENING, withFill } from '../../sound/band.ts';

const { bass, bell, brass, flute, pad, pluck } = stockInstruments;

/** A plucked silk string, which is pressed up to its note. */
export const koto: Instrument = (hz, seconds) => [
  { wave: 'noise', bandpass: 3400, gain: 0.7, decay: 0.015 },
  { wave: 'sawtooth', hz: [0.985 * hz, hz, 0.05], lowpass: [hz * 7, hz * 2, 0.2], q: 2, decay: 0.5 + seconds },
  { wave: 'triangle', hz, gain: 0.7, decay: 0.4 + seconds, vibrato: 20 },
];

/** Pipes at the octave below, the note, the octave and the twelfth. */
export const organ: Instrument = (hz, seconds) =>
  [0.5, 1, 2.003, 3].map((rank) => ({
    wave: rank === 1 ? 'square' : 'triangle',
    hz: hz * rank,
    gain: rank > 1 ? 1 / rank : 0.7,
    attack: 0.012,
    hold: seconds * 0.88,
    decay: 0.14,
    lowpass: 4200,
  }));

/** Some bars of melody, and the chords under them. */
type Strain = readonly [chords: string, melody: string];

/** The accompaniment, as lines that repeat. */
export interface Groove {
  kick: string;
  snare: string;
  /** The snare's last bar in each section. */
  fill: string;
  hat: string;
  bass: string;
  arpeggio: string;
  stabs: string;
  tom: string;
}

export interface Song {
  key: string;
  lead: Instrument;
  /** Plays the bridge. The default is a flute. */
  solo?: Instrument;
  /** Plays the arpeggio. The default is a plucked string. */
  harp?: Instrument;
  /** Plays the line of the hi-hat in its place. */
  ticker?: readonly SoundLayer[];
  /** An echo falls on sixteenths, so a tune in triplets does without. */
  isInTriplets?: boolean;
  groove: Groove;
  /** Four bars, which `question` ends the first time and `answer` the second. */
  motif: Strain;
  question: Strain;
  answer: Strain;
  bridge: Strain;
  climax: Strain;
}

/** The whole band. Danger brings in the snare, then the arpeggio, and then brass, toms and bells on the melody. */
export function band({
  lead,
  solo = flute,
  harp = pluck,
  ticker,
  isInTriplets,
}: Partial<Song> & Pick<Song, 'lead'>): Record<string, TunePart> {
  const echo = isInTriplets ? 0 : 0.22;
  return {
    ...drumKit,
    hat: ticker ? { ...drumKit.hat, sound: ticker, volume: -23 } : drumKit.hat,
    bass: { sound: bass, lowest: 'G1', volume: -12, reverb: 0 },
    pad: { sound: pad, lowest: 'G3', volume: -17, reverb: 0.5 },
    lead: { sound: lead, volume: -11, pan: 0.08, reverb: 0.3, echo },
    solo: { sound: solo, volume: -12, pan: 0.08, reverb: 0.5, echo },
    arpeggio: { sound: harp, lowest: 'G3', volume: -20, pan: -0.5, reverb: 0.3, danger: 0.5 },
    stabs: { sound: brass, lowest: 'C4', volume: -18, pan: 0.5, reverb: 0.3, danger: 0.75 },
    bells: { sound: (hz) => bell(2 * hz, 0.1), volume: -22, pan: -0.3, reverb: 0.5, danger: 0.75 },
  };
}

export function song(written: Song): Tune {
  const { key, groove, motif, question, answer, bridge, climax } = written;
  const { fill, ...lines } = groove;
  const backing = { ...lines, snare: withFill(groove.snare, fill), cymbal: OPENING, pad: 'x' };
  const theme = ([chords, melody]: Strain): { chords: string; lead: string } => ({
    chords: `${motif[0]} | ${chords}`,
    lead: `${motif[1]} | ${melody}`,
  });
  return tune({
    bpm: 150,
    key,
    parts: band(written),
    sections: [
      { ...backing, ...theme(question) },
      { ...backing, ...theme(answer), bells: theme(answer).lead },
      {
        chords: bridge[0],
        solo: bridge[1],
        kick: 'x . . . | x . x .',
        snare: withFill('..x.', fill),
        hat: 'xoxo',
        cymbal: OPENING,
        pad: 'x',
        bass: '1 - - 5',
        arpeggio: groove.arpeggio,
      },
      { ...backing, chords: climax[0], lead: climax[1], bells: climax[1], kick: 'xxxx', cymbal: 'x | . | . | .' },
    ],
  });
}
