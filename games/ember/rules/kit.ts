import { type Actor, type ActorKind, button, command, kit, type Point, pointer, type WorldOf } from 'tamaya';
import { type Ranks, STOCK, UPGRADES, type Upgrade } from './upgrades.ts';

export const FIELD = [640, 360] as const;
export const CENTRE: Point = { x: 320, y: 180 };
export const FIRST_AIM: Point = { x: 420, y: 180 };

/** An enemy that is yet to enter. */
export interface Arrival extends Point {
  readonly kind: ActorKind;
  readonly hp: number;
  /** When, by the wave's clock. */
  readonly at: number;
  /** It is the first in its lane, so an arrow announces it. */
  readonly leads: boolean;
}

export interface State {
  score: number;
  wave: number;
  /** A wave is fought, there is a lull, and an upgrade is chosen and fitted. After the last, a question: go on? */
  stage: 'fight' | 'lull' | 'upgrade' | 'refit' | 'question' | 'done';
  /** Ticks into the stage. In a fight it skips ahead while the field is empty. */
  clock: number;
  arrivals: Arrival[];
  /** Seeds the waves and the offers, so that they are the same for all who play a seed, however they shoot. */
  fate: number;
  offer: Upgrade[];
  ranks: Ranks;
  shields: number;
  /** Ticks until the next detonation can be had. */
  recharge: number;
  kills: number;
  /** Kills in the latest chain, and in the longest. */
  chain: number;
  longestChain: number;
  lastKillAt: number;
  /** The hit points with which the latest boss came. */
  bossHp: number;
  /** What last reached the turret, and when. */
  breach: { by: Actor; at: number } | undefined;
  /** Somebody has touched the controls, so choices wait for them. */
  isAttended: boolean;
}

const state: State = {
  score: 0,
  wave: 0,
  stage: 'done',
  clock: 0,
  arrivals: [],
  fate: 0,
  offer: [],
  ranks: STOCK,
  shields: 0,
  recharge: 0,
  kills: 0,
  chain: 0,
  longestChain: 0,
  lastKillAt: 0,
  bossHp: 0,
  breach: undefined,
  isAttended: false,
};

const ember = kit({
  input: {
    aim: pointer(FIRST_AIM),
    detonate: button(),
    fit: command({ upgrade: UPGRADES }),
    answer: command({ to: ['continue', 'finish'] }),
  },
  state,
});

export const { actor, touch, land, game } = ember;
export type World = WorldOf<typeof ember>;
