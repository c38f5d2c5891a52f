// Who hurts whom: rounds, embers, detonation and bursts, and what reaches the turret.
import { type ContactRule, distance, polar, SECOND } from 'tamaya';
import { Hive, isShielded } from './bosses/hive.ts';
import { Plough, Shell } from './enemies.ts';
import { type Foe, Shock, THROW_TICKS, throwBack } from './foe.ts';
import { Ember, isArmed, landing, Round, Turret } from './gun.ts';
import { CENTRE, touch, type World } from './kit.ts';
import { FOES, HEAVIES } from './roster.ts';
import { type Ranks, stat } from './upgrades.ts';

const TAR_TICKS = 3 * SECOND;
export const SHIELD_THROW = 100;

/** What each ember of a detonation does. A dynamo drives it harder as well as oftener. */
export function blastDamage(ranks: Ranks): number {
  return 2 + 1.25 * ranks.dynamo;
}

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
    if (near > 0) burn(foe, blastDamage(state.ranks) * near, w);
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

/** Paths converge, so the one behind gives way. Otherwise a crowd would merge into one heap. */
function jostle(a: Foe, b: Foe): void {
  const [front, back] = a.distanceTo(CENTRE) < b.distanceTo(CENTRE) ? [a, b] : [b, a];
  back.moveToward(polar(back, front.angleTo(back), 1), 0.3);
}

export const contacts: readonly ContactRule[] = [
  landing,
  touch(Hive, Round, (hive, round, w) => w.cue('deflected', round, hive.angleTo(round)), { when: isShielded }),
  touch(
    FOES,
    Round,
    (foe, round, { state }) => {
      foe.hurt(stat(state.ranks, 'slug') * foe.data.exposure);
      if (foe.is(Plough) || round.data.pierced++ >= stat(state.ranks, 'pierce')) round.remove();
    },
    { pierce: true },
  ),
  touch(FOES, Ember, (foe, _ember, w) => burn(foe, stat(w.state.ranks, 'heat'), w), {
    when: (foe, ember) => isArmed(ember) && !foe.data.flies,
  }),
  // A burst spares what is younger than itself, such as the Mites of the Splitter that made it.
  touch(Shock, FOES, (shock, foe) => foe.hurt(shock.data.damage), {
    once: true,
    when: (shock, foe) => foe.id < shock.id && shock.distanceTo(foe) <= shock.data.radius,
  }),
  touch(HEAVIES, HEAVIES, jostle, { margin: 6 }),
  touch(Turret, FOES, (_turret, foe, w) => breach(foe, w), {
    when: (_turret, _foe, { state, tick }) => !state.breach || tick - state.breach.at > THROW_TICKS,
  }),
];
