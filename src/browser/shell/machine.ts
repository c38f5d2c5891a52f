import type { Checkpoint } from '../../index.ts';
import { type Recording, record, type Timeline } from '../../replay/index.ts';
import type { Cabinet } from '../cabinet.ts';
import type { Devices } from '../devices/devices.ts';
import { startDemo } from '../loop/demo.ts';
import { type Readout, readOut } from '../loop/readout.ts';
import { AFTERMATH, type Session } from '../loop/session.ts';
import type { Fact } from '../overlays.ts';
import { BUDGET, type Errand, workOn } from '../replays/errand.ts';
import { Viewer } from '../replays/viewer.ts';
import type { Mixer } from '../sound/index.ts';
import type { Stage, StageSettings } from '../stage/index.ts';
import type { Note, RunRecord } from '../store/format.ts';
import type { Store } from '../store/store.ts';
import { Attempt } from './attempt.ts';
import type { Opening } from './logbook.ts';
import { randomSeed, type Setup } from './setup.ts';

/** For this long after the end, a fire button that is still being hammered does not work the results. */
const HANDS_OFF = 45;
/** The pause before the player gets the controls in the middle of a run, in ticks. */
const READY = { first: 90, retry: 30 };

/** What every machine of an arcade shares. */
export interface Parts {
  readonly stage: Stage;
  readonly mixer: Mixer;
  readonly store: Store;
  readonly devices: Devices;
}

export type MachineState =
  | { readonly screen: 'title' | 'playing' | 'paused' | 'watching' }
  | { readonly screen: 'preparing'; readonly errand: Errand; readonly progress: number }
  | { readonly screen: 'over'; readonly record: RunRecord; readonly isBest: boolean; readonly facts: readonly Fact[] }
  | { readonly screen: 'error'; readonly message: string; readonly tick: number; readonly seed: number };

/** One cabinet, switched on: its title, its runs and their results. */
export class Machine {
  state: MachineState = { screen: 'title' };
  /** The demo, the player's run or a replay. */
  session: Session | undefined = undefined;
  attempt: Attempt | undefined = undefined;
  readout: Readout | undefined = undefined;
  viewer: Viewer | undefined = undefined;
  /** Starts the practice or the take-over that is being played once more. */
  retry: (() => void) | undefined = undefined;
  /** What the author's code threw last. */
  fault: unknown = undefined;
  private seed = 0;
  private isStale = true;

  constructor(
    readonly cabinet: Cabinet,
    readonly setup: Setup,
    private readonly parts: Parts,
    private readonly onChange: () => void,
    /** What the stage may show has changed. */
    private readonly onRestraint: () => void,
  ) {}

  /** The records at the chosen difficulty and level, best first. */
  get ranking(): readonly RunRecord[] {
    return this.parts.store.ranking(this.cabinet.rules.id, this.setup);
  }

  get highScore(): number {
    return this.ranking[0]?.score ?? 0;
  }

  get isHandsOff(): boolean {
    return this.state.screen === 'over' && (this.session?.aftermath ?? 0) < HANDS_OFF;
  }

  /** Takes over the stage and the mixer, and starts on the title or in play. */
  switchOn(atOnce: boolean): void {
    const { rules, look, sound } = this.cabinet;
    this.guarded(() => {
      this.parts.stage.show(rules, look);
      this.parts.mixer.load(rules, sound).catch((error) => this.fail(error));
      if (atOnce) this.play();
      else this.showTitle();
    });
  }

  showTitle(): void {
    this.begin(this.cabinet.demoSeed ?? randomSeed(), () => {
      this.session = startDemo(this.cabinet, this.parts.stage, { seed: this.seed, level: this.setup.level });
      this.isStale = true;
      this.enter({ screen: 'title' });
    });
  }

  /** Starts a new run, or the same practice or take-over again. */
  play(): void {
    if (this.retry) this.retry();
    else {
      const { difficulty, level } = this.setup;
      const options = { seed: this.setup.nextSeed(), difficulty, level };
      this.begin(options.seed, () => this.attend({ origin: 'played', recording: record(this.cabinet.rules, options) }));
    }
  }

