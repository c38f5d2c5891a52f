import { phrase, type SoundEffect, type Soundtrack, stockEffects as stock, stockInstruments } from 'tamaya/browser';
import { fieldworks, tick } from '../../sound/fieldworks.ts';
import { ROAD } from './road.ts';
import type rules from './rules.ts';
import { WAVES, Walker } from './rules.ts';
import tune from './tune.ts';

const { brass } = stockInstruments;
const { boom, lift, roll, settle, refusal, leak } = fieldworks;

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
    { cue: ['hit', 'spawned'], play: [] },
  ],
};

export default sound;
