// Who hurts whom: rounds, embers, detonation and bursts, and what reaches the turret.
import { type ContactRule, distance } from 'tamaya';
import { Hive, isShielded } from './bosses/hive.ts';
import { Shell } from './enemies.ts';
import { type Foe, Shock, THROW_TICKS, throwBack } from './foe.ts';
import { Ember, isArmed, landing, Round, Turret } from './gun.ts';
import { CENTRE, SECOND, touch, type World } from './kit.ts';
import { FOES } from './roster.ts';
import { type Ranks, stat } from './upgrades.ts';

export const BLAST_DAMAGE = 2;
const TAR_TICKS = 3 * SECOND;
export const SHIELD_THROW = 100;

export function blastRadius(ranks: Ranks): number {
  return (28 * stat(ranks, 'burst')) / 100;
}

function burn(foe: Foe, damage: number, w: World): void {
  foe.data.tarredUntil = w.tick + TAR_TICKS;
  foe.hurt(damage);
}

/** Blows every armed ember at once. With none armed, the charge is kept. */
export function workDetonator(w: World): void {
  const { state } = w;
  if (state.recharge > 0 && --state.recharge === 0) w.cue('recharged');
  if (!w.input.detonate.pressed || state.stage !== 'fight') return;
  const armed = w.all(Ember).filter(isArmed);
  if (state.recharge > 0 || armed.length === 0) {
    w.cue('dud', w.input.aim);
    return;
  }
  state.recharge = stat(state.ranks, 'dynamo') * SECOND;
  w.cue('detonated', CENTRE, armed.length);
  for (const foe of w.all(FOES)) {
    const reach = blastRadius(state.ranks) + foe.kind.shape.radius;
    const near = armed.filter((ember) => distance(ember, foe) <= reach).length;
    if (near > 0) burn(foe, BLAST_DAMAGE * near, w);
  }
  for (const ember of armed) {
    w.cue('blown', ember);
    ember.remove();
  }
}

/** A shield throws everything back, and its shock kills the small fry, which would return at once. */
function breach(by: Foe, w: World): void {
  const { state } = w;
  state.breach = { by, at: w.tick };
  if (state.shields === 0) {
    w.end('lost');
    return;
  }
  state.shields--;
  w.cue('shielded');
  w.each(Shell, (shell) => shell.hurt(shell.hp));
  w.each(FOES, (foe) => throwBack(foe, SHIELD_THROW));
  w.spawn(Shock, { ...CENTRE, data: { damage: 6, radius: SHIELD_THROW } });
}

export const contacts: readonly ContactRule[] = [
  landing,
  touch(Hive, Round, (hive, round, w) => w.cue('deflected', round, hive.angleTo(round)), { when: isShielded }),
  touch(
    FOES,
    Round,
    (foe, round, { state }) => {
      foe.hurt(stat(state.ranks, 'slug') * foe.data.exposure);
      if (round.data.pierced++ >= stat(state.ranks, 'pierce')) round.remove();
    },
    { pierce: true },
  ),
  touch(FOES, Ember, (foe, _ember, w) => burn(foe, stat(w.state.ranks, 'heat'), w), {
    when: (foe, ember) => isArmed(ember) && !foe.data.flies,
  }),
  // A burst spares what is younger than itself, such as the Mites of the Splitter that made it.
  touch(Shock, FOES, (shock, foe) => foe.hurt(shock.data.damage), {
    once: true,
    when: (shock, foe) => foe.id < shock.id,
  }),
  touch(Turret, FOES, (_turret, foe, w) => breach(foe, w), {
    when: (_turret, _foe, { state, tick }) => !state.breach || tick - state.breach.at > THROW_TICKS,
  }),
];