  /** Goes on with a run that was interrupted. */
  playOn(recording: Recording, { speed, retries, date }: Note): void {
    const { difficulty, level, cleared } = recording.run.world;
    this.begin(recording.run.seed, () => {
      Object.assign(this.setup, { difficulty, level });
      this.attend({
        origin: 'played',
        recording,
        speed,
        retries,
        wonOn: cleared ? date : undefined,
        ready: READY.first,
      });
    });
  }

  /** Goes back to the start of a phase of this run. It counts as it did before, but is marked. */
  rewind(checkpoint: Checkpoint): void {
    const { attempt, retry } = this;
    if (!attempt) return;
    const { origin, recording, retries = 0 } = attempt.opening;
    this.begin(this.seed, () => {
      this.retry = retry;
      const branch = { recording: recording.rewind(checkpoint), isBranch: true, retries: retries + 1 };
      this.attend({ ...branch, origin, speed: attempt.log.slowest, ready: READY.retry });
    });
  }

  /** Ends endless play, as the win that it is. */
  retire(): void {
    const { attempt } = this;
    if (attempt?.session.run.world.cleared) this.guarded(() => this.finish(attempt));
  }

  /** Lets the player work the cards or the board of the run that is being played. */
  operate(work: (attempt: Attempt) => void): void {
    const { attempt } = this;
    if (!attempt || this.state.screen !== 'playing') return;
    this.guarded(() => {
      const pace = attempt.builder?.pace;
      work(attempt);
      this.publish(attempt);
      if (attempt.builder?.pace !== pace) this.onRestraint();
    });
  }

  /** The stage spaces flashes out in ticks, which is not slow enough when those are hurried. */
  restrain(settings: StageSettings): StageSettings {
    const isHurried = (this.attempt?.builder?.pace ?? 1) > 1;
    return this.viewer?.restrain(settings) ?? { ...settings, flashes: settings.flashes && !isHurried };
  }

  /** Plays from the middle of a run, outside the records, as often as the player likes. */
  rehearse(origin: 'practice' | 'taken-over', start: () => Recording, ready = READY.first): void {
    this.begin(this.seed, () => {
      const recording = start();
      this.seed = recording.run.seed;
      this.retry = () => this.rehearse(origin, start, READY.retry);
      this.attend({ origin, recording, ready, isBranch: true });
    });
  }

  /** Shows progress while an errand is worked on. The errand moves on to another screen as it ends. */
  prepare(errand: Errand): void {
    this.begin(this.seed, () => this.enter({ screen: 'preparing', errand, progress: 0 }));
  }

  watch(timeline: Timeline): void {
    const { stage, mixer } = this.parts;
    this.begin(timeline.replay.seed, () => {
      this.viewer = new Viewer(this.cabinet, timeline, stage, mixer, this.onRestraint);
      this.session = this.viewer.session;
      this.readout = readOut(this.cabinet, this.session, undefined);
      this.enter({ screen: 'watching' });
    });
  }

  /** Gives the player the controls at the tick that is being watched. */
  takeOver(): void {
    if (!this.viewer?.canTakeOver) return;
    const { timeline, tick } = this.viewer;
    this.rehearse('taken-over', () => timeline.takeOver(tick));
  }

  pause(): void {
    if (this.state.screen !== 'playing') return;
    this.enter({ screen: 'paused' });
    this.attempt?.log.save();
  }

  resume(): void {
    if (this.state.screen === 'paused') this.enter({ screen: 'playing' });
  }

  /** Has the next frame drawn even if nothing has moved. */
  redraw(): void {
    this.isStale = true;
  }

