// The sounds that are Fuse's own. Each is a click, a body and a tail of noise.
import { phrase, type SoundEffect, type SoundLayer, stockEffects, stockInstruments } from 'tamaya/browser';
import { koto } from './song.ts';

const { bell, brass, pluck } = stockInstruments;

const tick = (bandpass: number, at = 0, gain = 1): SoundLayer => ({ wave: 'noise', bandpass, at, gain, decay: 0.014 });
const rush = (from: number, to: number, decay: number, gain: number, attack = 0.008): SoundLayer => ({
  wave: 'noise',
  bandpass: [from, to],
  q: 1.6,
  gain,
  attack,
  decay,
});

/** Gunpowder spits at uneven moments. */
function crackle(count: number, from: number, seconds: number, gain: number): SoundLayer[] {
  return Array.from({ length: count }, (_, i) =>
    tick(2400 + ((i * 1370) % 3800), from + seconds * ((i * 0.618) % 1), gain),
  );
}

/** Flint on steel, and the whoomph of the flame. */
export const spark: SoundEffect = {
  volume: 0,
  reverb: 0.35,
  layers: [
    tick(5200, 0, 2.4),
    tick(3800, 0.03, 2),
    { wave: 'sine', hz: [70, 150, 0.12], at: 0.03, attack: 0.03, decay: 0.45, drive: 2.5 },
    { ...rush(400, 3600, 0.6, 2, 0.08), at: 0.03 },
    ...crackle(7, 0.15, 0.45, 0.9),
  ],
};

/** One note of the fire's run up the scale. */
export const burn: SoundEffect = {
  volume: -7,
  reverb: 0.35,
  pitch: 'chain',
  every: 6,
  layers: [...crackle(3, 0, 0.09, 0.9), ...phrase(koto, 'C5', 0.01), rush(2600, 5200, 0.2, 0.35)],
};

export const multiplier: SoundEffect = {
  volume: -6,
  reverb: 0.45,
  pitch: 'value',
  every: 4,
  layers: [tick(3000), ...phrase(brass, 'C4', 0.14), ...phrase(bell, 'C5 G5', 0.12, 0.8), rush(1500, 5000, 0.35, 0.4)],
};

export const burnOut: SoundEffect = {
  volume: -10,
  reverb: 0.5,
  layers: [
    tick(1600),
    { wave: 'sine', hz: [140, 60], decay: 0.4, gain: 0.6 },
    rush(4200, 900, 0.9, 0.6),
    ...crackle(12, 0.05, 0.7, 0.8),
  ],
};

export const sparkGained: SoundEffect = {
  volume: -5,
  reverb: 0.4,
  pitch: 'key',
  layers: [tick(4800), ...phrase(bell, 'G5 C6 G6 -', 0.28), rush(2000, 6500, 0.4, 0.5, 0.05)],
};

/** Damp flint. */
export const noSpark: SoundEffect = {
  volume: -12,
  every: 10,
  layers: [
    tick(2600, 0, 2),
    tick(1900, 0.07, 1.4),
    { wave: 'triangle', hz: [190, 130], decay: 0.09 },
    rush(1200, 500, 0.15, 0.6),
  ],
};

/** Sharp and short, so that a hand can answer it in time. */
export const struck: SoundEffect = {
  volume: 0,
  layers: [
    tick(4000, 0, 2),
    { wave: 'square', hz: [2100, 900], lowpass: 5000, hold: 0.12, decay: 0.08 },
    rush(5000, 2000, 0.2, 0.8),
  ],
};

export const saved: SoundEffect = {
  volume: -1,
  reverb: 0.55,
  pitch: 'key',
  layers: [tick(5000, 0, 2), ...phrase(bell, 'C6', 0.6), ...phrase(bell, 'G6', 0.5, 0.6), rush(7000, 3000, 0.8, 0.4)],
};

export const respawn: SoundEffect = {
  volume: -9,
  reverb: 0.4,
  pitch: 'key',
  layers: [
    tick(2400),
    { wave: 'triangle', hz: [196, 784, 0.25], attack: 0.1, hold: 0.15, decay: 0.3 },
    rush(600, 4000, 0.4, 0.6, 0.15),
  ],
};

export const extraLife: SoundEffect = {
  volume: -2,
  reverb: 0.45,
  pitch: 'key',
  layers: [
    tick(3000),
    ...phrase(bell, 'C5 G5 C6 G5 C6 D6 G6 -', 0.8),
    ...phrase(brass, 'C4 G4', 0.8, 0.5),
    rush(3000, 7000, 1, 0.3),
  ],
};

export const bonus: SoundEffect = {
  volume: -4,
  reverb: 0.45,
  pitch: 'key',
  delay: 24,
  layers: [tick(3400), ...phrase(koto, 'C5 F5 G5 C6 F6 G6 - -', 0.6), rush(3000, 7000, 0.8, 0.3)],
};

export const stageClear: SoundEffect = {
  volume: -3,
  reverb: 0.45,
  pitch: 'key',
  layers: [
    tick(2600),
    ...phrase(brass, 'C5 - - Eb5 - - F5 G5 | C6 - - .', 1),
    ...phrase(brass, 'Ab3 Bb3 | C4 - - .', 1, 0.6),
    ...phrase(brass, 'Eb4 F4 | E5 - - .', 1, 0.45),
    { ...rush(7000, 4000, 1.2, 0.7), at: 1 },
  ],
};

