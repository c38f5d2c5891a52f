// A tune for each stage. The first one's motif is the game's own: it returns in orbit, at the Orrery and at the end.
import { stockInstruments, tune } from 'tamaya/browser';
import { chip, shaker, twang } from '../../sound/band.ts';
import { band, type Groove, koto, song } from './song.ts';

const { bell, brass, lead } = stockInstruments;

export const FLIGHT: Groove = {
  kick: 'x..x..x. | x..x.x..',
  snare: '..x...x.',
  fill: '....x... x.xoxxxx',
  hat: 'xoxoxoxo',
  bass: '1 1 8 1 1 8 5 8',
  arpeggio: '1 5 8 10 12 10 8 5 1 5 8 10 12 10 8 5',
  stabs: 'x..x..x. | .',
  tom: '. | . | . | ........ x.x.xxo.',
};

/** Climbs in steps of 3 + 3 + 2, like fire along a string. */
const cloudSea = song({
  key: 'E minor',
  lead,
  harp: koto,
  groove: FLIGHT,
  motif: ['C | D | Em | Em', 'E5 - - G5 - - A5 B5 | A5 - - F#5 - - D5 - | E5 - B4 - E5 F#5 G5 A5 | B5 - - .'],
  question: ['C | D | G | B7', 'E5 - - G5 - - A5 B5 | D6 - - A5 - - F#5 A5 | B5 - - G5 - - D5 G5 | F#5 - D#5 B4'],
  answer: ['Am | D | C Bm | Em', 'C6 - B5 A5 E5 - A5 - | F#5 - - A5 - - D6 - | C6 - B5 G5 F#5 - D5 - | E5 - - .'],
  bridge: [
    'Am7 | D | Gmaj7 | Cmaj7 | Am | Bm | C | B',
    'C5 - E5 A5 | F#5 - - D5 | B4 - D5 G5 | E5 - - . | A5 - C6 A5 | B5 - F#5 D5 | E5 - G5 C6 | B5 - F#5 D#5',
  ],
  climax: [
    'Em | Bm | C | G | Am | Em | C | D',
    `B5 - - E6 - - D6 B5 | D6 - - B5 - - A5 F#5 | G5 - - C6 - - B5 G5 | B5 - A5 G5 D5 - - . |
     E5 - - A5 - - B5 C6 | B5 - - G5 - - E5 G5 | A5 G5 E5 G5 | F#5 - A5 D5`,
  ],
});

/** A night train: wheels on rail joints, and a melody that leans on the off-beats. */
const viaducts = song({
  key: 'G minor',
  lead: twang,
  ticker: shaker,
  groove: {
    ...FLIGHT,
    kick: 'x...xx..',
    snare: '..x...xo',
    hat: 'xoox xoox xoox xoox',
    bass: '1 8 1 8 1 8 5 8',
    arpeggio: '. 8 10 . 12 . 10 8 . 8 10 . 12 . 10 5',
    stabs: '.x.x...x | .x...x..',
  },
  motif: [
    'Gm | Gm | Eb | F',
    'G4 . Bb4 D5 . G5 - F5 | D5 - - Bb4 C5 D5 - . | Eb5 . G5 Bb5 . G5 - Eb5 | F5 - - C5 D5 C5 A4 .',
  ],
  question: [
    'Gm | Bb | Cm | D7',
    'G4 . Bb4 D5 . G5 - A5 | Bb5 - - F5 D5 F5 - . | G5 - Eb5 C5 . Eb5 G5 - | F#5 - A5 D5',
  ],
  answer: [
    'Cm | Gm | Eb D7 | Gm',
    'C6 . Bb5 G5 . Eb5 - G5 | Bb5 - A5 G5 D5 - - . | Eb5 G5 Bb5 G5 A5 - F#5 - | G5 - - .',
  ],
  bridge: [
    'Ebmaj7 | F | Dm7 | Gm | Cm7 | F | Bb | D',
    'G5 - - Bb5 | A5 - F5 C5 | F5 - - A5 | G5 - D5 Bb4 | Eb5 - G5 Bb5 | C6 - A5 F5 | D6 - - Bb5 | A5 - F#5 .',
  ],
  climax: [
    'Eb | F | Gm | Bb | Eb | F | Dsus4 | D',
    `Bb5 . Bb5 Bb5 . G5 Bb5 - | C6 . C6 C6 . A5 C6 - | D6 - - Bb5 - - G5 A5 | Bb5 F5 D5 F5 |
     G5 . G5 G5 . Eb5 G5 - | A5 . A5 A5 . F5 C6 - | D6 - - A5 - - G5 - | F#5 A5 D5 .`,
  ],
});

