import { type Soundtrack, stockEffects as stock } from 'tamaya/browser';
import { armour, arrival, breaking, needle, orb, powerItem } from './effects.ts';
import type rules from './rules.ts';
import { Boss, HAZARDS, ITEMS, Needle, Orb, Pellet, PointItem, PowerItem, Seeker, Shot } from './rules.ts';
import tune from './tune.ts';

const sound: Soundtrack<typeof rules> = {
  tune,
  danger(w) {
    const boss = w.find(Boss);
    return boss ? 0.5 + 0.5 * (1 - boss.hp / boss.maxHp) : Math.min(0.45, w.count(HAZARDS) / 16);
  },
  effects: [
    { cue: 'fired', kind: [Shot, Seeker], play: stock.shot },
    { cue: 'fired', kind: Pellet, play: stock.enemyShot },
    { cue: 'fired', kind: Needle, play: needle },
    { cue: 'fired', kind: Orb, play: orb },
    { cue: 'hit', kind: PointItem, play: stock.pickup },
    { cue: 'hit', kind: PowerItem, play: powerItem },
    { cue: 'power-up', play: stock.powerUp },
    { cue: 'grazed', play: stock.graze },
    { cue: 'crash', play: stock.crash },
    { cue: 'hurt', kind: Boss, play: armour },
    { cue: 'hurt', play: stock.hit },
    { cue: 'deflected', play: stock.ricochet },
    { cue: 'warning', play: stock.warning },
    { cue: 'spawned', kind: Boss, play: arrival },
    { cue: 'break', play: breaking },
    { cue: 'cancelled', play: stock.sparkle },
    { cue: 'died', kind: Boss, play: [stock.rupture, stock.finalBang] },
    { cue: 'died', play: [stock.explosion, stock.kill] },
    { cue: 'won', play: stock.won },
    { cue: 'lost', play: stock.lost },
    // These come with a cue that is heard (`died`, `hurt`, `crash`, `break`), or happen out of sight.
    { cue: 'fired', kind: ITEMS, play: [] },
    { cue: ['hit', 'phase', 'spawned'], play: [] },
  ],
};

export default sound;
