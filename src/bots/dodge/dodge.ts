import {
  type Game,
  type InputFrame,
  type InputOf,
  type Kinds,
  Mistake,
  type Point,
  SECOND,
  type StartOptions,
  start,
} from '../../index.ts';
import { type Recording, record } from '../../replay/recording.ts';
import { count, mustBe, positive } from '../../sim/mistake.ts';
import {
  type PatternGame,
  type PatternGameOptions,
  patternGame,
  SHIP_SPEED,
  type TracedPattern,
} from '../pattern-game.ts';
import { type Bot, idle, ONE_HOUR, pilot } from '../play.ts';
import { Course } from './course.ts';
import { Search } from './search.ts';

/** The most ticks that are searched: ten minutes. Each repair flies again from the start. */
export const LONGEST_DODGE = 10 * 60 * SECOND;
/** The clearance is measured to one part in this many of a pixel, and up to `WIDEST` pixels. */
const PARTS = 100;
const WIDEST = 1024;

/** What `dodge` takes. */
export interface DodgeOptions<G extends Game = Game> extends StartOptions {
  /** How far the game's first stick moves its `player` in a tick, when it leans all the way. */
  speed: number;
  /** The kinds that must not touch the player. By default, all that can but items. Grazing them is allowed. */
  hazards?: Kinds;
  /** The rest of the input, such as a fire button that is held. */
  hold?: InputOf<G>;
  /** The phase to get through, instead of the whole game. `bot` plays up to it. */
  phase?: string;
  bot?: Bot<G>;
  /** It is through after this many ticks at the latest. The default is the most, ten minutes. */
  ticks?: number;
  /** Called often, with the ticks that some path has survived. */
  onProgress?(ticks: number): void;
}

/** What the dodge search found. */
export interface Dodge<G extends Game = Game> {
  /** With `false`, there may still be a way that the search missed. */
  found: boolean;
  /** How long the way through is; or the tick of the search in which the last path was hit. */
  ticks: number;
  /** The least space between the ship and a hazard, rounded down to 0.01; `null` with no way, or no hazard near. */
  clearance: number | null;
  /** The input for each of those ticks. */
  inputs: InputOf<G>[];
  /** The proof, played by the game's real rules; or the path that lasted longest. */
  recording: Recording<G>;
}

function openingOf<G extends Game>(game: G, { phase, bot = idle, ...options }: DodgeOptions<G>): InputFrame[] {
  const names = game.phases.map(({ name }) => name);
  if (phase === undefined) return [];
  if (!names.includes(phase)) throw mustBe('the phase to dodge', `one of ${names.join(', ')}`, phase);
  const run = start(game, options);
  const nextInput = pilot<G>(run, bot);
  const inputs: InputFrame[] = [];
  while (run.world.phase.name !== phase) {
    if (run.world.outcome || run.world.tick === ONE_HOUR) throw new Mistake(`the bot did not reach phase "${phase}"`);
    // A bot may reuse its objects.
    inputs.push(JSON.parse(JSON.stringify(nextInput())));
    run.step(inputs[inputs.length - 1]);
  }
  return inputs;
}

/** Asks the engine's own sweeps, by flying the way with ever closer margins. */
function clearanceOf(course: Course, sticks: readonly Point[], onFlown: () => void): number | null {
  const clears = (parts: number): boolean => {
    const flight = course.fly(parts / PARTS);
    while (!flight.isHit && flight.moves < sticks.length) flight.step(sticks[flight.moves]);
    onFlown();
    return !flight.isHit;
  };
  let [low, high] = [0, 128];
  for (; clears(high); [low, high] = [high, 2 * high]) if (high > WIDEST * PARTS) return null;
  while (high - low > 1) {
    const middle = (low + high) / 2;
    if (clears(middle)) low = middle;
    else high = middle;
  }
  return low / PARTS;
}

/**
 * Looks for a way through a game, or one of its phases, on which no hazard ever touches the player. It sees the true
 * future, and counts a touch even where the rules would forgive it.
 */
export function dodge<G extends Game>(game: G, options: DodgeOptions<G>): Dodge<G> {
  const { speed, ticks = LONGEST_DODGE, phase, onProgress = () => undefined } = options;
  if (count(ticks, 'the ticks to dodge') > LONGEST_DODGE)
    throw mustBe('the ticks to dodge', `${LONGEST_DODGE} at most`, ticks);
  const opening = openingOf(game, options);
  const course = new Course(game, { ...options, opening, ticks, endsWithPhase: phase !== undefined });
  const { found, sticks } = new Search(course, positive(speed, 'the speed of the ship'), onProgress).run();
  const clearance = found ? clearanceOf(course, sticks, () => onProgress(sticks.length)) : null;
  const inputs = sticks.map((stick) => course.inputFor(stick) as InputOf<G>);
  const recording = record(game, options);
  for (const input of [...opening, ...inputs]) recording.step(input as InputOf<G>);
  if (found && recording.run.world.outcome === 'lost') {
    throw new Mistake('the way that was found fails when it is played again: the rules keep state outside the world');
  }
  return { found, ticks: sticks.length, clearance, inputs, recording };
}

/** What `dodgePattern` takes. `ticks` is thirty seconds by default. */
export type DodgePatternOptions = Pick<PatternGameOptions, 'rank' | 'from'> &
  Pick<DodgeOptions, 'seed' | 'ticks' | 'onProgress'>;

/** Looks for a way through a pattern, for the ship of `patternGame`. */
export function dodgePattern(
  pattern: TracedPattern,
  { rank, from, seed, ticks = 30 * SECOND, onProgress }: DodgePatternOptions = {},
): Dodge<PatternGame> {
  return dodge(patternGame(pattern, { rank, from }), { speed: SHIP_SPEED, seed, ticks, onProgress });
}
