import type { Game } from '../../index.ts';
import { type Replay, Timeline } from '../../replay/index.ts';

/** Long work that is done a little in each frame. It yields how far it has come, from 0 to 1. */
export type Errand<Result = void> = Generator<number, Result, undefined>;

/** How many ticks an errand simulates between two looks at the clock. */
export const SLICE = 20;
/** The part of each frame that an errand may take, in ms. */
export const BUDGET = 12;

/** Works for one frame. It returns the progress, or `undefined` once the errand is done. */
export function workOn(errand: Errand): number | undefined {
  const until = performance.now() + BUDGET;
  let step = errand.next();
  while (!step.done && performance.now() < until) step = errand.next();
  return step.done ? undefined : step.value;
}

/** Plays a replay through under today's rules, and returns its timeline if they reproduce it. */
export function* reproduce(rules: Game, replay: Replay): Errand<Timeline | undefined> {
  try {
    const timeline = new Timeline(rules, replay);
    while (!timeline.load(SLICE)) yield timeline.loaded / replay.ticks;
    return timeline.problem === undefined ? timeline : undefined;
  } catch {
    // Rules that throw on these inputs are not the rules that recorded them.
    return undefined;
  }
}
