import type { Cue, InputFrame, Run } from '../../index.ts';
import type { Meters } from '../cabinet.ts';
import type { DrawScene, Stage } from '../stage/index.ts';
import { Clock } from './clock.ts';

/** How long the picture runs on after the world has ended, in ticks. */
export const AFTERMATH = 180;
/** How much of each new timing goes into the meters. */
const SMOOTHING = 0.1;
/** The last ticks of a skip, which the stage gets to see so that there is smoke in the air. */
const LEAD_IN = 30;

/** One run as it is shown, whoever gives the input: the player, a bot or a replay. */
export class Session {
  readonly clock = new Clock();
  readonly meters = { tickMs: 0, drawMs: 0 } satisfies Meters;
  /** Ticks of the picture since the world ended. */
  aftermath = 0;
  /** The player has ended a run that could have gone on. */
  isStopped = false;
  overlay: DrawScene | undefined = undefined;

  constructor(
    readonly run: Run,
    private readonly stage: Stage,
    private readonly nextInput: () => InputFrame,
    private readonly onTick?: (cues: readonly Cue[]) => void,
    /** What steps the run: a recording of it, if there is one. */
    private readonly stepper: Pick<Run, 'step'> = run,
  ) {
    stage.reset();
  }

  private get isOver(): boolean {
    return this.isStopped || this.run.world.outcome !== undefined;
  }

  /** Runs the ticks that are due at `now`. */
  advance(now: number, speed: number): void {
    this.clock.advance(now, speed, () => this.tick());
  }

  /** Returns the frames of hit-stop that are wanted. */
  tick(): number {
    const { run, stage } = this;
    if (this.isOver) {
      this.aftermath++;
      stage.idleTick(run);
      return 0;
    }
    const cues: Cue[] = [];
    this.step(cues);
    const hitStop = stage.afterTick(run, cues);
    this.onTick?.(cues);
    return hitStop;
  }

  /** Lets effects play out while the world stands still. */
  linger(now: number): void {
    this.clock.advance(now, 1, () => {
      this.stage.idleTick(this.run);
      return 0;
    });
    this.clock.stop();
  }

  /** Winds on to a tick without drawing, for `ms` at most, and returns whether it has got there. */
  skipTo(tick: number, ms = Infinity): boolean {
    const until = performance.now() + ms;
    const { world } = this.run;
    while (world.tick < tick && world.outcome === undefined) {
      if (world.tick < tick - LEAD_IN) this.step();
      else this.tick();
      if (performance.now() > until) return false;
    }
    return true;
  }

  draw(): void {
    const { run } = this;
    this.stage.overlay = this.overlay;
    this.measure('drawMs', () => this.stage.draw(run, this.isOver ? 1 : this.clock.alpha));
  }

  /** The only place where a run gets its input and steps. */
  private step(cues?: Cue[]): void {
    const input = this.nextInput();
    this.measure('tickMs', () => this.stepper.step(input, cues));
  }

  private measure(meter: keyof Meters, work: () => void): void {
    const before = performance.now();
    work();
    this.meters[meter] += (performance.now() - before - this.meters[meter]) * SMOOTHING;
  }
}
