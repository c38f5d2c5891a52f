import { TICKS_PER_SECOND } from '../../index.ts';
import type { Recording } from '../../replay/index.ts';
import type { Cabinet } from '../cabinet.ts';
import { Controller } from '../devices/controller.ts';
import { bannerFor, type RaisedBanner } from '../loop/readout.ts';
import { Session } from '../loop/session.ts';
import { type RunRecord, SPEEDS } from '../store/format.ts';
import { newId } from '../store/library.ts';
import { REPLAY_STRINGS } from '../text/replay-strings.ts';
import type { Parts } from './machine.ts';

/** The most play that closing the tab can lose. */
const SAVE_EVERY = 3 * TICKS_PER_SECOND;

/** How a run begins. Only one that is `played` from its start counts as a record. */
export interface Opening {
  readonly origin: 'played' | 'practice' | 'taken-over';
  readonly recording: Recording;
  /** For how many ticks the world stands still first, so that the player can get ready. */
  readonly ready?: number;
  /** The slowest game speed before it was resumed. */
  readonly speed?: number;
}

/** A run that the player plays. It is saved as it goes. */
export class Attempt {
  /** Its replay's id. A resumed run gets a new one, so that two tabs never write to the same replay. */
  readonly id = newId();
  readonly session: Session;
  readonly controller: Controller;
  banner: RaisedBanner | undefined = undefined;
  private slowest: number;
  private readyLeft: number;
  private readonly firstTick: number;
  private savedTick = 0;
  private isClosed = false;

  constructor(
    private readonly cabinet: Cabinet,
    readonly opening: Opening,
    private readonly parts: Parts,
  ) {
    const { recording, ready = 0, speed = SPEEDS.max } = opening;
    const { run } = recording;
    this.slowest = speed;
    this.readyLeft = ready;
    this.firstTick = opening.origin === 'played' ? 0 : run.world.tick;
    if (ready > 0) this.banner = { text: REPLAY_STRINGS.ready, since: run.world.tick };
    this.controller = new Controller(parts.devices, cabinet.scheme, run);
    this.session = new Session(
      run,
      parts.stage,
      () => this.controller.next(),
      (cues) => {
        parts.mixer.afterTick(run, cues);
        this.banner = bannerFor(cabinet, run.world, cues) ?? this.banner;
      },
      recording,
    );
    // All that came before is written now, while the world stands still.
    this.save();
  }

  get counts(): boolean {
    return this.opening.origin === 'played' && this.cabinet.scored;
  }

  advance(now: number, speed: number): void {
    const { session } = this;
    this.slowest = Math.min(this.slowest, speed);
    session.clock.advance(now, speed, () => (this.readyLeft > 0 ? this.wait() : session.tick()));
    const { tick, outcome } = session.run.world;
    if (outcome === undefined && tick >= this.savedTick + SAVE_EVERY) this.save();
  }

  /** Saves what has been played since the last time, so that it can be resumed. */
  save(): void {
    if (this.session.run.world.tick > this.savedTick) this.keep(true, new Date().toISOString());
  }

  /** Saves it for good: it has ended, or the player has given up. A record and its replay share their date. */
  close(date = new Date().toISOString()): void {
    if (this.session.run.world.tick > this.firstTick) this.keep(false, date);
    else if (this.savedTick > 0) void this.parts.store.library.discard(this);
    this.isClosed = true;
  }

  /** How it went, once the world has ended. */
  result(): RunRecord | undefined {
    const { game, seed, score, world } = this.session.run;
    const { outcome, difficulty, tick: ticks, phase } = world;
    if (outcome === undefined) return undefined;
    const date = new Date().toISOString();
    return { game: game.id, difficulty, seed, score, outcome, ticks, phase: phase.name, speed: this.slowest, date };
  }

  /** One tick of the pause before play. It is given as hit-stop, so that the picture stands still too. */
  private wait(): number {
    this.readyLeft -= 2;
    this.parts.devices.settle();
    if (this.readyLeft <= 0) this.banner = undefined;
    return 1;
  }

  private keep(isOpen: boolean, date: string): void {
    const { origin, recording } = this.opening;
    const { tick, phase } = recording.run.world;
    this.savedTick = tick;
    if (this.isClosed || !this.cabinet.scored) return;
    const label = { id: this.id, origin, date, phase: phase.name, speed: this.slowest, isOpen };
    this.parts.store.library.keep(label, recording).catch(console.error);
  }
}
