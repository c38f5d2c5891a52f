import { type Game, SECOND, start } from '../index.ts';
import { clockTime, type Replay } from './replay.ts';
import { agrees, Timeline } from './timeline.ts';

const PROGRESS_EVERY = 60 * SECOND;

/** What playing a replay again has shown. The figures are recomputed, never taken from the file. */
export type Verdict = { ok: true; ticks: number; score: number; hash: string } | { ok: false; error: string };

/** What `verify` takes. */
export interface VerifyOptions {
  /** Also look for state that the rules keep outside the world. It takes three times as long. */
  hiddenState?: boolean;
  /** Called for every minute of play. */
  onProgress?(tick: number): void;
}

/** The first tick from `from` to `to` at which a run resumed at `from` is seen to differ, if there is one. */
function firstDifference(timeline: Timeline, from: number, to: number): number | undefined {
  const run = timeline.runAt(from);
  // A hash is recorded only each second, so it goes on to the next one.
  const end = Math.min(timeline.replay.ticks, Math.ceil(to / SECOND) * SECOND);
  while (run.world.tick < end) {
    run.step(timeline.inputAt(run.world.tick + 1));
    if (!agrees(run, timeline.replay)) return run.world.tick;
  }
  return undefined;
}

/**
 * Resumes from every copy of the world, twice: once with whatever the later parts of the run left in the rules' own
 * variables, and once with what the opening of another game leaves there.
 */
function findHiddenState(game: Game, timeline: Timeline): string | undefined {
  const { replay, copyTicks } = timeline;
  for (const afterAnotherGame of [false, true]) {
    for (let i = copyTicks.length - 1; i >= 0; i--) {
      if (afterAnotherGame) start(game, { ...replay, seed: (replay.seed % 1000) + 1 }).step();
      const tick = firstDifference(timeline, copyTicks[i], copyTicks[i + 1] ?? replay.ticks);
      if (tick === undefined) continue;
      const resumed = `resumed in phase "${timeline.runAt(copyTicks[i]).world.phase.name}" at tick ${copyTicks[i]}`;
      return `the rules keep hidden state: ${resumed}, the run differs by ${clockTime(tick)}; keep all that changes in the state or in actors' data`;
    }
  }
  return undefined;
}

/** Plays a replay again under a game's rules, and compares. An exception in the rules passes through. */
export function verify(game: Game, replay: Replay, { hiddenState = false, onProgress }: VerifyOptions = {}): Verdict {
  const timeline = new Timeline(game, replay);
  while (!timeline.load(PROGRESS_EVERY)) onProgress?.(timeline.loaded);
  const error = timeline.problem ?? (hiddenState ? findHiddenState(game, timeline) : undefined);
  // Loading has recomputed all three and found them equal.
  return error === undefined
    ? { ok: true, ticks: replay.ticks, score: replay.score, hash: replay.hash }
    : { ok: false, error };
}
