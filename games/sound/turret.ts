// What the games with a turret share.
import type { SoundEffect } from 'tamaya/browser';

/** It never stops, so it is dull and dry enough to sit under everything else. */
export const gun: SoundEffect = {
  volume: -16,
  reverb: 0.08,
  layers: [
    { wave: 'noise', bandpass: 2200, gain: 1.2, attack: 0.0005, decay: 0.012 },
    { wave: 'triangle', hz: [360, 110, 0.035], gain: 0.6, decay: 0.07, drive: 2 },
    { wave: 'noise', lowpass: [3400, 600], decay: 0.09 },
  ],
};

/** A far horn, from the side where an enemy enters. */
export const approach: SoundEffect = {
  volume: -11,
  reverb: 0.55,
  pitch: 'key',
  layers: [
    { wave: 'noise', bandpass: 900, gain: 1.5, decay: 0.02 },
    { wave: 'sawtooth', hz: [116, 130.8, 0.1], lowpass: [400, 1300, 0.2], q: 4, attack: 0.06, hold: 0.15, decay: 0.5 },
    { wave: 'noise', bandpass: [900, 400], gain: 0.5, attack: 0.1, decay: 0.6 },
  ],
};
