import type { Cue } from 'tamaya';
import { actorOf, type Soundtrack, stockEffects as stock } from 'tamaya/browser';
import { fieldworks } from '../../sound/fieldworks.ts';
import { Aegis, Bulwark, Car, Engine, Foes, Ironclad, Sapper, Swarm } from '../rules/foes.ts';
import type rules from '../rules/index.ts';
import { LIVES, WAVES, type World } from '../rules/kit.ts';
import { mapOf } from '../rules/maps.ts';
import { Cannon, Frost, Mortar } from '../rules/pieces.ts';
import bossTune from './boss-tune.ts';
import { sounds } from './effects.ts';
import tune from './tune.ts';

function hasBoss({ state }: World): boolean {
  return state.assaults.some(({ bossHp }) => bossHp > 0);
}

function isRail(cue: Cue, w: World): boolean {
  return actorOf(cue, Cannon, w)?.data.branch === 'rail';
}

/** Mostly how far the leading enemy has come; a little, how late and how costly the battle has been. */
function danger(w: World): number {
  if (hasBoss(w)) return 1;
  const { roads } = mapOf(w);
  const advances = w.all(Foes).map(({ data }) => 0.15 + (0.7 * data.along) / roads[data.road].length);
  if (advances.length === 0) return 0;
  return Math.max(...advances) + (0.3 * w.state.wave) / WAVES + 0.2 * (1 - w.state.lives / LIVES);
}

const sound: Soundtrack<typeof rules> = {
  tune,
  tuneFor: (w) => (hasBoss(w) ? bossTune : tune),
  danger,
  effects: [
    { cue: 'shot', kind: Cannon, when: isRail, play: sounds.rail },
    { cue: 'shot', kind: Cannon, play: sounds.cannon },
    { cue: 'shot', kind: Frost, play: sounds.frost },
    { cue: 'shot', kind: Mortar, play: sounds.mortar },
    { cue: 'skewer', when: ({ value }) => value > 1, play: sounds.skewer },
    { cue: 'skewer', play: sounds.knock },
    { cue: 'banked', play: sounds.bank },
    { cue: 'blocked', play: sounds.block },
    { cue: 'stopped', play: sounds.stop },
    { cue: 'blast', play: sounds.blast },
    { cue: 'died', kind: Swarm, play: sounds.pop },
    { cue: 'died', kind: [Ironclad, Bulwark, Car], play: sounds.wreck },
    { cue: 'died', kind: [Engine, Aegis, Sapper], play: [stock.rupture, stock.finalBang] },
    { cue: 'died', play: sounds.burst },
    { cue: 'bounty', play: sounds.coin },
    { cue: 'healed', play: sounds.heal },
    { cue: 'halted', play: sounds.halt },
    { cue: 'leak', play: fieldworks.leak },

    { cue: 'built', play: sounds.build },
    { cue: 'upgraded', play: sounds.upgrade },
    { cue: 'sold', play: sounds.sell },
    { cue: 'moved', play: [fieldworks.roll, fieldworks.settle] },
    { cue: 'turned', play: sounds.turn },
    { cue: 'refused', play: fieldworks.refusal },
    { cue: 'gift', play: sounds.gift },
    { cue: 'called', play: sounds.sell },

    { cue: 'wave', play: sounds.bugle },
    { cue: 'cleared', play: sounds.cleared },
    { cue: 'warning', play: stock.warning },
    { cue: 'spawned', kind: Engine, play: sounds.whistle },
    { cue: 'act', kind: Engine, play: [sounds.unfold, sounds.whistle] },
    { cue: 'act', play: sounds.unfold },
    { cue: 'jamWarning', play: sounds.jamWarning },
    { cue: 'jammed', play: sounds.jam },
    // The fanfare waits for the boss's last bang.
    { cue: 'victory', play: { ...stock.won, delay: 140 } },
    { cue: 'won', play: sounds.cleared },
    { cue: 'lost', play: [stock.bigExplosion, stock.lost] },

    // Each of these is heard as one of the cues above, which come with it.
    { cue: ['fired', 'hit', 'hurt', 'landed', 'spent', 'parried', 'spawned', 'phase'], play: [] },
  ],
};

export default sound;