/** Horns over a gallop and a falling bass. The bridge is the eye of the storm. */
const storm = song({
  key: 'C minor',
  lead: brass,
  groove: {
    ...FLIGHT,
    kick: 'x.xx..x. x.xx..x.',
    hat: 'x.xo x.xo x.xo x.xo',
    bass: '1 - 1 1 1 - 1 1 1 - 1 1 8 - 5 5',
    arpeggio: '12 10 8 5 10 8 5 3 8 5 3 1 3 5 8 10',
    stabs: 'x....... | ...x..x.',
    tom: '......xo | ..xo.xxo',
  },
  motif: ['Cm | Bb | Ab | G', 'C5 G5 | F5 - Eb5 D5 F5 - Bb4 - | C5 - - - Ab5 - G5 F5 | G5 - D5 B4'],
  question: ['Cm | Eb | Fm | G', 'C5 - G5 C6 | Bb5 - Ab5 G5 Bb5 - Eb5 - | Ab5 - G5 F5 C5 - F5 - | G5 - - .'],
  answer: ['Fm | Cm | Ab G | Cm', 'F5 - - - C6 - Bb5 Ab5 | G5 - Eb5 C5 | Eb5 Ab5 G5 D5 | C5 - - .'],
  bridge: [
    'Abmaj7 | Eb | Fm7 | Cm | Ab | Bb | Gsus4 | G',
    'Eb5 - - G5 | Bb5 - - G5 | Ab5 - G5 F5 | G5 - - . | C6 - Bb5 Ab5 | Bb5 - F5 D5 | C5 D5 | B4 - D5 G5',
  ],
  climax: [
    'Cm | Db | Cm | Db | Ab | Bb | G | G7',
    `G5 G5 . G5 C6 - G5 - | Ab5 Ab5 . Ab5 Db6 - Ab5 - | G5 G5 . G5 Eb6 - C6 - | Db6 - - Ab5 - - F5 - |
     Eb5 - - Ab5 - - C6 - | F5 - - Bb5 - - D6 - | D6 B5 G5 D5 | F5 Eb5 D5 B4`,
  ],
});

/** Long, weightless notes over bells. Its climax is the first stage's motif. */
const orbit = song({
  key: 'B minor',
  lead: chip,
  harp: bell,
  groove: {
    ...FLIGHT,
    kick: 'xxxx',
    hat: 'o.xo o.xo o.xo o.xo',
    bass: '. 1 8 1 . 1 8 5',
    arpeggio: '8 12 10 8 12 10 8 5 8 12 10 8 12 10 12 10',
  },
  motif: ['Gmaj7 | A | Bm | F#m', 'F#5 - - - - - D5 F#5 | E5 A5 | B5 - - - F#5 - D5 E5 | F#5 - - - C#5 - - .'],
  question: ['G | A | D | F#', 'B4 D5 G5 B5 | C#6 - A5 E5 | D6 C#6 A5 F#5 | A#5 - - .'],
  answer: ['Em | F#m | G A | Bm', 'G5 B5 E6 D6 | C#6 - A5 F#5 | B5 D6 C#6 A5 | B5 - - .'],
  bridge: [
    'Em7 | Bm | Gmaj7 | D | Em | F#m | G | A',
    'B5 - G5 E5 | F#5 - - D5 | B5 - F#5 D5 | A5 - - . | G5 - B5 G5 | C#6 - A5 F#5 | D5 - G5 B5 | A5 - E5 C#5',
  ],
  climax: [
    'G | A | Bm | Bm | G | A | D | F#',
    `B4 - - D5 - - E5 F#5 | E5 - - C#5 - - A4 - | B4 - F#4 - B4 C#5 D5 E5 | F#5 - - . |
     G5 - - B5 - - C#6 D6 | E6 - - C#6 - - A5 C#6 | D6 - - A5 - - F#5 A5 | A#5 - F#5 C#5`,
  ],
});

export const STAGE_TUNES = [cloudSea, viaducts, storm, orbit];

const { fill: _fill, ...beat } = FLIGHT;
const HOMEWARD = 'E5 - - G5 - - A5 B5 | A5 - - F#5 - - D5 - | G5 - D5 - G5 A5 B5 C6 | B5 - G5 E5';

/** The motif, turned to the major at last, for as long as the fireworks go on. */
export const ending = tune({
  bpm: 150,
  key: 'G major',
  parts: band({ lead: brass, harp: koto }),
  sections: [
    { chords: 'C | D | G | Em', solo: HOMEWARD, bells: HOMEWARD, pad: 'x', bass: '1', arpeggio: '1 5 8 10 12 10 8 5' },
    {
      ...beat,
      chords: 'C | D | Eb F | G',
      lead: 'E5 - - G5 - - A5 B5 | D6 - - A5 - - F#5 A5 | Bb5 - - G5 C6 - - A5 | D6',
      pad: 'x',
      cymbal: 'x | . | xx | x',
    },
    { chords: 'G | G', pad: 'x', bass: '1', bells: 'G4 B4 D5 G5 | B5' },
  ],
});
