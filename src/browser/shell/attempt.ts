import { clamp, type InputFrame, type Run, TICKS_PER_SECOND } from '../../index.ts';
import { type Recording, standing } from '../../replay/index.ts';
import { Builder } from '../board/builder.ts';
import { drawGuides } from '../board/guides.ts';
import type { Cabinet } from '../cabinet.ts';
import { Controller } from '../devices/controller.ts';
import { bannerFor, type RaisedBanner } from '../loop/readout.ts';
import { Session } from '../loop/session.ts';
import { MOST_STARS, type RunRecord, SPEEDS } from '../store/format.ts';
import { newId } from '../store/library.ts';
import { REPLAY_STRINGS } from '../text/replay-strings.ts';
import { Chooser } from './chooser.ts';
import type { Parts } from './machine.ts';

/** The most play that closing the tab can lose. */
const SAVE_EVERY = 3 * TICKS_PER_SECOND;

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

/** A run that the player plays. It is saved as it goes. */
export class Attempt {
  /** Its replay's id. A resumed run gets a new one, so that two tabs never write to the same replay. */
  readonly id = newId();
  readonly session: Session;
  readonly controller: Controller;
  readonly chooser = new Chooser((input) => this.controller.send(input));
  readonly builder: Builder | undefined;
  banner: RaisedBanner | undefined = undefined;
  slowest: number;
  /** The date of the record that it got on being cleared. */
  wonOn: string | undefined;
  private readyLeft: number;
  private readonly firstTick: number;
  private savedTick = 0;
  private isClosed = false;
  private stars: number | undefined = undefined;

  constructor(
    private readonly cabinet: Cabinet,
    readonly opening: Opening,
    private readonly parts: Parts,
  ) {
    const { recording, ready = 0, speed = SPEEDS.max } = opening;
    const { run } = recording;
    const { world } = run;
    this.slowest = speed;
    this.readyLeft = ready;
    this.wonOn = opening.wonOn;
    this.firstTick = opening.isBranch ? world.tick : 0;
    if (ready > 0) this.banner = { text: REPLAY_STRINGS.ready, since: world.tick };
    this.controller = new Controller(parts.devices, cabinet.scheme, run);
    const builder = cabinet.board && new Builder(cabinet.board, world, parts.mixer, (input) => this.order(input));
    this.builder = builder;
    this.session = new Session(
      run,
      parts.stage,
      () => (this.isOverlaid ? this.controller.nextSent() : this.controller.next()),
      (cues) => {
        parts.mixer.afterTick(run, cues);
        builder?.hear(cues);
        this.banner = bannerFor(cabinet, world, cues) ?? this.banner;
      },
      recording,
    );
    if (builder) {
      this.session.overlay = (pen) => {
        if (!this.isClosed && !this.chooser.choice) drawGuides(pen, builder, cabinet.hint?.(world)?.tile);
      };
    }
    this.judge();
    // All that came before is written now, while the world stands still.
    this.save();
  }

  get counts(): boolean {
    return this.opening.origin === 'played' && this.cabinet.scored;
  }

  /** Whether the devices work cards or a board, and not the rules' own controls. */
  get isOverlaid(): boolean {
    return this.builder !== undefined || this.chooser.choice !== undefined;
  }

  /** How many times as fast as usual the world runs: 0 while it is held. Cards need time to be read, and to run out. */
  get pace(): number {
    const { builder } = this;
    if (!builder || this.chooser.choice) return 1;
    return builder.isHeld ? 0 : builder.pace;
  }

  advance(now: number, speed: number): void {
    const { session, pace } = this;
    const { world } = session.run;
    this.slowest = Math.min(this.slowest, speed);
    if (pace === 0) session.linger(now);
    else session.clock.advance(now, speed * pace, () => (this.readyLeft > 0 ? this.wait() : session.tick()));
    if (world.outcome !== undefined) return;
    // The win is put on record at once, so that nothing that happens in endless play can lose it.
    if (world.cleared && this.wonOn === undefined) {
      this.judge();
      this.wonOn = new Date().toISOString();
      this.putOnRecord(this.result());
      this.save();
    } else if (world.tick >= this.savedTick + SAVE_EVERY) this.save();
  }

  /** Saves what has been played since the last time, so that it can be resumed. */
  save(): void {
    if (this.session.run.world.tick > this.savedTick) this.keep(true, this.date);
  }

  /** Stops the world, and says how the run went if it is lost or won. */
  finish(): RunRecord | undefined {
    this.session.isStopped = true;
    this.judge();
    return this.result();
  }

  /** Saves it for good: it has ended, or the player has given up. */
  close(result = this.result()): void {
    if (this.isClosed) return;
    this.putOnRecord(result);
    if (this.session.run.world.tick > this.firstTick) this.keep(false, result?.date ?? this.date);
    else if (this.savedTick > 0) void this.parts.store.library.discard(this);
    this.isClosed = true;
  }

  /** A record and its replay share their date. */
  private get date(): string {
    return this.wonOn ?? new Date().toISOString();
  }

  private judge(): void {
    const { run } = this.session;
    if (standing(run.world) === 'won') this.stars ??= starsFor(this.cabinet, run);
  }

  private result(): RunRecord | undefined {
    const { game, seed, score, world } = this.session.run;
    const { difficulty, level, tick: ticks, phase } = world;
    const outcome = standing(world);
    if (outcome === null) return undefined;
    const { retries } = this.opening;
    const { stars } = this;
    const extras = { ...(level && { level }), ...(stars && { stars }), ...(retries && { retries }) };
    const { slowest: speed, date } = this;
    return { game: game.id, difficulty, seed, score, outcome, ticks, phase: phase.name, speed, date, ...extras };
  }

  private putOnRecord(result: RunRecord | undefined): void {
    if (result && this.counts && result.ticks > this.firstTick) void this.parts.store.addRecord(result);
  }

  /** While time is held, each order runs the one tick in which the rules hear of it. */
  private order(input: InputFrame): void {
    this.controller.send(input);
    if (this.pace === 0) this.session.tick();
  }

  /** One tick of the pause before play. It is given as hit-stop, so that the picture stands still too. */
  private wait(): number {
    this.readyLeft -= 2;
    this.parts.devices.settle();
    if (this.readyLeft <= 0) this.banner = undefined;
    return 1;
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
    this.parts.store.library.keep(label, recording).catch(console.error);
  }
}
