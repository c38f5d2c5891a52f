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

/** One plate gives way. */
function burst(at: number, gain: number, hz: number): SoundLayer[] {
  return [
    { wave: 'sine', hz: [hz, hz / 3, 0.12], at, gain: gain * 0.6, decay: 0.25, drive: 2 },
    { wave: 'noise', lowpass: [hz * 20, 380, 0.14], at, gain: gain * 1.2, decay: 0.5, drive: 4 },
  ];
}

/** The boss sheds its armour between phases. */
export const breaking: SoundEffect = {
  volume: 0,
  reverb: 0.4,
  layers: [
    { wave: 'noise', bandpass: 2500, gain: 2, decay: 0.02 },
    ...burst(0, 1, 170),
    ...burst(0.16, 0.7, 130),
    ...[390, 587, 263].map(
      (hz, i): SoundLayer => ({ wave: 'sine', hz, fm: [1.41, 1.5], at: i / 8, gain: 0.3, decay: 1 }),
    ),
    { wave: 'noise', bandpass: [2600, 400], gain: 0.8, attack: 0.1, decay: 1.3 },
  ],
};

/** Two seconds of ever quicker bursts under a rising whine, and then a breath before the bang. */
export const rupture: SoundEffect = {
  volume: -3,
  reverb: 0.3,
  layers: [
    { wave: 'noise', bandpass: 2500, gain: 2, decay: 0.02 },
    ...[0, 0.38, 0.7, 0.97, 1.2, 1.38, 1.53, 1.65].flatMap((at, i) => burst(at, 0.8, 140 + ((i * 47) % 110))),
    { wave: 'sawtooth', hz: [110, 1200], lowpass: [500, 3600], q: 4, gain: 0.4, attack: 1.8, decay: 0.12 },
    { wave: 'noise', bandpass: [400, 4500], q: 2, gain: 0.9, attack: 1.8, decay: 0.12 },
  ],
};

export const finalBang: SoundEffect = { ...stockEffects.bigExplosion, volume: 5, reverb: 0.5, delay: 120 };
