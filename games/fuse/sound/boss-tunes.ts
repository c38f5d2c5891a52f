// A tune for each boss.
import { stockInstruments } from 'tamaya/browser';
import { twang, woodblock } from '../../sound/band.ts';
import { type Groove, koto, organ, song } from './song.ts';

const { bell, brass, lead } = stockInstruments;

const DUEL: Groove = {
  kick: 'x..xx... | x..xx..x',
  snare: '..x...x.',
  fill: 'x.xox.xo xxxxxxxx',
  hat: 'xoxo xoxo xoxo xoxo',
  bass: '1 8 1 1 8 1 5 8',
  arpeggio: '1 8 5 8 10 8 5 8 1 8 5 8 12 10 8 5',
  stabs: 'x..x..x. | ..x..x..',
  tom: '. | ........ ..xxo.x.',
};

/** Tick, tock: the melody rocks between two notes, and the bridge chimes the hour. */
const pendulum = song({
  key: 'A minor',
  lead,
  solo: bell,
  ticker: woodblock,
  groove: { ...DUEL, hat: 'xoxoxoxo', bass: '1 5 1 5 1 5 8 5' },
  motif: ['Am | Am | F | E', 'A5 E5 A5 E5 C6 - B5 A5 | E5 A4 E5 A4 C5 D5 E5 - | A5 F5 A5 F5 C6 - B5 A5 | G#5 E5 B5 -'],
  question: [
    'Am | C | Dm | E7',
    'A5 E5 A5 E5 C6 - D6 E6 | E6 C6 G5 C6 E5 - G5 - | F5 A5 D6 - C6 - A5 F5 | E5 G#5 B5 D6',
  ],
  answer: ['Dm | Am | F E | Am', 'D6 A5 D6 A5 F5 - G5 A5 | C6 A5 C6 A5 E5 - - . | F5 A5 C6 A5 B5 - G#5 - | A5 - - .'],
  bridge: [
    'F | C | Dm | Am | F | G | Esus4 | E',
    'C6 A5 F5 - | G5 E5 C5 - | A5 F5 D5 F5 | E5 - - . | F5 A5 C6 - | D6 B5 G5 - | A5 B5 E5 - | G#5 - B5 .',
  ],
  climax: [
    'Am | Dm | G | C | F | Bdim | E | E7',
    `C6 B5 A5 E5 A5 B5 C6 E6 | D6 A5 F5 - | B5 A5 G5 D5 G5 A5 B5 D6 | C6 G5 E5 - |
     A5 G5 F5 C5 F5 G5 A5 C6 | B5 F5 D5 - | E5 G#5 B5 G#5 E6 - B5 - | D6 C6 B5 G#5`,
  ],
});

/** A koto scuttles over two chords a semitone apart. */
const weaver = song({
  key: 'F# minor',
  lead: koto,
  groove: { ...DUEL, kick: 'x..x..x...x.x...', bass: '1 - . 1 - . 8 - . 1 5 - 1 - 8 -', stabs: 'x..x.... | ...x..x.' },
  motif: [
    'F#m | G | F#m | G',
    'F#5 G#5 A5 - C#6 - A5 G#5 | G5 - - D5 - - B4 D5 | C#5 D5 F#5 - A5 - G#5 F#5 | G5 - - B5 - - D6 -',
  ],
  question: [
    'D | Bm | C#sus4 | C#',
    'D6 C#6 A5 - F#5 - A5 C#6 | B5 A5 F#5 - D5 - F#5 - | G#5 - - F#5 - - C#5 - | F5 G#5 C#6 .',
  ],
  answer: ['Bm | D | G C# | F#m', 'B5 C#6 D6 - B5 - F#5 - | A5 B5 D6 - A5 - F#5 - | G5 B5 G#5 F5 | F#5 - - .'],
  bridge: [
    'Dmaj7 | E | C#m | F#m | Bm | E | A | C#',
    'A5 - - C#6 | B5 - G#5 E5 | G#5 - - E5 | F#5 - C#5 . | D5 - F#5 B5 | G#5 - B5 G#5 | C#6 - A5 E5 | F5 - G#5 .',
  ],
  climax: [
    'D | E | F#m | F#m | D | E | G | C#',
    `F#5 A5 D6 F#5 A5 D6 C#6 A5 | G#5 B5 E6 G#5 B5 E6 D6 B5 | C#6 - - A5 - - F#5 G#5 | A5 G#5 F#5 C#5 |
     F#5 A5 D6 F#5 A5 D6 C#6 A5 | G#5 B5 E6 G#5 B5 E6 D6 B5 | D6 - - B5 - - G5 - | G#5 - - F5 - - C#5 -`,
  ],
});

