import {
  type Game,
  type InputOf,
  type Outcome,
  Rng,
  type Run,
  SECOND,
  type StartOptions,
  start,
  type WorldOf,
} from '../index.ts';
import { type Recording, record } from '../replay/recording.ts';

export const ONE_HOUR = 60 * 60 * SECOND;
/** Keeps a bot's chance apart from that of the world with the same seed. */
const BOT_SEED_OFFSET = 0x9e37_79b9;

/**
 * A player made of code. It is called once for each run, with random numbers of its own, and returns the function
 * that looks at the world before each tick and gives the input. It must not change the world, or use `world.rng`.
 */
export type Bot<G extends Game = Game> = (rng: Rng) => { decide(world: WorldOf<G>): InputOf<G> | undefined }['decide'];

/** A game's bots by name. By convention they include `naive` and `skilled`. */
export type Bots<G extends Game = Game> = Readonly<Record<string, Bot<G>>>;

/** The bot that touches nothing. It can play any game. */
export const idle = (): (() => Record<never, never>) => () => ({});

/** Seats a bot at a run, and returns the function that gives its input for the next tick. */
export function pilot<G extends Game>(run: Run<G['input'], G['state']>, bot: Bot<G>): () => InputOf<G> {
  const decide = bot(new Rng(run.seed - BOT_SEED_OFFSET));
  return () => decide(run.world as WorldOf<G>) ?? {};
}

/** What `play` takes. */
export interface PlayOptions<G extends Game = Game> extends StartOptions {
  /** The default is `idle`. */
  bot?: Bot<G>;
  /** The most ticks to play. The default is an hour. */
  ticks?: number;
  /** Plays on once the game is cleared, instead of stopping there with a win. */
  endless?: boolean;
  /** Called for every ten seconds of play. */
  onProgress?(tick: number): void;
  /** Records the run, and is given the recording when it is over. */
  onRecorded?(recording: Recording<G>): void;
}

/** How a bot's run ended. */
export interface PlayResult {
  seed: number;
  outcome: Outcome | 'timeout';
  ticks: number;
  score: number;
  /** The name of the phase that it ended in. */
  phase: string;
  hash: string;
}

/** Plays one whole run as fast as possible. */
export function play<G extends Game>(
  game: G,
  { bot = idle, ticks = ONE_HOUR, endless = false, onProgress, onRecorded, ...options }: PlayOptions<G> = {},
): PlayResult {
  const recording = onRecorded && record(game, options);
  const run = recording?.run ?? start(game, options);
  const { world } = run;
  const nextInput = pilot<G>(run, bot);
  while (world.outcome === undefined && world.tick < ticks && (endless || !world.cleared)) {
    (recording ?? run).step(nextInput());
    if (world.tick % (10 * SECOND) === 0) onProgress?.(world.tick);
  }
  if (recording) onRecorded(recording);
  const outcome = world.outcome ?? (world.cleared ? 'won' : 'timeout');
  return { seed: run.seed, outcome, ticks: world.tick, score: run.score, phase: world.phase.name, hash: run.hash() };
}
