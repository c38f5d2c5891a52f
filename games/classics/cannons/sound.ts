import {
  phrase,
  type SoundEffect,
  type SoundLayer,
  type Soundtrack,
  stockEffects as stock,
  stockInstruments,
} from 'tamaya/browser';
import { ROAD } from './road.ts';
import type rules from './rules.ts';
import { WAVES, Walker } from './rules.ts';
import tune from './tune.ts';

const { brass } = stockInstruments;

function tick(hz: number, at = 0): SoundLayer {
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

const bugle: SoundEffect = {
  volume: -6,
  reverb: 0.5,
  pitch: 'key',
  layers: [
    tick(2400),
    ...phrase(brass, 'G4 . G4 C5 - E5 G5 - - - - .', 0.94),
    { wave: 'noise', bandpass: [3000, 1500], gain: 0.3, at: 0.47, decay: 0.8 },
  ],
};

const sound: Soundtrack<typeof rules> = {
  tune,
  danger(w) {
    const furthest = Math.max(0, ...w.all(Walker).map(({ data }) => data.corner));
    return furthest / ROAD.length + (0.4 * w.phase.index) / WAVES;
  },
  effects: [
    { cue: 'fired', play: boom },
    { cue: 'hurt', play: stock.hit },
    { cue: 'died', play: [stock.explosion, stock.kill] },
    { cue: 'lift', play: lift },
    { cue: 'place', play: [roll, settle] },
    { cue: 'refused', play: refusal },
    { cue: 'leak', play: leak },
    { cue: 'phase', play: bugle },
    { cue: 'won', play: stock.won },
    { cue: 'lost', play: stock.lost },
    // A hit is heard as the `hurt` that follows it, and walkers appear out of sight.
    { cue: 'hit', play: [] },
    { cue: 'spawned', play: [] },
  ],
};

export default sound;
