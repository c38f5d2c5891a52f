// The four bosses, and the parts that ride on them.
import { type Actor, type ActorKind, DOWN } from 'tamaya';
import { fuse, LONG_AGO } from '../kit.ts';

/** The hit points in one bar of a boss's gauge. */
export const BAR = 500;

export interface BossData {
  /** Which of its attacks it is in, from 0. It should look more broken and unfolded with each. */
  form: number;
  /** The bars that this attack began with. */
  bars: number;
  /** The bonus that this attack began with. */
  prize: number;
  /** Shots and fire do nothing to it. */
  shielded: boolean;
  /** The tick of its latest shot, for recoil. */
  firedAt: number;
  /** The tick in which it began to rupture, two seconds before it dies. */
  rupturedAt: number | undefined;
}

export type Boss = Actor<BossData>;

function boss(name: string): ActorKind<BossData> {
  const data: BossData = { form: 0, bars: 1, prize: 0, shielded: true, firedAt: LONG_AGO, rupturedAt: undefined };
  return fuse.actor(name, { radius: 48, hp: 2 * BAR, angle: DOWN, data });
}

export const Pendulum = boss('pendulum');
export const Weaver = boss('weaver');
export const Lighthouse = boss('lighthouse');
export const Orrery = boss('orrery');
export const BOSSES = [Pendulum, Weaver, Lighthouse, Orrery];

/** The Pendulum's weight, at the end of its chain. Shots pass through it. */
export const Bob = fuse.actor('bob', { radius: 14, data: { firedAt: LONG_AGO } });
/** One of the Weaver's two arms, which can be shot off. `side` is −1 or 1. */
export const Arm = fuse.actor('arm', { radius: 20, hp: 200, angle: DOWN, data: { side: 1, firedAt: LONG_AGO } });
/** Circles the Orrery. `index` is 0 for the innermost. Shots pass through it. */
export const Planet = fuse.actor('planet', { radius: 12, data: { index: 0, firedAt: LONG_AGO } });
export const PARTS = [Bob, Arm, Planet];
