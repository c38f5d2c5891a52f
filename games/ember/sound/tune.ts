// "Night watch", in D minor: a steel string over an anvil and a ticking clock, and a bell that remembers the tower.
import { type SoundLayer, stockInstruments, tune } from 'tamaya/browser';
import { drumKit, OPENING, twang, withFill, woodblock } from '../../sound/band.ts';

const { bass, bell, brass, pad, pluck } = stockInstruments;

const anvil: readonly SoundLayer[] = [
  { wave: 'noise', bandpass: 4200, gain: 0.8, decay: 0.02 },
  { wave: 'sine', hz: 1175, fm: [2.76, 1.4], decay: 0.32 },
];

const band = {
  ...drumKit,
  clock: { sound: woodblock, volume: -23, pan: -0.45, reverb: 0.2 },
  anvil: { sound: anvil, volume: -20, pan: 0.45, reverb: 0.4, danger: 0.5 },
  bass: { sound: bass, lowest: 'A1', volume: -11, reverb: 0 },
  pad: { sound: pad, lowest: 'F3', volume: -18, reverb: 0.5 },
  lead: { sound: twang, volume: -9, pan: 0.08, reverb: 0.4, echo: 0.3 },
  chime: { sound: bell, volume: -12, pan: -0.1, reverb: 0.7, echo: 0.25 },
  sparks: { sound: pluck, lowest: 'A3', volume: -19, pan: -0.5, reverb: 0.3, danger: 0.4 },
  horns: { sound: brass, lowest: 'D3', volume: -15, pan: 0.4, reverb: 0.35, danger: 0.7 },
};

/** Three, three and two: the gait of something heavy with a limp. */
const limp = {
  kick: 'x..x..x. | x..x..xo',
  snare: withFill('....x... ....x..o', '....x..o x.xox.xx'),
  hat: 'xoxoxoxo',
  cymbal: OPENING,
  tom: '. | ......xo | . | ...x.xox',
  clock: 'xoxo',
  anvil: '...x | .x.x',
  bass: '1 - 1 1 - 1 8 5',
  pad: 'x',
  sparks: '1 5 8 1 5 8 10 8',
  horns: 'x - - x - - x . | .',
};

const CALL = 'D5 - - A4 - - D5 E5 | F5 - - E5 - D5 - . | D5 - - Bb4 - - F5 G5 | E5 - - C5 - - . .';

export const nightWatch = tune({
  bpm: 120,
  key: 'D minor',
  parts: band,
  sections: [
    {
      ...limp,
      chords: 'Dm | Dm | Bb | C | Dm | F | Gm | A7',
      lead: `${CALL} | D5 - - A4 - - D5 F5 | A5 - - G5 - F5 - . | G5 - - D5 - - Bb4 D5 | C#5 - - E5 - - . .`,
    },
    {
      ...limp,
      chords: 'Dm | Dm | Bb | C | Gm | Dm | Bb A7 | Dm',
      lead: `${CALL} | G5 - - Bb5 - - A5 G5 | A5 - - F5 - - D5 . | F5 - D5 F5 E5 - C#5 E5 | D5 - - .`,
    },
    // The hour strikes: half time, in the relative major.
    {
      ...limp,
      chords: 'F | C | Dm | Am | Bb | F | Gm | A7',
      kick: 'x... | x..o',
      snare: withFill('..o.', 'o.o.o.oo xoxoxxxx'),
      hat: '.o.o',
      tom: '.',
      anvil: 'x | .',
      clock: 'xoxoxoxo',
      bass: '1 - - 5',
      sparks: '1 5 10 5',
      horns: '. | . | . | . | x | x | x | x',
      chime: `A5 F5 G5 C5 | C5 G5 E5 - | F5 A5 D6 A5 | C6 - - . |
        D6 Bb5 C6 F5 | F5 C6 A5 - | Bb5 G5 D5 G5 | A5 - C#6 E6`,
    },
    {
      ...limp,
      chords: 'Dm | Bb | F | C | Gm | Bb | A7 | Dm',
      kick: 'xxxx',
      bass: '1 1 8 1 1 8 5 8',
      chime: 'D6 | D6 | C6 | C6 | Bb5 | Bb5 | A5 | A5',
      lead: `A5 - - D5 - - A5 C6 | Bb5 - - A5 - F5 - . | A5 - - C5 - - F5 A5 | G5 - - E5 - - . . |
        G5 - - Bb5 - - D6 C6 | D6 - - Bb5 - - F5 G5 | A5 - G5 F5 E5 - C#5 E5 | D5 - - .`,
    },
  ],
});

const stampede = {
  ...limp,
  kick: 'x.xxx.x.',
  hat: 'xoooxoooxoooxooo',
  tom: 'x..x..x. | x..x.xox',
  anvil: '.x.x',
  bass: '1 1 . 1 1 . 1 8 1 1 . 1 1 . 5 8',
  horns: 'x - - . . . x x | . . . x - - . .',
};

/** For the bosses: the same call, bent by a flat second and driven by the drums. */
export const ironHour = tune({
  bpm: 120,
  key: 'D minor',
  parts: band,
  sections: [
    {
      ...stampede,
      chords: 'Dm | Eb | Dm | Cm | Dm | Eb | Gm | A7',
      lead: `D5 - - A4 - - D5 F5 | Eb5 - - Bb4 - - G5 . | F5 - - D5 - - A5 F5 | G5 - Eb5 - C5 - . . |
        D5 - - A4 - - D5 F5 | G5 - - Eb5 - - Bb5 . | Bb5 - A5 G5 D5 - G5 Bb5 | A5 - - - C#5 - E5 .`,
    },
    {
      ...stampede,
      chords: 'Bb | A7 | Dm | Gm | Bb | Eb | A7 | A7',
      kick: 'xxxx',
      chime: 'D6 Bb5 | C#6 A5 | D6 A5 | Bb5 G5 | D6 Bb5 | Bb5 G5 | A5 C#6 | E6 -',
      lead: 'F5 | E5 | F5 - - A5 | G5 | F5 - - D5 | Eb5 - - G5 | E5 | A4 C#5 E5 G5',
    },
  ],
});
