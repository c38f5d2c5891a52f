// The siege: the night watch's motif, bent by a flat second and driven in threes against the beat.
import { tune } from 'tamaya/browser';
import { OPENING, withFill } from '../../sound/band.ts';
import { orchestra } from './orchestra.ts';

const siege = {
  kick: 'x..x..x. x..x..x.',
  snare: withFill('..x...x. ..x..oxo', '..x.o.x. ooooxxxx'),
  hat: 'xoxoxoxo xoxoxoxo',
  cymbal: 'x | . | . | .',
  tom: '........ .....x.x | ........ x..x.xox',
  anvil: '..x...x.',
  bass: '1 - . 1 - . 1 . 1 - . 1 - . 8 .',
  pad: 'x',
  cellos: '1 1 8 1 1 8 1 5 1 1 8 1 1 8 5 8',
};

const THREAT = `D4 - - F4 - - G4 - A4 - - - - - . . | Bb4 - - G4 - - Eb4 - G4 - - - - - . . |
  D4 - - F4 - - G4 - A4 - - - D5 - - - | Eb5 - - D5 - - C5 - G4 - - - - - . .`;

export default tune({
  bpm: 96,
  key: 'D minor',
  parts: orchestra,
  sections: [
    {
      ...siege,
      chords: 'Dm | Eb | Dm | Cm | Bb | Gm | Eb | A7',
      horn: `${THREAT} | F4 - - Bb4 - - C5 - D5 - - - F5 - - - | G5 - - F5 - - D5 - Bb4 - - - - - . . |
        G4 - - Bb4 - - Eb5 - G5 - - - Eb5 - - - | E5 - C#5 A4`,
    },
    {
      ...siege,
      chords: 'Gm | Dm | Eb | Bb | Cm | Gm | Edim | A',
      kick: 'x....... x..x....',
      snare: withFill('..x.', 'o.o.o.o. ooooxxxx'),
      cymbal: OPENING,
      bass: '1 - - 1',
      dulcimer: '12 10 8 5 10 8 5 3 8 5 3 1 5 8 10 12',
      flute: `D6 - - Bb5 | A5 - - F5 | G5 - Bb5 Eb6 | D6 - - . | Eb6 - - C6 | D6 - - Bb5 | G5 - Bb5 G5 | A5 - C#6 .`,
    },
    {
      ...siege,
      chords: 'Dm | Eb | Dm | Cm | Bb | Eb | Gm A7 | Dm',
      dulcimer: '8 . . 10 . . 12 . 8 . . 10 . . 12 .',
      horn: `${THREAT} | F5 - - D5 - - F5 - Bb5 - - - - - . . | Bb5 - - G5 - - Eb5 - G5 - - - - - . . |
        G5 - - F5 - - D5 - E5 - - - C#5 - - - | D5 - - .`,
      descant: 'D6 A5 | Eb6 Bb5 | D6 A5 | Eb6 C6 | F6 D6 | Eb6 Bb5 | D6 C#6 | . . D5 F5 G5 A5 C6 D6',
    },
  ],
});
