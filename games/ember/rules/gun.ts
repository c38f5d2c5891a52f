// The gun never stops. A round that hits nothing lands at the crosshair, and is an ember from then on.
import { bullet, distance, type Instance, SECOND } from 'tamaya';
import { actor, CENTRE, land } from './kit.ts';
import { type Ranks, stat } from './upgrades.ts';

export const ARMING_TICKS = 1.5 * SECOND;
/** No ember forms this near the turret, or a parked crosshair would guard every side. */
export const CLEARING = 40;

export const Round = bullet('round', { radius: 2, speed: 15, data: { pierced: 0 } });
export const Ember = bullet('ember', { radius: 3, data: { arming: ARMING_TICKS, life: 0 } });

export function isArmed({ age, data }: Instance<typeof Ember>): boolean {
  return age >= data.arming;
}

/** A choked round lands hotter, and arms sooner. */
export function armingTicks(ranks: Ranks): number {
  return ARMING_TICKS - 24 * ranks.choke;
}

/** How far short or long of a crosshair at this distance a round may fall. */
export function rangeError(range: number): number {
  return 4 + 0.04 * range;
}

export const Turret = actor('turret', {
  radius: 14,
  data: { belt: 0 },
  update(turret, { input: { aim }, state, rng }) {
    turret.angle = turret.angleTo(aim);
    if (state.stage !== 'fight') return;
    turret.data.belt += stat(state.ranks, 'feed');
    if (turret.data.belt < SECOND) return;
    turret.data.belt -= SECOND;
    const range = Math.max(20, turret.distanceTo(aim));
    turret.fire(Round, { scatter: stat(state.ranks, 'choke'), range: range + rng.spread(rangeError(range)) });
  },
});

export const landing = land(Round, ({ x, y }, w) => {
  if (distance(CENTRE, { x, y }) < CLEARING) return;
  const arming = armingTicks(w.state.ranks);
  const life = arming + stat(w.state.ranks, 'bank') * SECOND;
  w.fire(Ember, { x, y, lifetime: life, data: { arming, life } });
});
