import { type Soundtrack, stockEffects as stock } from 'tamaya/browser';
import type rules from './rules.ts';
import { Pellet, Shot, WAVES } from './rules.ts';
import tune from './tune.ts';

const sound: Soundtrack<typeof rules> = {
  tune,
  danger: (w) => 0.15 + (0.7 * w.phase.index) / (WAVES - 1) + w.count(Pellet) / 80 + (w.state.lives === 1 ? 0.3 : 0),
  effects: [
    { cue: 'fired', kind: Shot, play: stock.shot },
    { cue: 'fired', kind: Pellet, play: stock.enemyShot },
    { cue: 'hurt', play: stock.hit },
    { cue: 'died', play: [stock.explosion, stock.kill] },
    { cue: 'crash', play: stock.crash },
    { cue: 'cancelled', play: stock.sparkle },
    { cue: 'phase', play: stock.phase },
    { cue: 'won', play: stock.won },
    { cue: 'lost', play: stock.lost },
    // A hit is heard as the `hurt` or `crash` that follows it, and enemies appear out of sight.
    { cue: ['hit', 'spawned'], play: [] },
  ],
};

export default sound;
