import type { Actor } from './actors/actor.ts';
import type { Flock } from './bullets/bullet.ts';
import type { Cue } from './cues.ts';
import type { Game } from './game.ts';
import { type InputFrame, type InputSchema, readInput } from './input.ts';
import { finite, located, mustBe } from './mistake.ts';
import { Copier } from './plain.ts';
import { Simulation } from './simulation.ts';
import { copyOf, hashOf } from './snapshot.ts';
import type { World } from './world.ts';

/** A second of play, in ticks: `yield 2 * SECOND`. */
export const SECOND = 60;

/** What `start` takes. */
export interface StartOptions {
  /** Any whole number. The default is 1. */
  seed?: number;
  /** One of the game's difficulties; by default `normal`, or the first. A game with none ignores it. */
  difficulty?: string;
  /** One of the game's levels; by default the first. */
  level?: string;
}

/** A copy of a world as a phase began. */
export interface Checkpoint<Schema extends InputSchema = InputSchema, State extends object = object> {
  readonly phase: string;
  /** How many ticks had run. */
  readonly tick: number;
  /** A new run from here. It can be called any number of times. */
  resume(): Run<Schema, State>;
}

/** One playing of a game, as its host sees it: a page, a bot or a test. */
export interface Run<Schema extends InputSchema = InputSchema, State extends object = object> {
  readonly game: Game<Schema, State>;
  readonly seed: number;
  readonly world: World<Schema, State>;
  /** The state's `score`, or 0 if it has none. */
  readonly score: number;
  /** The start of each phase that has been reached. */
  readonly checkpoints: readonly Checkpoint<Schema, State>[];
  /** Every living actor, oldest first. */
  readonly actors: readonly Actor[];
  /** Every bullet, kind by kind. */
  readonly bullets: readonly Flock[];

  /** Whether `copy` would work now: no script is alive. */
  readonly canCopy: boolean;

  /** Runs one tick, unless the game has ended. What happened in it is added to `cues`. */
  step(input?: InputFrame<Schema>, cues?: Cue[]): void;
  /** Sixteen hexadecimal digits that sum up the whole state. */
  hash(): string;
  /** An independent run in the same state. It is a mistake while a script is alive: use a checkpoint then. */
  copy(): Run<Schema, State>;
}

const NO_INPUT: InputFrame = Object.freeze({});

class Playing implements Run {
  private failure: { error: unknown } | undefined = undefined;

  constructor(
    readonly world: Simulation,
    readonly checkpoints: Checkpoint[],
  ) {}

  get game(): Game {
    return this.world.game;
  }

  get seed(): number {
    return this.world.seed;
  }

  get score(): number {
    const { score } = this.world.state as { score?: unknown };
    return typeof score === 'number' ? score : 0;
  }

  get actors(): readonly Actor[] {
    return this.world.actors.members.filter(({ alive }) => alive);
  }

  get bullets(): readonly Flock[] {
    return this.world.bullets.stores;
  }

  get canCopy(): boolean {
    return this.world.scripts.running.length === 0;
  }

  step(input: InputFrame = NO_INPUT, cues?: Cue[]): void {
    const { world } = this;
    // A tick that stopped halfway left a world that no rules would have made.
    if (this.failure !== undefined) throw this.failure.error;
    if (world.outcome !== undefined) return;
    const values = readInput(world.game.input, world.game.field, input, world.inputValues);
    world.cues = cues;
    try {
      world.advance(values);
      finite(this.score, 'the score');
      if (!world.phase.begun && world.outcome === undefined) this.keepCheckpoint();
    } catch (error) {
      this.failure = { error };
      throw located(error, `at tick ${world.tick}`);
    } finally {
      world.cues = undefined;
    }
  }

  hash(): string {
    try {
      return hashOf(this.world);
    } catch (error) {
      throw located(error, `at tick ${this.world.tick}`);
    }
  }

  copy(): Run {
    return new Playing(copyOf(this.world), [...this.checkpoints]);
  }

  keepCheckpoint(): void {
    const frozen = copyOf(this.world);
    const { checkpoints } = this;
    const reached = checkpoints.length + 1;
    const resume = (): Run => new Playing(copyOf(frozen), checkpoints.slice(0, reached));
    checkpoints.push({ phase: frozen.phase.name, tick: frozen.tick, resume });
  }
}

function chooseDifficulty({ difficulties }: Game, wanted: string | undefined): string {
  if (difficulties.length === 0) return 'normal';
  if (wanted === undefined) return difficulties.includes('normal') ? 'normal' : difficulties[0];
  if (difficulties.includes(wanted)) return wanted;
  throw mustBe('the difficulty', `one of ${difficulties.join(', ')}`, wanted);
}

function chooseLevel({ levels }: Game, wanted: string | undefined): string {
  if (!wanted) return levels[0] ?? '';
  if (levels.includes(wanted)) return wanted;
  throw mustBe('the level', levels.length > 0 ? `one of ${levels.join(', ')}` : 'left out in this game', wanted);
}

/** Starts a game. The same rules, seed, difficulty, level and inputs always give the same run. */
export function start<Schema extends InputSchema, State extends object>(
  game: Game<Schema, State>,
  { seed = 1, difficulty, level }: StartOptions = {},
): Run<Schema, State> {
  if (game?.type !== 'game') throw mustBe('what is started', 'made by game()', game);
  if (!Number.isSafeInteger(seed)) throw mustBe('the seed', 'a whole number', seed);
  const world = new Simulation(game, seed, chooseDifficulty(game, difficulty), chooseLevel(game, level));
  const run = new Playing(world, []);
  try {
    world.state = new Copier().copy(game.state, 'state');
    game.hooks.setup?.(world);
    world.tidy();
    run.keepCheckpoint();
  } catch (error) {
    throw located(error, 'in setup, at tick 0');
  }
  return run as Run as Run<Schema, State>;
}
