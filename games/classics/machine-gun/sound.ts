import { type SoundEffect, type Soundtrack, stockEffects as stock } from 'tamaya/browser';
import type rules from './rules.ts';
import { Enemy, Turret } from './rules.ts';
import tune from './tune.ts';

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

/** Kills are seconds apart and hard won, so each is louder than usual. */
const wreck: SoundEffect = { ...stock.explosion, volume: -2 };

const sound: Soundtrack<typeof rules> = {
  tune,
  danger(w) {
    const turret = w.one(Turret);
    const nearest = w.nearest(Enemy, turret);
    return Math.max(w.count(Enemy) / 8, nearest ? 1.25 - turret.distanceTo(nearest) / 160 : 0);
  },
  effects: [
    { cue: 'fired', play: gun },
    { cue: 'landed', play: stock.thud },
    { cue: 'hurt', play: stock.hit },
    { cue: 'died', play: [wreck, stock.kill] },
    { cue: 'spawned', play: approach },
    { cue: 'lost', play: [stock.bigExplosion, stock.lost] },
    // A hit is heard as the `hurt` that follows it, and there is only one phase.
    { cue: 'hit', play: [] },
    { cue: 'phase', play: [] },
  ],
};

export default sound;
