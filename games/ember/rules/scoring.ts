import { distance, type Point } from 'tamaya';
import { CENTRE, SECOND, type World } from './kit.ts';

/** The painted rings, innermost first. */
export const RINGS = [
  { radius: 60, times: 4 },
  { radius: 120, times: 2 },
] as const;
export const LONGEST_CHAIN = 10;
export const CHAIN_TICKS = SECOND;

/** The chain that the next kill would add to. */
export function liveChain({ state, tick }: World): number {
  return tick - state.lastKillAt < CHAIN_TICKS ? state.chain : 0;
}

/** Pays for a kill: its worth × its ring × the chain. */
export function pay(w: World, place: Point, worth: number): void {
  const { state } = w;
  const ring = RINGS.find(({ radius }) => distance(CENTRE, place) <= radius)?.times ?? 1;
  state.chain = Math.min(LONGEST_CHAIN, liveChain(w) + 1);
  state.lastKillAt = w.tick;
  state.score += worth * ring * state.chain;
  w.cue('scored', place, worth * ring * state.chain);
}
