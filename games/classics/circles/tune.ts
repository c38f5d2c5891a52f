// A bright flight in A major, on a skipping motif. The bridge sinks to F sharp minor and climbs back by F and G.
import { stockInstruments, tune } from 'tamaya/browser';
import { chip, drumKit, OPENING, withFill } from '../../sound/band.ts';

const { bass, bell, pad, pluck } = stockInstruments;

const bounce = {
  kick: 'xxxx',
  snare: withFill('.x.x', '....x... ..x.x.xx'),
  hat: 'o.x.o.x.o.x.o.xo',
  cymbal: OPENING,
  tom: '. | . | . | ........ x..x..x.',
  bass: '1 8 1 8 1 8 5 8',
  pad: 'x',
  arpeggio: '. 5 8 10 . 5 8 10 . 5 8 10 12 10 8 5',
  offbeats: '.x.x.x.x',
};

const MOTIF = 'E5 - C#5 E5 - A5 - . | G#5 - E5 B4 - - . . | F#5 - C#5 F#5 - A5 - B5 | A5 - F#5 D5 - - . .';

export default tune({
  bpm: 132,
  key: 'A major',
  parts: {
    ...drumKit,
    bass: { sound: bass, lowest: 'A1', volume: -12, reverb: 0 },
    pad: { sound: pad, lowest: 'G#3', volume: -17, reverb: 0.5 },
    lead: { sound: chip, volume: -11, pan: -0.08, reverb: 0.3, echo: 0.25 },
    bell: { sound: bell, volume: -10, pan: -0.08, reverb: 0.5, echo: 0.35 },
    arpeggio: { sound: pluck, lowest: 'A3', volume: -19, pan: 0.5, reverb: 0.3, danger: 0.5 },
    offbeats: { sound: chip, lowest: 'C#4', volume: -20, pan: -0.5, danger: 0.75 },
  },
  sections: [
    {
      ...bounce,
      chords: 'A | E | F#m | D | A | E | D | E',
      lead: `${MOTIF} |
        E5 - C#5 E5 - A5 - C#6 | B5 - G#5 E5 - - F#5 G#5 | A5 - F#5 D5 - F#5 - A5 | G#5 - E5 .`,
    },
    {
      ...bounce,
      chords: 'A | E | F#m | D | Bm7 | E | D E | A',
      lead: `${MOTIF} |
        B5 - F#5 D5 - F#5 - A5 | G#5 - E5 B5 - - A5 G#5 | A5 - F#5 A5 B5 - G#5 - | A5 - - .`,
    },
    {
      ...bounce,
      chords: 'F#m | C#m | Dmaj7 | A | Bm7 | C#m | F | G',
      kick: 'x..x....',
      snare: withFill('..x.', 'o.o.o.o. x.x.xxxx'),
      hat: 'oxox',
      bass: '1 - - 1 - - 5 -',
      arpeggio: '1 5 8 5 10 5 8 5',
      offbeats: '.',
      bell: `C#5 - F#5 A5 | G#5 - E5 - | F#5 - A5 C#6 | C#6 - - - B5 - A5 - |
        D5 - F#5 B5 | G#5 - E5 G#5 | A5 - F5 C6 | B5 - G5 D6`,
    },
    {
      ...bounce,
      chords: 'A | C#m | D | Dm | A | F#m | Bm7 E | A',
      lead: `C#6 - A5 C#6 - E6 - . | C#6 - G#5 E5 - - . . | A5 - F#5 A5 - D6 - . | A5 - F5 D5 - - E5 F5 |
        E5 - C#5 E5 - A5 - B5 | C#6 - A5 F#5 - - . . | D6 - B5 F#5 G#5 - B5 - | A5 - - - . . C#5 D5`,
    },
  ],
});
