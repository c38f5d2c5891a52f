import type { Cabinet } from '../cabinet.ts';
import type { Devices } from '../devices/devices.ts';
import { startDemo } from '../loop/demo.ts';
import { type Readout, readOut } from '../loop/readout.ts';
import type { Session } from '../loop/session.ts';
import type { Mixer } from '../sound/index.ts';
import type { Stage } from '../stage/index.ts';
import type { RunRecord } from '../store/format.ts';
import type { Store } from '../store/store.ts';
import { Attempt } from './attempt.ts';
import { randomSeed, type Setup } from './setup.ts';

/** How long the picture runs on after the world has ended, in ticks. */
const AFTERMATH = 180;
/** For this long after the end, a fire button that is still being hammered does not work the results. */
const HANDS_OFF = 45;

/** What every machine of an arcade shares. */
export interface Parts {
  readonly stage: Stage;
  readonly mixer: Mixer;
  readonly store: Store;
  readonly devices: Devices;
}

export type MachineState =
  | { readonly screen: 'title' | 'playing' | 'paused' }
  | { readonly screen: 'over'; readonly record: RunRecord; readonly isBest: boolean }
  | { readonly screen: 'error'; readonly message: string; readonly tick: number; readonly seed: number };

/** One cabinet, switched on: its title, its runs and their results. */
export class Machine {
  state: MachineState = { screen: 'title' };
  /** The demo or the player's run. */
  session: Session | undefined = undefined;
  attempt: Attempt | undefined = undefined;
  readout: Readout | undefined = undefined;
  private seed = 0;
  private isStale = true;

  constructor(
    readonly cabinet: Cabinet,
    readonly setup: Setup,
    private readonly parts: Parts,
    private readonly onChange: () => void,
  ) {}

  /** The records at the chosen difficulty, best first. */
  get ranking(): readonly RunRecord[] {
    return this.parts.store.ranking(this.cabinet.rules.id, this.setup.difficulty);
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
    this.begin(randomSeed(), () => {
      this.session = startDemo(this.cabinet, this.parts.stage, this.seed);
      this.session.skipTo(this.cabinet.demoFrom);
      this.enter({ screen: 'title' });
    });
  }

  play(): void {
    const { stage, mixer, devices } = this.parts;
    this.begin(this.setup.nextSeed(), () => {
      const options = { seed: this.seed, difficulty: this.setup.difficulty };
      this.attempt = new Attempt(this.cabinet, options, stage, mixer, devices);
      this.session = this.attempt.session;
      this.readout = readOut(this.cabinet, this.session, undefined);
      this.enter({ screen: 'playing' });
      mixer.startMusic();
    });
  }

  pause(): void {
    if (this.state.screen === 'playing') this.enter({ screen: 'paused' });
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
    const { session, attempt } = this;
    const { screen } = this.state;
    if (!session || screen === 'error') return;
    this.guarded(() => {
      const isStill = screen === 'paused' || (screen === 'title' ? holdDemo : session.aftermath >= AFTERMATH);
      if (isStill) session.clock.rest();
      else this.advance(session, now);
      if (isStill && !this.isStale) return;
      this.isStale = false;
      session.draw();
      if (attempt) this.publish(readOut(this.cabinet, session, attempt.banner));
      else if (session.aftermath >= AFTERMATH) this.showTitle();
    });
  }

  private advance(session: Session, now: number): void {
    const { attempt, isHandsOff } = this;
    if (attempt && this.state.screen === 'playing') {
      attempt.advance(now, this.parts.store.settings.speed);
      const record = attempt.result();
      if (record) this.finish(record);
    } else {
      session.advance(now, 1);
      if (isHandsOff !== this.isHandsOff) this.onChange();
    }
  }

  private finish(record: RunRecord): void {
    const { scored } = this.cabinet;
    this.enter({ screen: 'over', record, isBest: scored && record.score > this.highScore });
    if (scored) void this.parts.store.addRecord(record);
  }

  private publish(readout: Readout): void {
    if (JSON.stringify(readout) === JSON.stringify(this.readout)) return;
    this.readout = readout;
    this.onChange();
  }

  private begin(seed: number, start: () => void): void {
    this.parts.mixer.stopMusic();
    this.seed = seed;
    this.session = undefined;
    this.attempt = undefined;
    this.readout = undefined;
    this.redraw();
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
    const message = error instanceof Error ? `${error.name}: ${error.message}` : String(error);
    this.enter({ screen: 'error', message, tick: this.session?.run.world.tick ?? 0, seed: this.seed });
  }
}
