import { phrase, type SoundEffect, type SoundLayer, stockEffects, stockInstruments } from 'tamaya/browser';

export const needle: SoundEffect = {
  volume: -12,
  every: 5,
  layers: [
    { wave: 'noise', bandpass: 4500, decay: 0.012 },
    { wave: 'sawtooth', hz: [1900, 760, 0.09], lowpass: 3400, gain: 0.7, decay: 0.14 },
    { wave: 'noise', bandpass: [5200, 2200], q: 2, gain: 0.6, decay: 0.16 },
  ],
};

export const orb: SoundEffect = {
  volume: -12,
  every: 5,
  layers: [
    { wave: 'noise', bandpass: 1000, decay: 0.015 },
    { wave: 'sine', hz: [210, 420, 0.08], fm: [2, 1.1], attack: 0.008, decay: 0.18 },
    { wave: 'noise', bandpass: [500, 1100], q: 2, gain: 0.8, decay: 0.16 },
  ],
};

/** A shot on the boss's thick plate. */
export const armour: SoundEffect = {
  volume: -15,
  every: 5,
  layers: [
    { wave: 'noise', bandpass: 1700, gain: 1.5, decay: 0.015 },
    { wave: 'sine', hz: [330, 270], fm: [2.76, 0.9], decay: 0.11 },
    { wave: 'noise', bandpass: [1500, 600], gain: 0.8, decay: 0.1 },
  ],
};

export const powerItem: SoundEffect = {
  ...stockEffects.pickup,
  volume: -9,
  layers: [
    { wave: 'noise', bandpass: 3000, gain: 0.5, decay: 0.012 },
    ...phrase(stockInstruments.pluck, 'C4 C5', 0.1),
    { wave: 'noise', bandpass: [1500, 4000], gain: 0.25, decay: 0.22 },
  ],
};

/** Engines spin up as the boss comes down. */
export const arrival: SoundEffect = {
  volume: -4,
  reverb: 0.35,
  pitch: 'key',
  layers: [
    { wave: 'noise', bandpass: 700, gain: 2, decay: 0.04 },
    { wave: 'sawtooth', hz: [33, 65.4, 0.7], lowpass: [300, 1300, 0.7], q: 5, attack: 0.6, hold: 0.15, decay: 0.9 },
    { wave: 'noise', bandpass: [300, 1800, 0.7], attack: 0.65, decay: 0.9 },
  ],
};

/** The boss sheds its armour between phases: a blast, and plates that ring as they fall. */
export const breaking: SoundEffect = {
  volume: 1,
  reverb: 0.4,
  layers: [
    ...[0, 0.16].flatMap((late) => stockEffects.explosion.layers.map((layer) => ({ ...layer, at: late }))),
    ...[390, 587, 263].map(
      (hz, i): SoundLayer => ({ wave: 'sine', hz, fm: [1.41, 1.5], at: i / 8, gain: 0.4, decay: 1 }),
    ),
    { wave: 'noise', bandpass: [2600, 400], gain: 0.8, attack: 0.1, decay: 1.3 },
  ],
};
