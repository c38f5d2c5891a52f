// A clockwork march in B flat major. A horn has the dotted motif; a music box has the trio, in G minor.
import { stockInstruments, tune } from 'tamaya/browser';
import { drumKit, OPENING, withFill, woodblock } from '../../sound/band.ts';

const { bass, bell, brass, pad, pluck } = stockInstruments;

const march = {
  kick: 'x.x.',
  snare: withFill('o..ox... o.oox.o.', 'x..xx... ooooxoxx'),
  hat: 'xoxoxoxo',
  cymbal: OPENING,
  tom: 'x...x... | x...x.ox',
  bass: '1 - . . 5 - . . | 1 - . . 5 - 3 .',
  pad: 'x',
  afterbeats: '..x...x. | ..x...xo',
  cogs: '8 5 3 5 8 5 10 5 8 5 3 5 8 10 12 10',
};

const MOTIF = `F4 - - F4 Bb4 - - - D5 - - C5 Bb4 - - - | G4 - - Bb4 Eb5 - - - D5 - - - - - . . |
  D5 - - D5 G5 - - - D5 - - C5 Bb4 - - - | A4 - - Bb4 C5 - - - F4 - - - - - . .`;

export default tune({
  bpm: 96,
  key: 'Bb major',
  parts: {
    ...drumKit,
    snare: { ...drumKit.snare, volume: -14 },
    hat: { sound: woodblock, volume: -26, pan: 0.4, reverb: 0.2 },
    bass: { sound: bass, lowest: 'G1', volume: -11, reverb: 0 },
    pad: { sound: pad, lowest: 'F3', volume: -18, reverb: 0.5 },
    lead: { sound: brass, volume: -10, pan: 0.08, reverb: 0.45 },
    bell: { sound: bell, volume: -11, pan: 0.08, reverb: 0.5, echo: 0.2 },
    afterbeats: { sound: pluck, lowest: 'A3', volume: -16, pan: -0.45, reverb: 0.25 },
    cogs: { sound: bell, lowest: 'F4', volume: -22, pan: 0.55, reverb: 0.4, danger: 0.5 },
  },
  sections: [
    {
      ...march,
      chords: 'Bb | Eb Bb | Gm | F | Bb | Eb | Cm7 | F',
      lead: `${MOTIF} |
        F4 - - F4 Bb4 - - - D5 - - C5 Bb4 - - - | G4 - - Bb4 Eb5 - - - G5 - - F5 Eb5 - - - |
        Eb5 - - D5 C5 - - - G4 - - - Bb4 - - - | A4 - C5 .`,
    },
    {
      ...march,
      chords: 'Bb | Eb Bb | Gm | F | Bb7 | Eb | Bb F7 | Bb',
      lead: `${MOTIF} |
        F4 - - F4 Bb4 - - - D5 - - Eb5 F5 - - - | G5 - - F5 Eb5 - - - Bb4 - - - C5 - - - |
        D5 - - Eb5 F5 - - - C5 - - Bb4 A4 - - - | Bb4 - - .`,
    },
    {
      ...march,
      chords: 'Gm | D7 | Gm | Cm | Ebmaj7 | Bb | C7 | F7',
      kick: 'x...',
      snare: withFill('...o', 'o.o.o.o. ooooxoxx'),
      bass: '1 - - 5',
      afterbeats: '1 5 8 5 10 5 8 5',
      cogs: '.',
      bell: `G5 - Bb5 A5 G5 - D5 - | F#5 - A5 G5 F#5 - D5 - | G5 - Bb5 C6 D6 - Bb5 - | C6 - G5 - |
        G5 - Bb5 C6 D6 - Bb5 - | F5 - Bb5 C6 D6 - Bb5 - | E5 - G5 A5 Bb5 - G5 - | A5 - F5 -`,
    },
    {
      ...march,
      chords: 'Eb | Bb | Cm7 F7 | Gm | Eb | Ebm | Bb F7 | Bb',
      lead: `Bb4 - - Bb4 Eb5 - - - G5 - - F5 Eb5 - - - | D5 - - Eb5 F5 - - - Bb4 - - - - - . . |
        C5 - - D5 Eb5 - - - F5 - - Eb5 C5 - - - | D5 - Bb4 . |
        Bb4 - - Bb4 Eb5 - - - G5 - - - Bb5 - - - | Gb5 - - F5 Eb5 - - - Bb4 - - - - - . . |
        F5 - - D5 Bb4 - - - C5 - - D5 C5 - - - | Bb4 - - .`,
    },
  ],
});
