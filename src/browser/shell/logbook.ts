import { clamp, type Run, SECOND } from '../../index.ts';
import { type Recording, standing } from '../../replay/index.ts';
import type { Cabinet } from '../cabinet.ts';
import { MOST_STARS, type RunRecord, SPEEDS } from '../store/format.ts';
import { newId } from '../store/library.ts';
import type { Store } from '../store/store.ts';

/** The most play that closing the tab can lose. */
const SAVE_EVERY = 3 * SECOND;

/** Stars are judged at the clear: what endless play costs does not count. */
function starsFor({ stars }: Cabinet, run: Run): number | undefined {
  if (!stars) return undefined;
  const { world } = (run.world.cleared && run.checkpoints.at(-1)?.resume()) || run;
  return clamp(Math.round(stars(world)) || 1, 1, MOST_STARS);
}

/** How a run begins. Only one that is `played` from its start counts as a record. */
export interface Opening {
  readonly origin: 'played' | 'practice' | 'taken-over';
  readonly recording: Recording;
  /** For how many ticks the world stands still first, so that the player can get ready. */
  readonly ready?: number;
  /** The slowest game speed before it was resumed. */
  readonly speed?: number;
  /** How often the player has gone back to an earlier phase. */
  readonly retries?: number;
  /** The date of its record, if it is resumed in endless play. */
  readonly wonOn?: string;
  /** It goes on from an earlier moment of a run that is kept already. */
  readonly isBranch?: boolean;
}

/** Saves a run as it goes, and puts it on record. */
export class Logbook {
  /** Its replay's id. A resumed run gets a new one, so that two tabs never write to the same replay. */
  readonly id = newId();
  readonly counts: boolean;
  slowest: number;
  private readonly run: Run;
  private readonly firstTick: number;
  /** The date of the record that it got on being cleared. */
  private wonOn: string | undefined;
  private forfeitsSeen: number;
  private savedTick = 0;
  private isClosed = false;
  private stars: number | undefined = undefined;

  constructor(
    private readonly cabinet: Cabinet,
    private readonly opening: Opening,
    private readonly store: Store,
  ) {
    this.run = opening.recording.run;
    this.counts = opening.origin === 'played' && cabinet.scored;
    this.slowest = opening.speed ?? SPEEDS.max;
    this.wonOn = opening.wonOn;
    this.firstTick = opening.isBranch ? this.run.world.tick : 0;
    this.forfeitsSeen = this.forfeits.length;
    this.judge();
    // All that came before is written now, while the world stands still.
    this.save();
  }

  /** Takes note of a frame's play at a game speed. */
  follow(speed: number): void {
    const { world } = this.run;
    this.slowest = Math.min(this.slowest, speed);
    this.judge();
    this.recordForfeits();
    if (world.outcome !== undefined) return;
    // The win is put on record at once, so that nothing that happens in endless play can lose it.
    if (world.cleared && this.wonOn === undefined) {
      this.wonOn = new Date().toISOString();
      this.putOnRecord(this.result());
      this.save();
    } else if (world.tick >= this.savedTick + SAVE_EVERY) this.save();
  }

  /** Saves what has been played since the last time, so that it can be resumed. */
  save(): void {
    if (this.run.world.tick > this.savedTick) this.keep(true, this.date);
  }

  /** Whether a result of this run beats every other run's. */
  isBest({ game, score, ...course }: RunRecord): boolean {
    const rival = this.store.ranking(game, course).find(({ date }) => date !== this.wonOn);
    return this.counts && score > (rival?.score ?? 0);
  }

  /** Saves it for good: it has ended, or the player has given up. */
  close(result = this.result()): void {
    if (this.isClosed) return;
    this.putOnRecord(result);
    if (this.run.world.tick > this.firstTick) this.keep(false, result?.date ?? this.date);
    else if (this.savedTick > 0) void this.store.library.discard(this);
    this.isClosed = true;
  }

  /** A record and its replay share their date. */
  private get date(): string {
    return this.wonOn ?? new Date().toISOString();
  }

  private judge(): void {
    const { run } = this;
    if (standing(run.world) === 'won') this.stars ??= starsFor(this.cabinet, run);
  }

  /** How it went, if it is lost or won. */
  result(): RunRecord | undefined {
    const outcome = standing(this.run.world);
    return outcome === null ? undefined : this.recordOf(outcome, this.run.score);
  }

  private get forfeits(): readonly number[] {
    return this.cabinet.forfeits?.(this.run.world) ?? [];
  }

  private recordForfeits(): void {
    const { forfeits } = this;
    while (this.forfeitsSeen < forfeits.length) this.putOnRecord(this.recordOf('lost', forfeits[this.forfeitsSeen++]));
  }

  private recordOf(outcome: RunRecord['outcome'], score: number): RunRecord {
    const { game, seed, world } = this.run;
    const { difficulty, level, tick: ticks, phase } = world;
    const {
      stars,
      slowest: speed,
      date,
      opening: { retries },
    } = this;
    const extras = { ...(level && { level }), ...(stars && { stars }), ...(retries && { retries }) };
    return { game: game.id, difficulty, seed, score, outcome, ticks, phase: phase.name, speed, date, ...extras };
  }

  private putOnRecord(result: RunRecord | undefined): void {
    if (result && this.counts && result.ticks > this.firstTick) void this.store.addRecord(result);
  }

  private keep(isOpen: boolean, date: string): void {
    const { origin, recording, retries } = this.opening;
    const { tick, phase } = recording.run.world;
    this.savedTick = tick;
    if (this.isClosed || !this.cabinet.scored) return;
    const label = {
      id: this.id,
      origin,
      date,
      phase: phase.name,
      speed: this.slowest,
      isOpen,
      ...(retries && { retries }),
    };
    this.store.library.keep(label, recording).catch(console.error);
  }
}