/** A sea shanty in rolling triplets, with a foghorn for its bridge. */
const lighthouse = song({
  key: 'F minor',
  lead: twang,
  solo: brass,
  isInTriplets: true,
  groove: {
    kick: 'x.. ..x x.. ..x',
    snare: '.x.x',
    fill: 'x.o x.o xxx xxx',
    hat: 'x.o x.o x.o xoo',
    bass: '1 - 1 8 - 1 1 - 1 5 - 8',
    arpeggio: '1 5 8 10 8 5 1 5 8 12 10 8',
    stabs: 'x.. ... ..x ...',
    tom: '. | ... ... xoo xox',
  },
  motif: [
    'Fm | Fm | Eb | Eb',
    `F5 - C5 F5 - G5 Ab5 - - F5 - - | C6 - Bb5 Ab5 - G5 F5 - - C5 - - |
     Eb5 - Bb4 Eb5 - F5 G5 - - Eb5 - - | Bb5 - Ab5 G5 - F5 Eb5 - - . . .`,
  ],
  question: [
    'Db | Ab | Bbm | C',
    'F5 - Db5 F5 - Ab5 Db6 - - Ab5 - - | C6 - Bb5 Ab5 - Bb5 C6 - - Eb5 - - | Db5 - F5 Bb5 - Ab5 G5 - - F5 - - | E5 - G5 C6',
  ],
  answer: [
    'Db | Bbm | Csus4 C | Fm',
    'Db6 - C6 Db6 - C6 Ab5 - - F5 - - | Bb5 - Ab5 Bb5 - Ab5 F5 - - Db5 - - | C5 - F5 G5 - - E5 - G5 C6 - - | F5 - - .',
  ],
  bridge: [
    'Db | Ab | Eb | Fm | Db | Ab | Bbm | C',
    'Ab4 - - F4 | Eb4 - - C4 | Bb3 - Eb4 G4 | Ab4 - F4 . | Db5 - - Ab4 | C5 - Ab4 Eb4 | F4 - Bb4 Db5 | C5 - G4 E4',
  ],
  climax: [
    'Bbm | Fm | Gb | Db | Bbm | Fm | Db | C7',
    `Bb5 Bb5 Bb5 Db6 - - Bb5 - - F5 - - | Ab5 Ab5 Ab5 C6 - - Ab5 - - F5 - - | Gb5 Gb5 Gb5 Bb5 - - Db6 - - Bb5 - - |
     Ab5 - F5 . | Bb5 Bb5 Bb5 Db6 - - Bb5 - - F5 - - | Ab5 Ab5 Ab5 C6 - - Ab5 - - C6 - - |
     Db6 C6 Bb5 Ab5 - - F5 G5 Ab5 Db6 - - | C6 Bb5 G5 E5`,
  ],
});

/** An organ, and then a music box. In the climax the player's own motif fights back. */
const orrery = song({
  key: 'D minor',
  lead: organ,
  solo: bell,
  groove: { ...DUEL, kick: 'x..xx.x. x..xx.xx', bass: '1 1 8 1 1 1 8 1 1 1 8 1 5 5 8 5' },
  motif: [
    'Dm | A | Bb | F',
    'D6 - - - A5 - F5 A5 | C#6 - - - A5 - E5 A5 | Bb5 - C6 D6 F5 - Bb5 - | A5 - G5 F5 C5 - - .',
  ],
  question: [
    'Gm | Dm | Eb | A',
    'G5 - A5 Bb5 D6 - Bb5 G5 | F5 - G5 A5 D6 - A5 F5 | G5 - - Bb5 - - Eb6 - | E6 - - C#6 - - A5 -',
  ],
  answer: [
    'Gm | Bb | Asus4 A | Dm',
    'G5 - A5 Bb5 D6 - Bb5 G5 | F5 - G5 A5 Bb5 - D6 - | E6 - D6 - C#6 - A5 C#6 | D6 - - .',
  ],
  bridge: [
    'Bbmaj7 | Am7 | Gm7 | F | Eb | Dm | Gm | A',
    'D6 A5 F5 A5 | C6 G5 E5 G5 | Bb5 F5 D5 F5 | A5 - - . | G5 Bb5 Eb6 Bb5 | F5 A5 D6 A5 | Bb5 A5 G5 D5 | E5 - C#5 .',
  ],
  climax: [
    'Bb | C | Dm | Dm | Bb | C | F | A7',
    `D5 - - F5 - - G5 A5 | G5 - - E5 - - C5 - | D5 - A4 - D5 E5 F5 G5 | A5 - - . |
     D5 - - F5 - - G5 A5 | C6 - - G5 - - E5 G5 | A5 - - C6 - - F5 A5 | E6 - C#6 A5`,
  ],
});

export const BOSS_TUNES = [pendulum, weaver, lighthouse, orrery];
