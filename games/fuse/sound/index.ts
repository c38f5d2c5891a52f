// How Fuse sounds: which tune fits the moment, and which effect each cue has.
import { type BulletKind, SECOND } from 'tamaya';
import { type Soundtrack, stockEffects as stock, type Tune } from 'tamaya/browser';
import { CLIMB } from '../look/ending.ts';
import type rules from '../rules/index.ts';
import {
  AMMUNITION,
  Arm,
  BAR,
  BOSSES,
  duelOf,
  type Form,
  Frigate,
  FUEL,
  LASERS,
  Seeker,
  Shot,
  sceneOf,
  type World,
} from '../rules/index.ts';
import { BOSS_TUNES } from './boss-tunes.ts';
import * as foe from './enemy-effects.ts';
import * as own from './ship-effects.ts';
import { ending, STAGE_TUNES } from './stage-tunes.ts';

/** With this many bullets about, the whole band plays. */
const CROWD = 110;

function tuneFor(w: World): Tune | undefined {
  const { stage, part } = sceneOf(w);
  if (part === 'ending') return ending;
  // A boss ruptures in silence.
  if (part === 'fall') return undefined;
  return (part === 'waves' ? STAGE_TUNES : BOSS_TUNES)[stage.number - 1];
}

function danger(w: World): number {
  if (sceneOf(w).part !== 'waves') {
    const duel = duelOf(w);
    return duel && duel.attacksLeft > 0 && duel.health > BAR / 2 ? 0.5 : 1;
  }
  return w.count(Frigate) > 0 || w.state.multiplier > 1 ? 0.75 : 0.2 + w.count(FUEL) / CROWD;
}

function formed(...forms: Form[]): BulletKind[] {
  return AMMUNITION.filter(({ form }) => forms.includes(form)).map(({ kind }) => kind);
}

const sound: Soundtrack<typeof rules> = {
  tune: STAGE_TUNES[0],
  tuneFor,
  danger,
  effects: [
    { cue: 'spark', play: own.spark },
    { cue: 'burn', play: own.burn },
    { cue: 'multiplier', play: own.multiplier },
    { cue: 'burn-out', play: own.burnOut },
    { cue: 'spark-gained', play: own.sparkGained },
    { cue: 'no-spark', play: own.noSpark },
    { cue: 'grazed', play: stock.graze },

    { cue: 'fired', kind: [Shot, Seeker], play: stock.shot },
    { cue: 'point', play: { ...stock.pickup, volume: -14, every: 5 } },
    { cue: 'power', play: own.power },
    { cue: 'power-up', play: stock.powerUp },
    { cue: 'extra-life', play: own.extraLife },
    { cue: 'struck', play: own.struck },
    { cue: 'saved', play: own.saved },
    { cue: 'crash', play: stock.crash },
    { cue: 'respawn', play: own.respawn },
    { cue: 'continued', play: stock.powerUp },

    { cue: 'fired', kind: formed('needle', 'petal', 'star'), play: foe.sharp },
    { cue: 'fired', kind: formed('globe'), play: foe.heavy },
    { cue: 'fired', kind: FUEL, play: foe.round },
    { cue: 'fired', kind: LASERS, play: foe.laser },
    { cue: 'bounced', play: stock.ricochet },
    { cue: 'deflected', play: { ...stock.ricochet, volume: -19, every: 6 } },
    { cue: 'hurt', play: stock.hit },
    { cue: 'died', kind: BOSSES, play: { ...stock.finalBang, delay: 0 } },
    { cue: 'died', kind: [Frigate, Arm], play: stock.bigExplosion },
    { cue: 'died', play: [{ ...stock.explosion, volume: -7 }, stock.kill] },
    { cue: 'cancelled', play: stock.sparkle },

    { cue: 'incoming', play: foe.incoming },
    { cue: 'midboss', play: foe.midboss },
    { cue: 'warning', play: stock.warning },
    { cue: 'charge', play: foe.charge },
    { cue: 'beam', play: foe.beam },
    { cue: 'lit', play: foe.lit },
    { cue: 'freeze', play: foe.freeze },
    { cue: 'thaw', play: foe.thaw },
    { cue: 'countdown', play: foe.countdown },
    { cue: 'bar', play: stock.explosion },
    { cue: 'break', play: foe.breaking },
    { cue: 'timeout', play: foe.timeout },
    { cue: 'bonus', play: own.bonus },
    { cue: 'rupture', play: stock.rupture },
    { cue: 'stage-clear', play: own.stageClear },
    { cue: 'firework', play: own.rocket(CLIMB / SECOND) },
    { cue: 'won', play: stock.won },
    { cue: 'lost', play: stock.lost },

    // Each of these comes with a cue that is heard, or is harmless.
    { cue: ['fired', 'hit', 'leap', 'spawned', 'phase'], play: [] },
  ],
};

export default sound;
