import { type Cue, type Game, type InputOf, type Run, SECOND, start } from '../index.ts';
import { Recording } from './recording.ts';
import { clockTime, type Replay, shortHash, standing } from './replay.ts';
import { cutAfter, emptyTracks, inputAt, outlines } from './tracks.ts';

/** Where no script is alive, the world is copied this often, so that a seek has little to simulate. */
const COPY_EVERY = 10 * SECOND;

/** A moment worth showing on a timeline. A death is a loss, the player's actor going, or the state's `lives` falling. */
export type Mark = { type: 'phase'; tick: number; name: string } | { type: 'death'; tick: number };

/** Whether a run that follows a replay's inputs has the recorded hash, where one was recorded for its tick. */
export function agrees(run: Run, { hashes, ticks, hash }: Replay): boolean {
  const { tick } = run.world;
  const isSecond = tick > 0 && tick % SECOND === 0;
  if (isSecond && shortHash(run.hash()) !== hashes[tick / SECOND - 1]) return false;
  return tick === ticks ? run.hash() === hash : run.world.outcome === undefined;
}

function misfit(game: Game, replay: Replay): string | undefined {
  if (game.id !== replay.game) return `it is a replay of "${replay.game}", not of "${game.id}"`;
  if (!(game.difficulties.length > 0 ? game.difficulties : ['normal']).includes(replay.difficulty)) {
    return `the game has no difficulty "${replay.difficulty}"`;
  }
  if (!(game.levels.length > 0 ? game.levels : ['']).includes(replay.level)) {
    return `the game has no level "${replay.level}"`;
  }
  const [own, recorded] = [emptyTracks(game.input), replay.tracks].map((tracks) => JSON.stringify(outlines(tracks)));
  return own === recorded ? undefined : 'it was recorded with other controls than the game has';
}

/**
 * A replay under today's rules, at any tick. Loading plays it through once, checking its hashes and keeping copies of
 * the world; a seek starts from the nearest copy. An exception in the rules passes through.
 */
export class Timeline<G extends Game = Game> {
  /** In order, as far as it has loaded. */
  readonly marks: Mark[] = [];
  /** Why these rules do not reproduce the replay, once loading has found that they do not. */
  problem: string | undefined;
  private readonly copies: Run[] = [];
  private scout: Run | undefined;
  private shown: Run | undefined;
  private lives = 0;

  constructor(
    game: G,
    readonly replay: Replay,
  ) {
    this.problem = misfit(game, replay);
    if (this.problem !== undefined) return;
    this.scout = start(game, replay);
    this.survey(this.scout);
  }

  /** The last tick that can be sought so far. */
  get loaded(): number {
    return this.scout?.world.tick ?? 0;
  }

  /** Whether the world had ended at the last tick that is loaded. A win in endless play may not have. */
  get hasEnded(): boolean {
    return this.scout?.world.outcome !== undefined;
  }

  /** The ticks at which it holds a copy of the world. */
  get copyTicks(): number[] {
    return this.copies.map(({ world }) => world.tick);
  }

  /** Loads up to `ticks` more, and returns true when it has reached the end or found a `problem`. */
  load(ticks = Infinity): boolean {
    const { scout, replay } = this;
    const end = Math.min(replay.ticks, this.loaded + ticks);
    while (scout && this.problem === undefined && scout.world.tick < end) {
      this.step(scout);
      this.survey(scout);
    }
    return this.problem !== undefined || this.loaded === replay.ticks;
  }

  /** The input with which a tick was run. */
  inputAt(tick: number): InputOf<G> {
    return inputAt(this.replay.tracks, tick) as InputOf<G>;
  }

  /**
   * The run after `tick` ticks, to look at until the next seek. `cues` gets those of that last tick, so seeking to
   * each tick in turn is playing.
   */
  seek(tick: number, cues?: Cue[]): Run<G['input'], G['state']> {
    const goal = this.reachable(tick);
    const copy = this.copyBefore(cues ? goal - 1 : goal);
    const at = this.shown?.world.tick ?? -1;
    if (!this.shown || at > goal || at < copy.world.tick) this.shown = copy.copy();
    return this.advance(this.shown, goal, cues);
  }

  /** A new run after `tick` ticks, which nothing else uses. */
  runAt(tick: number): Run<G['input'], G['state']> {
    const goal = this.reachable(tick);
    return this.advance(this.copyBefore(goal).copy(), goal);
  }

  /** Plays on from a tick, recording. From the replay's last tick this is resuming, and still counts as a record. */
  takeOver(tick: number): Recording<G> {
    const { tracks, hashes, ticks, assisted } = this.replay;
    const run = this.runAt(tick);
    const from = run.world.tick;
    const hashesSoFar = Array.from(hashes).slice(0, Math.floor(from / SECOND));
    return new Recording<G>(
      run,
      tracks.map((track) => cutAfter(track, from)),
      hashesSoFar,
      assisted || from < ticks,
    );
  }

  private reachable(tick: number): number {
    const goal = Math.max(0, Math.min(this.replay.ticks, Math.floor(tick) || 0));
    this.load(goal - this.loaded);
    if (this.problem === undefined) return goal;
    throw new Error(`the replay cannot be played: ${this.problem}`);
  }

  private copyBefore(tick: number): Run {
    return this.copies.findLast(({ world }) => world.tick <= tick) ?? this.copies[0];
  }

  private step(run: Run, cues?: Cue[]): void {
    run.step(inputAt(this.replay.tracks, run.world.tick + 1), cues);
  }

  private advance(run: Run, goal: number, cues?: Cue[]): Run<G['input'], G['state']> {
    while (run.world.tick < goal && run.world.outcome === undefined)
      this.step(run, run.world.tick === goal - 1 ? cues : undefined);
    return run as Run<G['input'], G['state']>;
  }

  private survey(run: Run): void {
    const { replay, copies, marks } = this;
    const { tick, phase, outcome, state } = run.world;
    const isNewPhase = phase.age === 0 && outcome === undefined;
    if (isNewPhase) marks.push({ type: 'phase', tick, name: phase.name });
    if (tick === 0 || isNewPhase || (tick >= copies[copies.length - 1].world.tick + COPY_EVERY && run.canCopy))
      copies.push(run.copy());

    const lives = (Number((state as { lives?: unknown }).lives) || 0) + (run.world.player ? 1 : 0);
    if (lives < this.lives || outcome === 'lost') marks.push({ type: 'death', tick });
    this.lives = lives;

    if (!agrees(run, replay)) {
      this.problem = `it first differs in second ${Math.ceil(tick / SECOND)} (${clockTime(tick)})`;
    } else if (tick === replay.ticks && (run.score !== replay.score || standing(run.world) !== replay.outcome)) {
      const result = (score: number, end: string | null): string => `${end ?? 'unfinished'} with a score of ${score}`;
      this.problem = `it claims to be ${result(replay.score, replay.outcome)}, but is ${result(run.score, standing(run.world))}`;
    }
  }
}
