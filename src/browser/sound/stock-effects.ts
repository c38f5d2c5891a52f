// Each effect is a click that places it in time, a body that says what it is, and a tail of filtered noise.
import { stockInstruments } from './instruments.ts';
import type { Glide, SoundLayer } from './layers.ts';
import { phrase } from './notation.ts';
import type { SoundEffect } from './soundtrack.ts';

const { bell, brass, flute, pluck } = stockInstruments;

function click(hz: number, gain = 1): SoundLayer {
  return { wave: 'noise', bandpass: hz, gain, attack: 0.0005, decay: 0.014 };
}

/** Air that rushes from one pitch to another. */
function hiss(from: number, to: number, decay: number, gain: number): SoundLayer {
  return { wave: 'noise', bandpass: [from, to], q: 1.4, gain, attack: 0.006, decay };
}

/** The fireball of an explosion: a bright crack that soon darkens, over a longer rumble. */
function roar(from: number, decay: number, gain = 1): SoundLayer[] {
  return [
    { wave: 'noise', lowpass: [from, 400, decay / 3], gain: 0.7 * gain, decay: decay * 0.8, drive: 3 },
    { wave: 'noise', lowpass: [800, 160], gain: 1.5 * gain, attack: 0.01, hold: decay / 6, decay, drive: 3 },
  ];
}

function thump(from: number, to: number, decay: number, gain = 1): SoundLayer {
  return { wave: 'sine', hz: [from, to, decay / 2], gain, decay, drive: 2 };
}

/** A piece of metal that rings. */
function clang(hz: Glide, decay: number, gain: number, at = 0): SoundLayer {
  return { wave: 'sine', hz, fm: [1.41, 1.2], gain, at, decay };
}

function sirenBlast(at: number): SoundLayer[] {
  const blast = { at, attack: 0.03, hold: 0.38, decay: 0.22 };
  return [
    { ...click(1800), at },
    { ...blast, wave: 'sawtooth', hz: [392, 523.25, 0.16], lowpass: 2200, q: 3 },
    { ...blast, wave: 'square', hz: [196, 261.63, 0.16], lowpass: 1200, gain: 0.45 },
    { ...hiss(1500, 700, 0.6, 0.5), at },
  ];
}

/** One plate gives way. */
function burst(at: number, hz: number): SoundLayer[] {
  return [
    { ...thump(hz, hz / 3, 0.25, 0.5), at },
    { wave: 'noise', lowpass: [hz * 20, 380, 0.14], at, decay: 0.5, drive: 4 },
  ];
}

const BIG_BANG = [
  click(1800, 2),
  thump(150, 36, 1.2, 0.9),
  ...[310, 740, 520].map((hz, i) => clang(hz, 0.6, 0.14, 0.12 + 0.17 * i)),
  ...roar(5200, 2.6),
];

