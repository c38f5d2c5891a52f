import { phrase, type SoundEffect, type Soundtrack, stockEffects as stock, stockInstruments } from 'tamaya/browser';
import { approach, gun } from '../../sound/turret.ts';
import { Jewel } from '../rules/bosses/crown.ts';
import { Mite, Plough, Shell, Tanker } from '../rules/enemies.ts';
import { Ember, Round } from '../rules/gun.ts';
import type rules from '../rules/index.ts';
import { CENTRE } from '../rules/kit.ts';
import { BOSS_PARTS, FOES } from '../rules/roster.ts';
import { waveNumbered } from '../rules/waves.ts';
import { ironHour, nightWatch } from './tune.ts';

/** The gun, with a chest thump under it, and the clink of the casing after. */
const heavyGun: SoundEffect = {
  ...gun,
  layers: [
    ...gun.layers,
    { wave: 'sine', hz: [130, 55, 0.04], gain: 0.55, decay: 0.09, drive: 2 },
    { wave: 'sine', hz: 4300, fm: [1.41, 1], gain: 0.03, at: 0.16, decay: 0.05 },
  ],
};

const emberPop: SoundEffect = {
  volume: -11,
  every: 3,
  reverb: 0.15,
  layers: [
    { wave: 'noise', bandpass: 3000, attack: 0.0005, decay: 0.012 },
    { wave: 'sine', hz: [330, 90, 0.06], gain: 0.8, decay: 0.13, drive: 3 },
    { wave: 'noise', bandpass: [4800, 1400], gain: 0.6, decay: 0.24 },
  ],
};

/** The plunger's clack, a string of cracks, and thunder rolling away over the flat. */
const detonation: SoundEffect = {
  volume: 1,
  reverb: 0.45,
  layers: [
    { wave: 'noise', bandpass: 2400, gain: 2, attack: 0.0005, decay: 0.015 },
    ...[0.02, 0.06, 0.09, 0.15, 0.22].map(
      (at, i) =>
        ({ wave: 'noise', lowpass: [5200 - 700 * i, 500, 0.1], gain: 0.7, at, decay: 0.22, drive: 4 }) as const,
    ),
    { wave: 'sine', hz: [140, 38, 0.3], at: 0.02, decay: 0.8, drive: 2.5 },
    { wave: 'noise', lowpass: [900, 140], gain: 1.4, attack: 0.05, hold: 0.2, decay: 1.4, drive: 2 },
  ],
};

const dud: SoundEffect = {
  volume: -13,
  every: 8,
  layers: [
    { wave: 'noise', bandpass: 1500, decay: 0.015 },
    { wave: 'square', hz: [170, 120], lowpass: 700, gain: 0.5, decay: 0.07 },
    { wave: 'noise', bandpass: 900, gain: 0.5, at: 0.07, decay: 0.04 },
  ],
};

const recharged: SoundEffect = {
  volume: -9,
  reverb: 0.3,
  pitch: 'key',
  layers: [
    { wave: 'noise', bandpass: 2600, decay: 0.014 },
    ...phrase(stockInstruments.bell, 'G5 C6', 0.16),
    { wave: 'noise', bandpass: [1500, 5000], gain: 0.25, decay: 0.25 },
  ],
};

/** A hollow thump, and the whistle of the shell for most of its flight. */
const lob: SoundEffect = {
  volume: -5,
  reverb: 0.4,
  layers: [
    { wave: 'noise', bandpass: 1200, gain: 1.5, decay: 0.02 },
    { wave: 'sine', hz: [240, 90, 0.1], decay: 0.25, drive: 2 },
    { wave: 'sine', hz: [1900, 900], gain: 0.1, at: 0.2, attack: 0.6, hold: 0.5, decay: 0.5 },
    { wave: 'noise', bandpass: [900, 300], gain: 0.7, decay: 0.4 },
  ],
};

/** The tower's bell, which opens each wave. */
const toll: SoundEffect = {
  volume: -5,
  reverb: 0.7,
  pitch: 'key',
  layers: [
    { wave: 'noise', bandpass: 1800, decay: 0.02 },
    ...[130.8, 261.6, 311.1, 392, 523.3, 1046.5].map(
      (hz, i) => ({ wave: 'sine', hz, gain: 0.6, decay: 3 - 0.4 * i }) as const,
    ),
    { wave: 'noise', bandpass: [2400, 700], gain: 0.2, decay: 0.5 },
  ],
};

const growl: SoundEffect = {
  volume: -2,
  reverb: 0.35,
  every: 30,
  pitch: 'key',
  layers: [
    { wave: 'noise', bandpass: 1400, gain: 1.5, decay: 0.02 },
    { wave: 'sawtooth', hz: [65.4, 196], lowpass: [400, 2200], q: 5, attack: 0.1, hold: 0.7, decay: 0.3, drive: 3 },
    { wave: 'noise', bandpass: [500, 2600], gain: 0.6, attack: 0.7, decay: 0.4 },
  ],
};

const pop: SoundEffect = { ...stock.explosion, volume: -12 };
const blast: SoundEffect = { ...stock.bigExplosion, volume: -1, every: 10 };

const sound: Soundtrack<typeof rules> = {
  tune: nightWatch,
  tuneFor: ({ state }) => (state.stage === 'fight' && waveNumbered(state.wave).boss ? ironHour : nightWatch),
  danger(w) {
    if (w.count(BOSS_PARTS) > 0) return 1;
    const nearest = w.nearest(FOES, CENTRE);
    return Math.max(w.count(FOES) / 16, nearest ? 1.25 - nearest.distanceTo(CENTRE) / 160 : 0);
  },
  effects: [
    { cue: 'fired', kind: Round, play: heavyGun },
    { cue: 'landed', play: stock.thud },
    { cue: 'hit', kind: Ember, play: emberPop },
    { cue: 'hit', other: Plough, play: stock.ricochet },
    { cue: 'hit', play: stock.hit },
    { cue: 'deflected', play: stock.ricochet },
    { cue: 'detonated', play: detonation },
    { cue: 'dud', play: dud },
    { cue: 'recharged', play: recharged },
    { cue: 'died', kind: [Mite, Shell], play: pop },
    { cue: 'died', kind: [Tanker, Jewel], play: blast },
    { cue: 'slain', play: [stock.rupture, stock.finalBang] },
    { cue: 'died', play: stock.explosion },
    { cue: 'scored', play: stock.kill },
    { cue: 'approach', play: approach },
    { cue: 'lobbed', play: lob },
    { cue: 'launched', play: stock.enemyShot },
    { cue: 'marked', play: growl },
    { cue: 'charged', play: growl },
    { cue: 'broke', play: blast },
    { cue: 'grounded', play: { ...blast, delay: 36 } },
    { cue: 'shielded', play: stock.crash },
    { cue: 'wave', play: toll },
    { cue: 'warning', play: stock.warning },
    { cue: 'power-up', play: stock.powerUp },
    { cue: 'cut', play: stock.ricochet },
    { cue: 'cleared', play: stock.phase },
    { cue: 'lost', play: [stock.bigExplosion, stock.lost] },
    // Each of these comes with another cue that is heard.
    { cue: ['fired', 'hurt', 'cancelled', 'phase'], play: [] },
  ],
};

export default sound;
