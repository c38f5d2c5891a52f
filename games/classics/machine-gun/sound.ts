import { type SoundEffect, type Soundtrack, stockEffects as stock } from 'tamaya/browser';
import { approach, gun } from '../../sound/turret.ts';
import type rules from './rules.ts';
import { Enemy, Turret } from './rules.ts';
import tune from './tune.ts';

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
    { cue: ['hit', 'phase'], play: [] },
  ],
};

export default sound;
