// A desert siege in E minor: a steel string calls over a gallop, and a whistle answers in slow triplets.
import { stockInstruments, tune } from 'tamaya/browser';
import { drumKit, OPENING, shaker, twang, withFill } from '../../sound/band.ts';

const { bass, brass, flute, pad, pluck } = stockInstruments;

const gallop = {
  kick: 'x...x... | x...x..x',
  snare: withFill('....x..o ....x...', '....x.oo x.oox.xx'),
  hat: 'x.oox.oox.oox.oo',
  cymbal: OPENING,
  tom: '..xo......xo.... | ..xo......xo.xxo',
  bass: '1 - 1 1 1 - 1 1 1 - 1 1 5 - 8 -',
  pad: 'x',
  strum: '. . x o . . x . . . x o . . x .',
  horns: 'x - - . . . . . | . . . . . . x x',
};

const MOTIF = '. . B4 B4 E5 - - - | D5 E5 - B4 - - . . | . . B4 B4 G5 - - - | F#5 E5 - C#5 - - . .';

export default tune({
  bpm: 120,
  key: 'E minor',
  parts: {
    ...drumKit,
    hat: { ...drumKit.hat, sound: shaker, volume: -24 },
    bass: { sound: bass, lowest: 'A1', volume: -12, reverb: 0 },
    pad: { sound: pad, lowest: 'G3', volume: -18, reverb: 0.5 },
    lead: { sound: twang, volume: -9, pan: 0.08, reverb: 0.45, echo: 0.3 },
    whistle: { sound: flute, volume: -13, pan: -0.08, reverb: 0.7, echo: 0.2 },
    strum: { sound: pluck, lowest: 'B3', volume: -17, pan: -0.5, reverb: 0.3, danger: 0.5 },
    horns: { sound: brass, lowest: 'E3', volume: -16, pan: 0.5, reverb: 0.35, danger: 0.75 },
  },
  sections: [
    {
      ...gallop,
      chords: 'Em | Em | G | A | Em | D | C | B7',
      lead: `${MOTIF} |
        . . B4 B4 E5 - G5 - | A5 F#5 - D5 - - . . | . . E5 E5 G5 - E5 C5 | D#5 - - - B4 - - .`,
    },
    {
      ...gallop,
      chords: 'Em | Em | G | A | Am | Em | C B7 | Em',
      lead: `${MOTIF} |
        . . E5 E5 A5 - C6 - | B5 G5 - E5 - - . . | G5 E5 F#5 D#5 | E5 - - .`,
    },
    {
      ...gallop,
      chords: 'Am | Em | F | Em | Am | G | F | B7',
      kick: 'x...',
      snare: withFill('..o.', 'o.ooo.oo x.oox.xx'),
      hat: 'xoxo',
      tom: '. | ...xox',
      bass: '1 - - 5',
      strum: '1 5 8 10 8 5',
      horns: '.',
      whistle: `C6 - - - B5 A5 | B5 - - - - . | A5 - - - G5 F5 | G5 - - E5 - . |
        E5 - - A5 B5 C6 | D6 - - B5 - G5 | A5 - - C6 - A5 | B5 - - - - .`,
    },
    {
      ...gallop,
      chords: 'Em | G | A | C | Em | D | C B7 | Em',
      kick: 'xxxx',
      lead: `. . E5 E5 B5 - - - | A5 B5 - G5 - - . . | . . E5 E5 C#6 - - - | B5 C6 - G5 - - . . |
        . . G5 G5 B5 - E6 - | D6 A5 - F#5 - - . . | G5 - E5 G5 F#5 - B4 D#5 | E5 - - .`,
    },
  ],
});
