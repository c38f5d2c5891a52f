import { distance, type Point, SECOND } from 'tamaya';
import { CENTRE, type World } from './kit.ts';

/** The painted rings, innermost first. */
export const RINGS = [
  { radius: 60, times: 4 },
  { radius: 120, times: 2 },
] as const;
export const TOP_MULTIPLIER = 10;
export const CHAIN_TICKS = SECOND;

/** The chain that the next kill would add to. */
export function liveChain({ state, tick }: World): number {
  return tick - state.lastKillAt < CHAIN_TICKS ? state.chain : 0;
}

/** Pays 4 for each second by which a boss's wave is still short of 80, so that keeping one alive never pays. */
export function payForSpeed(w: World, place: Point): void {
  const bonus = 4 * Math.max(0, 80 - Math.floor(w.state.clock / SECOND));
  w.state.score += bonus;
  w.cue('slain', place, bonus);
}

/** Pays for a kill: its worth × its ring × the chain. */
export function pay(w: World, place: Point, worth: number): void {
  const { state } = w;
  const ring = RINGS.find(({ radius }) => distance(CENTRE, place) <= radius)?.times ?? 1;
  state.kills++;
  state.chain = liveChain(w) + 1;
  state.longestChain = Math.max(state.longestChain, state.chain);
  state.lastKillAt = w.tick;
  const points = worth * ring * Math.min(TOP_MULTIPLIER, state.chain);
  state.score += points;
  w.cue('scored', place, points);
}
