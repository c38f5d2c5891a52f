// The sounds that both tower defences make.
import { phrase, type SoundEffect, type SoundLayer, stockInstruments } from 'tamaya/browser';

const { brass } = stockInstruments;

/** One tooth of a ratchet, or the click that starts a sound. */
export function tick(hz: number, at = 0): SoundLayer {
  return { wave: 'noise', bandpass: hz, q: 2, gain: 2.5, at, attack: 0.0005, decay: 0.02 };
}

const boom: SoundEffect = {
  volume: -14,
  reverb: 0.22,
  every: 5,
  layers: [
    tick(1500),
    { wave: 'sine', hz: [250, 75, 0.08], gain: 0.6, decay: 0.17, drive: 2.5 },
    { wave: 'noise', lowpass: [2800, 350], decay: 0.24, drive: 2 },
  ],
};

/** A ratchet winds the cannon up. */
const lift: SoundEffect = {
  volume: -10,
  layers: [
    ...[0, 1, 2, 3].map((tooth) => tick(1800 + 400 * tooth, 0.035 * tooth)),
    { wave: 'triangle', hz: [260, 520], gain: 0.5, attack: 0.03, hold: 0.08, decay: 0.1 },
    { wave: 'noise', bandpass: [1200, 3000], gain: 0.3, attack: 0.05, decay: 0.2 },
  ],
};

/** It rolls for a second to its new place. */
const roll: SoundEffect = {
  volume: -11,
  layers: [
    ...[0, 1, 2, 3, 4, 5, 6].map((cog) => tick(cog % 2 ? 1100 : 1500, 0.13 * cog)),
    { wave: 'triangle', hz: [520, 260], gain: 0.7, decay: 0.2 },
    { wave: 'noise', bandpass: [380, 620], q: 2, gain: 0.9, attack: 0.1, hold: 0.7, decay: 0.25 },
  ],
};

const settle: SoundEffect = {
  volume: -9,
  delay: 60,
  layers: [
    tick(1200),
    { wave: 'sine', hz: [240, 130, 0.05], fm: [2.4, 0.8], decay: 0.2 },
    { wave: 'noise', bandpass: [1400, 500], gain: 0.6, decay: 0.25 },
  ],
};

const refusal: SoundEffect = {
  volume: -9,
  layers: [
    tick(900),
    { wave: 'square', hz: 185, lowpass: 1300, hold: 0.06, decay: 0.04 },
    { wave: 'square', hz: 147, lowpass: 1100, at: 0.12, hold: 0.1, decay: 0.08 },
    { wave: 'noise', bandpass: [900, 400], gain: 0.5, decay: 0.3 },
  ],
};

/** A walker got through: the alarm falls by a tritone. */
const leak: SoundEffect = {
  volume: 0,
  reverb: 0.35,
  pitch: 'key',
  layers: [
    tick(2000),
    ...phrase(brass, 'C5 F#4 -', 0.48),
    { wave: 'sine', hz: [150, 50, 0.2], gain: 0.7, decay: 0.45, drive: 2 },
    { wave: 'noise', bandpass: [2200, 400], gain: 0.7, decay: 0.8 },
  ],
};

export const fieldworks = { boom, lift, roll, settle, refusal, leak };
