// A night watch in D minor. The horn's motif climbs the scale as a skewer does; a flute answers in F, in triplets.
import { tune } from 'tamaya/browser';
import { OPENING, withFill } from '../../sound/band.ts';
import { orchestra } from './orchestra.ts';

const watch = {
  kick: 'x.....x. x....... | x.....x. x..x....',
  snare: withFill('....x..o ..o.x.oo', '....x..o oooox.xx'),
  hat: 'x.o.x.o.',
  cymbal: OPENING,
  tom: 'x..x..x. | x..x.xox',
  anvil: '.x.x',
  bass: '1 - - 1 5 - - . | 1 - - 1 8 - 5 .',
  pad: 'x',
  dulcimer: '1 5 8 5 10 5 8 5',
  cellos: '1 . 1 1 1 . 1 1 5 . 5 5 8 . 5 5',
};

const MOTIF = `D4 - - - - - F4 G4 A4 - - - D5 - - - | C5 - - - - - A4 C5 G4 - - - - - . . |
  F4 - - - - - G4 A4 Bb4 - - - D5 - - - | C5 - - - - - Bb4 C5 A4 - - - - - . . |
  G4 - - - - - A4 Bb4 D5 - - - G5 - - -`;

export default tune({
  bpm: 96,
  key: 'D minor',
  parts: orchestra,
  sections: [
    {
      ...watch,
      chords: 'Dm | C | Bb | F | Gm | Dm | Bb | Asus4 A',
      horn: `${MOTIF} | F5 - - - - - E5 F5 D5 - - - A4 - - - | Bb4 - D5 - F5 - E5 D5 | D5 - C#5 .`,
      descant: '. | . . . . . G5 C6 E6 | . | . . . . . A5 C6 F6 | . | . | . | . . . . E6 C#6 A5 E5',
    },
    {
      ...watch,
      chords: 'Dm | C | Bb | F | Gm | Bb | Gm A7 | Dm',
      horn: `${MOTIF} | F5 - - - - - G5 A5 Bb5 - - - F5 - - - | G5 - F5 D5 E5 - C#5 - | D5 - - .`,
      descant: 'A5 F5 | G5 E5 | D6 F5 | A5 C6 | D6 Bb5 | D6 F6 | D6 A5 | . . D5 F5 G5 A5 C6 D6',
    },
    {
      chords: 'F | C | Dm | Am | Bbmaj7 | F | G | Asus4 A7',
      kick: 'x...',
      snare: withFill('... ... ... o.o', 'o.o o.o ooo xox'),
      hat: 'x.o x.o x.o x.o',
      cymbal: OPENING,
      tom: 'x.. ... x.o x..',
      bass: '1 - - 5',
      pad: 'x',
      dulcimer: '1 5 8 10 8 5 1 5 8 12 10 8',
      cellos: '10 8',
      flute: `A5 - - - - G5 F5 - - C5 - - | E5 - F5 G5 - - - - - . . G5 | F5 - - - - E5 D5 - - A4 - - |
        C5 - D5 E5 - - - - - . . E5 | D5 - - F5 - - A5 - - - - G5 | A5 C6 A5 F5 | G5 B5 D6 B5 | A5 - - .`,
    },
    {
      ...watch,
      chords: 'Bb | C | Dm | F | Gm | Eb | Gm A7 | Dm',
      dulcimer: '1 5 8 5 10 5 8 5 1 5 8 10 12 10 8 5',
      horn: `D5 - - - - - Bb4 D5 F5 - - - Bb5 - - - | G5 - - - - - E5 G5 C5 - - - E5 - - - |
        F5 - - - - - G5 A5 D5 - - - F5 - - - | A5 - - . |
        Bb5 - - - - - A5 Bb5 G5 - - - D5 - - - | Eb5 - - - - - F5 G5 Bb5 - - - G5 - - - |
        D5 - G5 F5 E5 - C#5 - | D5 - - .`,
      descant: 'F6 D6 | E6 C6 | D6 A5 | . . F5 G5 A5 C6 D6 F6 | D6 Bb5 | Eb6 Bb5 | Bb5 A5 | . . D6 C6 A5 G5 F5 D5',
    },
  ],
});
