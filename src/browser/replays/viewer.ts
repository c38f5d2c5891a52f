import { clamp } from '../../index.ts';
import type { Timeline } from '../../replay/index.ts';
import type { Cabinet } from '../cabinet.ts';
import { Bulletin } from '../loop/bulletin.ts';
import { bannerFor, type RaisedBanner } from '../loop/readout.ts';
import { AFTERMATH, Session } from '../loop/session.ts';
import type { Mixer } from '../sound/index.ts';
import type { Stage, StageSettings } from '../stage/index.ts';

export const VIEWING_SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];
/** Any faster, and effects would only be noise. */
const FASTEST_HEARD = 2;
/** Playing waits this many ms after a seek: it does not fight a drag, and seeks cannot repeat a flash quickly. */
const SETTLE = 350;

/** A replay as it is being watched. */
export class Viewer {
  readonly bulletin = new Bulletin();
  session: Session;
  banner: RaisedBanner | undefined = undefined;
  isPlaying = true;
  speed = 1;
  showsInputs = false;
  /** Until it is chosen here, as in the options. */
  showsHitboxes: boolean | undefined = undefined;
  /** Seeking waits for the next frame, since a drag asks for many more ticks than can be drawn. */
  private wanted: number | undefined = undefined;
  private stillUntil = 0;
  private hasMusic = false;

  constructor(
    private readonly cabinet: Cabinet,
    readonly timeline: Timeline,
    private readonly stage: Stage,
    private readonly mixer: Mixer,
    private readonly onChange: () => void,
  ) {
    this.session = this.sessionAt(0);
  }

  get tick(): number {
    return this.wanted ?? this.session.run.world.tick;
  }

  get isAtEnd(): boolean {
    return this.tick === this.timeline.replay.ticks;
  }

  /** A run that has ended cannot be played on. */
  get canTakeOver(): boolean {
    return !this.isAtEnd || !this.timeline.hasEnded;
  }

  /** The stage spaces flashes out in ticks, which is only slow enough at normal speed or below. */
  restrain(settings: StageSettings): StageSettings {
    const isCalm = this.isPlaying && this.speed <= 1;
    const { flashes, shake, hitboxes } = settings;
    return {
      ...settings,
      flashes: flashes && isCalm,
      shake: shake && isCalm,
      hitboxes: this.showsHitboxes ?? hitboxes,
    };
  }

  set(choice: Partial<Pick<Viewer, 'isPlaying' | 'speed' | 'showsInputs' | 'showsHitboxes'>>): void {
    if (choice.isPlaying && this.isAtEnd) this.wanted = 0;
    Object.assign(this, choice);
    this.mixer.setPaused(!this.isPlaying || this.speed > FASTEST_HEARD);
    this.onChange();
  }

  seek(tick: number): void {
    this.wanted = clamp(tick, 0, this.timeline.replay.ticks);
    this.onChange();
  }

  step(by: 1 | -1): void {
    this.set({ isPlaying: false });
    this.seek(this.tick + by);
  }

  /** Moves on to `now`, in ms, and says whether the picture has changed. */
  advance(now: number): boolean {
    const { wanted, session } = this;
    if (wanted !== undefined) {
      this.wanted = undefined;
      this.stillUntil = now + SETTLE;
      if (wanted === session.run.world.tick + 1) session.tick();
      else this.session = this.sessionAt(wanted);
    }
    if (!this.isPlaying || now < this.stillUntil) {
      this.session.clock.hold();
      return wanted !== undefined;
    }
    if (!this.hasMusic && !this.isAtEnd) this.mixer.startMusic();
    const isOver = (): boolean => this.isAtEnd && (this.canTakeOver || session.aftermath >= AFTERMATH);
    session.clock.advance(now, this.speed, () => (isOver() ? 0 : session.tick()));
    this.hasMusic = !this.isAtEnd;
    if (isOver()) {
      session.clock.hold();
      this.set({ isPlaying: false });
    }
    return true;
  }

  private sessionAt(tick: number): Session {
    const { timeline, cabinet } = this;
    const run = timeline.runAt(tick);
    this.banner = undefined;
    return new Session(
      run,
      this.stage,
      () => timeline.inputAt(run.world.tick + 1),
      (cues) => {
        if (this.isPlaying && this.speed <= FASTEST_HEARD) this.mixer.afterTick(run, cues);
        this.banner = bannerFor(cabinet, run.world, cues) ?? this.banner;
      },
    );
  }
}
