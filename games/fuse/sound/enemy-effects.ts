// The sounds of the other side: volleys, warnings and breaking bosses.
import { phrase, type SoundEffect, type SoundLayer, stockEffects, stockInstruments } from 'tamaya/browser';
import { rush, tick } from './noises.ts';

const { bell, brass, pluck } = stockInstruments;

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

/** A whine that rises through a beam's warning. */
export const beam: SoundEffect = {
  volume: -5,
  every: 20,
  layers: [
    tick(3000, 0, 1.5),
    { wave: 'sine', hz: [500, 2000], fm: [0.5, 0.6], gain: 0.55, attack: 0.05, hold: 0.7, decay: 0.05 },
    rush(1000, 4000, 0.05, 0.3, 0.75),
  ],
};

export const lit: SoundEffect = {
  volume: -5,
  every: 20,
  layers: [
    tick(2000, 0, 2),
    { wave: 'sawtooth', hz: [130, 98], lowpass: [4000, 700], q: 4, hold: 0.3, decay: 0.5, drive: 2 },
    rush(4500, 900, 0.7, 0.9),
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