const effects = {
  /** The player's gun. Sustained fire stays 12 dB below `warning`. */
  shot: {
    volume: -16,
    reverb: 0.06,
    every: 5,
    layers: [click(3200, 0.7), { wave: 'triangle', hz: [1250, 330, 0.07], decay: 0.11 }, hiss(3600, 1400, 0.09, 0.4)],
  },
  enemyShot: {
    volume: -11,
    every: 5,
    layers: [
      click(1500, 0.8),
      { wave: 'sine', hz: [560, 240, 0.1], fm: [2, 0.9], decay: 0.2 },
      hiss(1500, 500, 0.18, 0.5),
    ],
  },
  /** A shot strikes an enemy. */
  hit: {
    volume: -15,
    every: 4,
    layers: [click(2400, 1.4), clang(620, 0.07, 0.7), hiss(2600, 1200, 0.07, 0.7)],
  },
  ricochet: {
    volume: -16,
    every: 4,
    layers: [click(4200), clang([1900, 1400], 0.16, 0.6), hiss(5000, 2600, 0.12, 0.3)],
  },
  /** A shot lands on the ground. */
  thud: {
    volume: -20,
    every: 3,
    layers: [click(1100), thump(210, 95, 0.07, 0.45), hiss(1100, 380, 0.14, 1.3)],
  },
  explosion: {
    volume: -5,
    reverb: 0.25,
    every: 3,
    layers: [click(2200, 1.5), thump(190, 55, 0.26, 0.7), clang(430, 0.25, 0.2, 0.03), ...roar(4200, 0.5)],
  },
  bigExplosion: { volume: 2, reverb: 0.4, layers: BIG_BANG },
  /** Two seconds of ever quicker bursts under a rising whine, and then a breath. Play it with `finalBang`. */
  rupture: {
    volume: -2,
    reverb: 0.3,
    layers: [
      click(2500, 2),
      ...[0, 0.38, 0.7, 0.97, 1.2, 1.38, 1.53, 1.65].flatMap((at, i) => burst(at, 140 + ((i * 47) % 110))),
      { wave: 'sawtooth', hz: [110, 1200], lowpass: [500, 3600], q: 4, gain: 0.4, attack: 1.8, decay: 0.12 },
      { wave: 'noise', bandpass: [400, 4500], q: 2, gain: 0.9, attack: 1.8, decay: 0.12 },
    ],
  },
  finalBang: { volume: 6, reverb: 0.5, delay: 120, layers: BIG_BANG },
  /** The player is hurt. */
  crash: {
    volume: 0,
    reverb: 0.35,
    every: 10,
    layers: [
      click(3000, 2),
      { wave: 'sawtooth', hz: [880, 70], lowpass: [4000, 400], q: 5, gain: 0.6, hold: 0.25, decay: 0.5 },
      thump(160, 45, 0.5, 0.7),
      ...roar(5000, 0.9, 0.8),
    ],
  },
  graze: {
    volume: -13,
    pitch: 'chain',
    every: 4,
    layers: [click(4000, 0.8), { wave: 'triangle', hz: 1046.5, decay: 0.11 }, hiss(3000, 5000, 0.1, 0.6)],
  },
  pickup: {
    volume: -11,
    reverb: 0.3,
    pitch: 'chain',
    every: 3,
    layers: [click(3600, 0.4), ...phrase(bell, 'C5', 0.02), hiss(4000, 5500, 0.2, 0.12)],
  },
  /** A note that climbs with each quick kill. Play it with `explosion`. */
  kill: {
    volume: -12,
    reverb: 0.3,
    pitch: 'chain',
    every: 3,
    layers: [click(2600, 0.4), ...phrase(pluck, 'C5', 0.1), hiss(2400, 3600, 0.2, 0.15)],
  },
  powerUp: {
    volume: -5,
    reverb: 0.35,
    pitch: 'key',
    layers: [click(3000, 0.5), ...phrase(pluck, 'C4 G4 C5 G5 C6 -', 0.36), hiss(1200, 6000, 0.7, 0.5)],
  },
  /** Bullets are cleared. */
  sparkle: {
    volume: -13,
    reverb: 0.5,
    pitch: 'key',
    every: 12,
    layers: [click(5000, 0.4), ...phrase(bell, 'G6 C6 G5 C6', 0.2), hiss(7000, 2500, 0.5, 0.5)],
  },
  /** A new phase or wave. */
  phase: {
    volume: -8,
    reverb: 0.45,
    pitch: 'key',
    layers: [click(2400, 0.4), ...phrase(bell, 'G4 C5 G5 -', 0.44), hiss(1800, 4500, 0.6, 0.2)],
  },
  warning: { volume: 0, reverb: 0.25, pitch: 'key', every: 60, layers: [0, 0.64, 1.28].flatMap(sirenBlast) },
  won: {
    volume: -3,
    reverb: 0.4,
    pitch: 'key',
    delay: 18,
    layers: [
      click(2600),
      ...phrase(brass, 'G4 C5 E5 G5 - - Ab5 - - Bb5 - - | C6 - - .', 1.3),
      ...phrase(brass, '. . . E5 - - Eb5 - - F5 - - | E5 - - .', 1.3, 0.5),
      ...phrase(brass, '. C4 Ab3 Bb3 | C4 - - .', 1.3, 0.6),
      { ...hiss(7000, 4000, 1.5, 0.9), at: 1.3 },
    ],
  },
  lost: {
    volume: -5,
    reverb: 0.5,
    pitch: 'key',
    delay: 36,
    layers: [
      click(900),
      ...phrase(flute, 'G5 F5 Eb5 D5 | C5 - - .', 1.2),
      ...phrase(flute, 'Eb5 C5 C5 B4 | G4 - - .', 1.2, 0.45),
      ...phrase(brass, 'C3 Ab2 G2 - | C3 - - .', 1.2, 0.7),
      { ...hiss(1400, 250, 1.4, 0.6), at: 1.2 },
    ],
  },
} satisfies Record<string, SoundEffect>;

/** The effects that a game gets without asking. A soundtrack may use them, or vary them, too. */
export const stockEffects: Readonly<Record<keyof typeof effects, SoundEffect>> = effects;

export const menuEffects = {
  move: {
    volume: -17,
    layers: [click(3000, 0.8), { wave: 'triangle', hz: 784, decay: 0.07 }, hiss(3000, 2000, 0.05, 0.2)],
  },
  confirm: { volume: -11, layers: [click(3000, 0.6), ...phrase(pluck, 'G5 D6', 0.13), hiss(2500, 5000, 0.2, 0.2)] },
  back: { volume: -13, layers: [click(1800, 0.6), ...phrase(pluck, 'D5 G4', 0.13), hiss(2500, 900, 0.2, 0.2)] },
} satisfies Record<string, SoundEffect>;
