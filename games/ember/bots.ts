import { distance, type InputOf, lerp, type Point, type Rng, SECOND } from 'tamaya';
import { type Bot, type Bots, delayed } from 'tamaya/bots';
import { SHARP, SLOW } from '../classics/reflexes.ts';
import { look } from './bots/sight.ts';
import { plan } from './bots/tactics.ts';
import type rules from './rules/index.ts';
import { CENTRE, type World } from './rules/kit.ts';
import { FOES } from './rules/roster.ts';
import type { Upgrade } from './rules/upgrades.ts';

type Rules = typeof rules;

/** The most that the skilled bot's crosshair moves in a tick. */
const CURSOR_SPEED = 16;

/** Three ways to build the turret: every upgrade, from the most wanted to the least. */
export const BUILDS = {
  direct: ['slug', 'pierce', 'feed', 'choke', 'heat', 'burst', 'tar', 'dynamo', 'bank'],
  minefield: ['heat', 'tar', 'feed', 'choke', 'slug', 'bank', 'burst', 'dynamo', 'pierce'],
  chain: ['dynamo', 'burst', 'feed', 'tar', 'heat', 'choke', 'bank', 'slug', 'pierce'],
} as const satisfies Record<string, readonly Upgrade[]>;

export interface Habits {
  /** By default, one of the three builds at random. */
  build?: readonly Upgrade[];
  /** An upgrade that it never takes. */
  banned?: Upgrade;
  /** With `false` it shoots straight at everything and never detonates. */
  laysEmbers?: boolean;
}

function slipped(place: Point | undefined, error: number, rng: Rng): Point | undefined {
  return place && { x: place.x + rng.spread(error), y: place.y + rng.spread(error) };
}

/** Reads the cards for a second and picks one. Asked whether to go on, it always does. */
export function choose({ state }: World, pick: (offer: readonly Upgrade[]) => Upgrade): InputOf<Rules> | undefined {
  if (state.clock < SECOND) return undefined;
  if (state.stage === 'question') return { answer: [{ to: 'continue' }] };
  return state.stage === 'upgrade' ? { fit: [{ upgrade: pick(state.offer) }] } : undefined;
}

const naive: Bot<Rules> = (rng) => {
  const nearest = (w: World): Point | undefined => {
    const prey = w.nearest(FOES, CENTRE);
    return prey && w.contains(prey) ? { x: prey.x, y: prey.y } : undefined;
  };
  const aim = delayed(SLOW, rng, nearest, (place) => slipped(place, 12, rng));
  return (w) => ({ aim: aim(w), ...choose(w, (offer) => rng.pick(offer)) });
};

export function skilledWith({ build, banned, laysEmbers = true }: Habits = {}): Bot<Rules> {
  return (rng) => {
    const viable = Object.values(BUILDS).filter(([cornerstone]) => cornerstone !== banned);
    const wishes = (build ?? rng.pick<readonly Upgrade[]>(viable)).filter((wish) => wish !== banned);
    const pick = (offer: readonly Upgrade[]): Upgrade => wishes.find((wish) => offer.includes(wish)) ?? offer[0];
    const think = delayed(SHARP, rng, look, (view) => {
      const { aim, detonate } = plan(view, laysEmbers);
      return { goal: slipped(aim, 5, rng), detonate };
    });
    return (w) => {
      const { aim } = w.input;
      const { goal = aim, detonate = false } = think(w) ?? {};
      const share = Math.min(1, CURSOR_SPEED / distance(aim, goal));
      return { aim: { x: lerp(aim.x, goal.x, share), y: lerp(aim.y, goal.y, share) }, detonate, ...choose(w, pick) };
    };
  };
}

export const bots: Bots<Rules> = { naive, skilled: skilledWith() };
