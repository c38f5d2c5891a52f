import { type Cue, type Run, start } from '../index.ts';
import { EMITTER, patternGame, type TracedPattern } from './pattern-game.ts';

/** The setting in which a pattern is traced. */
export interface PatternOptions {
  /** The default is 0.5. */
  rank?: number;
  seed?: number;
  /** Every random number from 0 to 1 is this one. */
  fixedRand?: number;
}

/** A pattern's bullets at the end of a tick. With none alive, the last three are null. */
export interface Sample {
  tick: number;
  /** So far. */
  fired: number;
  alive: number;
  meanX: number | null;
  meanY: number | null;
  /** The root mean square of their distances from the emitter. */
  rms: number | null;
}

/** Starts a pattern by itself, in a 400×500 field where nobody flies, nothing is hit and nothing is removed at the edge. */
export function startPattern(pattern: TracedPattern, { rank, seed, fixedRand }: PatternOptions = {}): Run {
  const flown = patternGame(pattern, { rank, margin: Infinity });
  const rules = { ...flown, input: {}, hooks: { setup: flown.hooks.setup }, touches: [] };
  const run = start(rules, { seed });
  if (fixedRand !== undefined) run.world.rng.next = () => fixedRand;
  return run;
}

function sampleOf({ world, bullets }: Run, fired: number): Sample {
  let alive = 0;
  let sumX = 0;
  let sumY = 0;
  let squares = 0;
  world.each(
    bullets.map(({ kind }) => kind),
    ({ x, y }) => {
      alive++;
      sumX += x;
      sumY += y;
      squares += (x - EMITTER.x) * (x - EMITTER.x) + (y - EMITTER.y) * (y - EMITTER.y);
    },
  );
  const means =
    alive > 0
      ? { meanX: sumX / alive, meanY: sumY / alive, rms: Math.sqrt(squares / alive) }
      : { meanX: null, meanY: null, rms: null };
  return { tick: world.tick, fired, alive, ...means };
}

/** Runs a pattern as `startPattern` does, and samples it at the ticks `at`. `afterTick` sees every tick. */
export function trace(
  pattern: TracedPattern,
  at: readonly number[],
  options: PatternOptions & { afterTick?(run: Run): void } = {},
): Sample[] {
  const run = startPattern(pattern, options);
  const cues: Cue[] = [];
  let fired = 0;
  return [...new Set(at)]
    .sort((a, b) => a - b)
    .map((tick) => {
      while (run.world.tick < tick && run.world.outcome === undefined) {
        run.step({}, cues);
        for (const { name, value } of cues.splice(0)) if (name === 'fired') fired += value;
        options.afterTick?.(run);
      }
      return sampleOf(run, fired);
    });
}
