import {
  type Checkpoint,
  type Cue,
  type Game,
  type InputFrame,
  type InputOf,
  type Run,
  SECOND,
  type StartOptions,
  start,
} from '../index.ts';
import { REPLAY_LIMITS, type Replay, shortHash, standing } from './replay.ts';
import { cutAfter, emptyTracks, type GrowingTrack, note } from './tracks.ts';

/** A run that is being recorded. Step it through this, and not through `run`. */
export class Recording<G extends Game = Game> {
  /** The result at the last full second, for when the run cannot be asked: it has failed, or is past the limit. */
  private lastGood: Pick<Replay, 'ticks' | 'score' | 'outcome' | 'hash'>;
  private isCut = false;

  /** Use `record`, or a timeline's `takeOver`. */
  constructor(
    readonly run: Run<G['input'], G['state']>,
    private readonly tracks: readonly GrowingTrack[],
    private readonly hashes: number[],
    /** It continues a run from before that run's end. */
    readonly assisted: boolean,
  ) {
    this.lastGood = this.result();
  }

  /** Runs one tick, like `run.step`, and notes its input. */
  step(input: InputOf<G> = {}, cues?: Cue[]): void {
    const { run } = this;
    const { world } = run;
    const before = world.tick;
    try {
      run.step(input, cues);
      if (world.tick === before || this.isCut) return;
      for (const track of this.tracks) note(track, world.tick, input as InputFrame, world.input);
      if (world.tick % SECOND !== 0) return;
      this.lastGood = this.result();
      this.hashes.push(shortHash(this.lastGood.hash));
      this.isCut = world.tick === REPLAY_LIMITS.ticks;
    } catch (error) {
      // Input that was refused has changed nothing.
      this.isCut ||= world.tick > before;
      throw error;
    }
  }

  /**
   * The run so far, or its first six hours. After an exception in the rules it ends at the last full second. With
   * `afterSeconds` it is only a piece, for `joinPieces`, and costs no more in a long run than in a short one.
   */
  replay(version = '', afterSeconds = 0): Replay {
    const { run, assisted } = this;
    const result = this.isCut ? this.lastGood : this.result();
    const from = afterSeconds * SECOND;
    const tracks = this.tracks.map((track) => cutAfter(track, result.ticks, from));
    const begin = { game: run.game.id, seed: run.seed, difficulty: run.world.difficulty, level: run.world.level };
    const hashes = this.hashes.slice(afterSeconds);
    return { ...begin, ...result, ticks: result.ticks - from, version, assisted, tracks, hashes };
  }

  /** An independent, assisted recording that goes on from here. Like `run.copy`, it needs no script to be alive. */
  fork(): Recording<G> {
    return this.branch(this.run.copy());
  }

  /** An independent, assisted recording that goes on from one of the run's checkpoints. Nothing is simulated. */
  rewind(checkpoint: Checkpoint<G['input'], G['state']>): Recording<G> {
    return this.branch(checkpoint.resume());
  }

  private branch(run: Run<G['input'], G['state']>): Recording<G> {
    const { tick } = run.world;
    const tracks = this.tracks.map((track) => cutAfter(track, tick));
    return new Recording<G>(run, tracks, this.hashes.slice(0, Math.floor(tick / SECOND)), true);
  }

  private result(): Pick<Replay, 'ticks' | 'score' | 'outcome' | 'hash'> {
    const { run } = this;
    return { ticks: run.world.tick, score: run.score, outcome: standing(run.world), hash: run.hash() };
  }
}

/** Starts a game, like `start`, and records it. */
export function record<G extends Game>(game: G, options?: StartOptions): Recording<G> {
  return new Recording<G>(start(game, options), emptyTracks(game.input), [], false);
}
