// The sounds of the ship, its fire and its rewards. Each is a click, a body and a tail of noise.
import { phrase, type SoundEffect, stockEffects, stockInstruments } from 'tamaya/browser';
import { crackle, rush, tick } from './noises.ts';
import { koto } from './song.ts';

const { bell, brass, pluck } = stockInstruments;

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