  /** One frame of the screen, at `now` ms. With `holdDemo`, the demo behind the title stands still. */
  frame(now: number, holdDemo: boolean): void {
    const { session, attempt, viewer, state } = this;
    if (state.screen === 'error') return;
    this.guarded(() => {
      const { screen } = state;
      if (screen === 'preparing') this.work(state);
      else if (viewer) this.view(viewer, now);
      if (!session || viewer || (screen === 'title' && this.windDemo(session))) return;
      const isStill = screen === 'paused' || (screen === 'title' ? holdDemo : session.aftermath >= AFTERMATH);
      if (isStill) session.clock.rest();
      else this.advance(session, now);
      if (isStill && !this.isStale) return;
      this.isStale = false;
      if (attempt) this.publish(attempt, now);
      session.draw();
      if (!attempt && session.aftermath >= AFTERMATH) this.showTitle();
    });
  }

  /** Winds the demo on a little in each frame, behind its first picture, and returns whether it is still doing so. */
  private windDemo(session: Session): boolean {
    const { tick, outcome } = session.run.world;
    if (tick >= this.cabinet.demoFrom || outcome !== undefined) return false;
    if (this.isStale) session.draw();
    this.isStale = session.skipTo(this.cabinet.demoFrom, BUDGET);
    return !this.isStale;
  }

  private work(state: Extract<MachineState, { screen: 'preparing' }>): void {
    const progress = workOn(state.errand);
    if (progress !== undefined) this.enter({ ...state, progress });
  }

  private view(viewer: Viewer, now: number): void {
    if (!viewer.advance(now) && !this.isStale) return;
    const isUrgent = this.isStale || viewer.showsInputs;
    this.isStale = false;
    this.session = viewer.session;
    this.session.draw();
    this.readout = readOut(this.cabinet, this.session, viewer.banner);
    if (viewer.bulletin.isDue(this.readout, { figures: viewer.tick }, now) || isUrgent) this.onChange();
  }

  private attend(opening: Opening): void {
    this.attempt = new Attempt(this.cabinet, opening, this.parts);
    this.session = this.attempt.session;
    this.publish(this.attempt);
    this.enter({ screen: 'playing' });
    this.parts.mixer.startMusic();
  }

  private advance(session: Session, now: number): void {
    const { attempt, isHandsOff } = this;
    if (attempt && this.state.screen === 'playing') {
      attempt.advance(now, this.parts.store.settings.speed);
      if (session.run.world.outcome !== undefined) this.finish(attempt);
    } else {
      session.advance(now, 1);
      if (isHandsOff !== this.isHandsOff) this.onChange();
    }
  }

  private finish({ session, log }: Attempt): void {
    const record = log.result();
    if (!record) return;
    session.isStopped = true;
    const facts = this.cabinet.results?.(session.run.world) ?? [];
    this.enter({ screen: 'over', record, facts, isBest: log.isBest(record) });
    log.close(record);
  }

  private publish(attempt: Attempt, now?: number): void {
    const isDue = attempt.review(now);
    this.readout = attempt.readout;
    if (isDue) this.onChange();
  }

  private begin(seed: number, start: () => void): void {
    this.parts.mixer.stopMusic();
    this.attempt?.log.close();
    this.seed = seed;
    this.viewer = undefined;
    this.retry = undefined;
    this.session = undefined;
    this.attempt = undefined;
    this.readout = undefined;
    this.onRestraint();
    this.guarded(start);
  }

  private enter(state: MachineState): void {
    const { mixer, devices } = this.parts;
    this.state = state;
    this.session?.clock.rest();
    if (state.screen === 'playing') devices.leaveMenu();
    else if (state.screen !== 'paused') mixer.stopMusic();
    mixer.setPaused(state.screen === 'paused');
    this.onChange();
  }

  /** Everything that runs an author's code goes through here. */
  private guarded(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.fail(error);
    }
  }

  private fail(error: unknown): void {
    console.error(error);
    this.fault = error;
    this.attempt?.log.close();
    const message = error instanceof Error ? `${error.name}: ${error.message}` : String(error);
    this.enter({ screen: 'error', message, tick: this.session?.run.world.tick ?? 0, seed: this.seed });
  }
}