export const power: SoundEffect = {
  ...stockEffects.pickup,
  volume: -9,
  layers: [tick(3000, 0, 0.5), ...phrase(pluck, 'G4 C5', 0.09), rush(1500, 4000, 0.2, 0.25)],
};

/** Volleys come thick and fast, so they are soft: a drop for round bullets, a whisper for sharp ones. */
export const round: SoundEffect = {
  volume: -15,
  every: 6,
  layers: [
    tick(1400, 0, 0.7),
    { wave: 'sine', hz: [620, 280, 0.07], fm: [2, 0.6], decay: 0.13 },
    rush(1400, 600, 0.12, 0.4),
  ],
};
export const sharp: SoundEffect = {
  volume: -16,
  every: 6,
  layers: [
    tick(4600),
    { wave: 'triangle', hz: [2100, 1000, 0.06], gain: 0.6, decay: 0.1 },
    rush(5600, 2400, 0.14, 0.9),
  ],
};
export const heavy: SoundEffect = {
  volume: -10,
  every: 8,
  layers: [tick(900, 0, 1.5), { wave: 'sine', hz: [240, 90, 0.12], decay: 0.3, drive: 2 }, rush(900, 300, 0.3, 0.9)],
};
export const laser: SoundEffect = {
  volume: -11,
  every: 40,
  layers: [
    tick(3600),
    { wave: 'sawtooth', hz: [1500, 380], lowpass: [5000, 1200], q: 5, decay: 0.5 },
    rush(4000, 1200, 0.5, 0.4),
  ],
};

/** A whine that rises through the warning, and then the beam's hum. */
export const beam: SoundEffect = {
  volume: -4,
  every: 20,
  layers: [
    tick(3000, 0, 1.5),
    { wave: 'sine', hz: [500, 2000, 0.78], fm: [0.5, 0.6], gain: 0.55, attack: 0.05, hold: 0.7, decay: 0.05 },
    { wave: 'sawtooth', hz: [130, 98], lowpass: [4000, 700], q: 4, at: 0.8, hold: 0.3, decay: 0.5, drive: 2 },
    { ...rush(4500, 900, 0.7, 0.9), at: 0.8 },
  ],
};

export const charge: SoundEffect = {
  volume: -6,
  reverb: 0.3,
  layers: [
    tick(1200),
    { wave: 'sawtooth', hz: [90, 520], lowpass: [400, 3200], q: 6, attack: 0.62, decay: 0.1 },
    rush(500, 5000, 0.1, 1, 0.62),
  ],
};

export const incoming: SoundEffect = {
  volume: -4,
  pitch: 'key',
  every: 30,
  layers: [tick(2400), ...phrase(brass, 'G5 . G5 .', 0.4), rush(2400, 1500, 0.3, 0.2)],
};

/** A ship's horn. */
export const midboss: SoundEffect = {
  volume: -2,
  reverb: 0.5,
  pitch: 'key',
  layers: [
    tick(900),
    ...phrase(brass, 'C3 . C3 - - -', 1.4),
    ...phrase(brass, 'G3 . G3 - - -', 1.4, 0.7),
    rush(700, 300, 1.4, 0.5),
  ],
};

export const freeze: SoundEffect = {
  volume: -6,
  reverb: 0.6,
  pitch: 'key',
  layers: [tick(6000, 0, 2), ...phrase(bell, 'C7 G6 C6', 0.15), rush(8000, 2500, 0.7, 0.6)],
};
export const thaw: SoundEffect = {
  ...freeze,
  layers: [tick(3000, 0, 2), ...phrase(pluck, 'C5 G5 C6', 0.12), rush(1200, 6500, 0.35, 1)],
};

export const countdown: SoundEffect = {
  volume: -7,
  layers: [tick(3200, 0, 1.5), { wave: 'sine', hz: 1568, fm: [1.6, 0.5], decay: 0.14 }, rush(3000, 2000, 0.1, 0.3)],
};

export const timeout: SoundEffect = {
  volume: -5,
  reverb: 0.4,
  pitch: 'key',
  layers: [tick(1200), ...phrase(brass, 'G4 Gb4 C4 -', 0.7), rush(2000, 400, 0.8, 0.5)],
};

/** A boss's armour gives way: a blast, and a great bell. */
export const breaking: SoundEffect = {
  volume: 2,
  reverb: 0.5,
  pitch: 'key',
  layers: [
    ...stockEffects.explosion.layers,
    ...[131, 262, 311, 527].map(
      (hz): SoundLayer => ({ wave: 'sine', hz, fm: [1.4, 0.9], gain: 0.3, at: 0.04, decay: 2 }),
    ),
    rush(3000, 400, 1.2, 0.8, 0.08),
  ],
};

/** A rocket whistles up for `climb` seconds, booms and crackles. */
export function rocket(climb: number): SoundEffect {
  return {
    volume: -8,
    reverb: 0.6,
    layers: [
      tick(900),
      { wave: 'sine', hz: [1100, 2300], gain: 0.12, attack: 0.05, hold: climb - 0.1, decay: 0.05 },
      { wave: 'sine', hz: [130, 42, 0.2], at: climb, decay: 0.6, drive: 2 },
      { wave: 'noise', lowpass: [3000, 250, 0.3], at: climb, decay: 0.9, drive: 3 },
      ...crackle(14, climb + 0.4, 0.7, 0.7),
    ],
  };
}
