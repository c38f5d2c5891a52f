// The music. Shots, hits and explosions have stock sounds, which `effects` here would replace.
import { type Soundtrack, stockDrums, stockInstruments, tune } from 'tamaya/browser';
import type rules from './rules.ts';
import { Queen } from './rules.ts';

// `|` parts the bars, `-` holds a note and `.` rests. Numbers are degrees of the chord.
const groove = {
  bass: '1 . 1 8 . 1 5 8',
  pad: 'x',
  ripple: '1 5 8 10 8 5 8 5',
  kick: 'x..xx...',
  snare: '.x.x',
  hat: 'oxox',
};

const sound: Soundtrack<typeof rules> = {
  tune: tune({
    bpm: 138,
    key: 'D minor',
    parts: {
      lead: { sound: stockInstruments.lead, volume: -11, echo: 0.25 },
      bass: { sound: stockInstruments.bass, volume: -12, lowest: 'A1' },
      pad: { sound: stockInstruments.pad, volume: -18, lowest: 'A3', reverb: 0.5 },
      kick: { sound: stockDrums.kick, volume: -7 },
      hat: { sound: stockDrums.hat, volume: -25, pan: 0.3 },
      snare: { sound: stockDrums.snare, volume: -13, danger: 0.5 },
      ripple: { sound: stockInstruments.pluck, volume: -18, lowest: 'A3', pan: -0.4, danger: 0.5 },
    },
    sections: [
      {
        ...groove,
        chords: 'Dm | Bb | F | C',
        lead: 'D5 - F5 A5 - G5 F5 . | F5 - D5 . | C5 - F5 A5 - C6 A5 . | G5 - - .',
      },
      {
        ...groove,
        chords: 'Dm | Bb | Gm | A',
        lead: 'D5 - F5 A5 - G5 F5 . | Bb5 - F5 . | G5 - Bb5 D6 - Bb5 G5 . | A5 - E5 C#5',
      },
    ],
  }),
  // Parts with a `danger` join in when this reaches it.
  danger: (w) => (w.find(Queen) ? 1 : 0),
};

export default sound;
