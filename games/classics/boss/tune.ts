// A chase in D minor. The motif leaps in a rhythm of 3 + 3 + 2; the bridge halves the pace and turns to F major.
import { stockInstruments, tune } from 'tamaya/browser';
import { drumKit, OPENING, withFill } from '../../sound/band.ts';

const { bass, brass, flute, lead, pad, pluck } = stockInstruments;

const drive = {
  kick: 'x.....x.x.....x. | x.....x.x..x..x.',
  snare: withFill('..x...x.', '....x..o x.xoxxxx'),
  hat: 'x.xox.xox.xox.xo',
  cymbal: OPENING,
  tom: '. | . | . | ........ ..x.xo.x',
  bass: '1 1 8 1 1 8 1 5',
  pad: 'x',
  arpeggio: '1 5 8 5 10 5 8 5 1 5 8 5 10 8 5 3',
  stabs: 'x..x..x. | .',
};

const MOTIF = 'D5 - - A4 - - D5 E5 | F5 - E5 D5 A5 - - . | Bb5 - - F5 - - D5 F5 | G5 - F5 E5 C5 - - .';

export default tune({
  bpm: 150,
  key: 'D minor',
  parts: {
    ...drumKit,
    bass: { sound: bass, lowest: 'G1', volume: -12, reverb: 0 },
    pad: { sound: pad, lowest: 'A3', volume: -17, reverb: 0.5 },
    lead: { sound: lead, volume: -11, pan: 0.08, reverb: 0.3, echo: 0.22 },
    flute: { sound: flute, volume: -12, pan: 0.08, reverb: 0.5, echo: 0.25 },
    arpeggio: { sound: pluck, lowest: 'G3', volume: -19, pan: -0.5, reverb: 0.3, danger: 0.5 },
    stabs: { sound: brass, lowest: 'D4', volume: -17, pan: 0.5, reverb: 0.3, danger: 0.75 },
  },
  sections: [
    {
      ...drive,
      chords: 'Dm | Dm | Bb | C | Dm | F | Gm | A',
      lead: `${MOTIF} |
        D5 - - A4 - - D5 E5 | F5 - G5 A5 C6 - - . | Bb5 - - G5 - - A5 Bb5 | A5 - - - E5 - C#5 .`,
    },
    {
      ...drive,
      chords: 'Dm | Dm | Bb | C | Bb | Gm | Asus4 A | Dm',
      lead: `${MOTIF} |
        D6 - - Bb5 - - F5 Bb5 | D6 - C6 Bb5 G5 - - . | A5 - - D5 C#5 - E5 - | D5 - - .`,
    },
    {
      ...drive,
      chords: 'Bbmaj7 | C | F | Dm | Gm7 | C | Bb | A',
      kick: 'x.....x. | x..x....',
      snare: withFill('..x.', 'o.o.o.o. ooxoxxxx'),
      hat: 'xoxoxoxo',
      bass: '1 - - - - - 5 8',
      arpeggio: '1 5 8 10 12 10 8 5',
      stabs: '.',
      flute: `F5 - - A5 | G5 - E5 C5 | A5 - - C6 | A5 - F5 D5 |
        Bb4 - D5 F5 | E5 - G5 C6 | D6 - - Bb5 | C#6 - A5 .`,
    },
    {
      ...drive,
      chords: 'Gm | Dm | Bb C | F | Gm | Eb | Asus4 | A7',
      kick: 'xxxx',
      lead: `G5 - - D5 - - G5 A5 | A5 - G5 F5 D5 - - . | Bb5 - - F5 C6 - - G5 | A5 - G5 F5 C6 - - . |
        D6 - - Bb5 - - G5 Bb5 | Eb6 - - Bb5 - - G5 Eb5 | D5 - - E5 - - A5 - | A5 - G5 - E5 - C#5 .`,
    },
  ],
});
