import { pilot } from '../../bots/index.ts';
import type { Game, InputFrame, Run, StartOptions } from '../../index.ts';
import { type Recording, type Replay, record, Timeline } from '../../replay/index.ts';
import type { Cabinet } from '../cabinet.ts';
import { bestBot } from '../loop/demo.ts';
import { type Course, isSameCourse, type Note } from '../store/format.ts';
import { type Errand, SLICE } from './errand.ts';

/** How long a bot may take to reach a phase, as a multiple of the time that the player's run took. */
const BOT_PATIENCE = 3;

function reach({ phases }: Game, { phase }: Note): number {
  return phases.findIndex(({ name }) => name === phase);
}

/** The player's own runs of a game that got at least as far as a phase, in the order given. */
export function runsReaching(notes: readonly Note[], rules: Game, course: Course, phase: number): Note[] {
  const own = notes.filter((note) => note.game === rules.id && isSameCourse(note, course));
  return own.filter((note) => note.origin !== 'imported' && reach(rules, note) >= phase);
}

/** The index of the furthest phase that the player has reached, or -1. */
export function furthestPhase(notes: readonly Note[], rules: Game, course: Course): number {
  return runsReaching(notes, rules, course, 0).reduce((most, note) => Math.max(most, reach(rules, note)), -1);
}

/** Whether practice would lose a phase without this run. */
export function holdsProgress(notes: readonly Note[], rules: Game, note: Note): boolean {
  const others = notes.filter(({ id }) => id !== note.id);
  return reach(rules, note) > Math.max(0, furthestPhase(others, rules, note));
}

function* playTo(
  rules: Game,
  options: StartOptions,
  phase: number,
  ticks: number,
  playerOf: (run: Run) => () => InputFrame,
): Errand<Recording | undefined> {
  const recording = record(rules, options);
  const { world } = recording.run;
  const nextInput = playerOf(recording.run);
  while (world.phase.index < phase && world.outcome === undefined && world.tick < ticks) {
    recording.step(nextInput());
    if (world.tick % SLICE === 0) yield world.tick / ticks;
  }
  return world.phase.index === phase && world.outcome === undefined ? recording : undefined;
}

/**
 * A run at the start of a phase under today's rules. The player's own inputs lead there unless the rules have changed
 * too much; then the cabinet's best bot tries.
 */
export function* approach(cabinet: Cabinet, runs: readonly Replay[], phase: number): Errand<Recording | undefined> {
  const { rules } = cabinet;
  for (const replay of runs) {
    const timeline = new Timeline(rules, replay);
    if (timeline.problem !== undefined) continue;
    const found = yield* playTo(
      rules,
      replay,
      phase,
      replay.ticks,
      (run) => () => timeline.inputAt(run.world.tick + 1),
    );
    if (found) return found;
  }
  const bot = bestBot(cabinet);
  if (!bot) return undefined;
  for (const replay of runs) {
    const found = yield* playTo(rules, replay, phase, BOT_PATIENCE * replay.ticks, (run) => pilot(run, bot));
    if (found) return found;
  }
  return undefined;
}
