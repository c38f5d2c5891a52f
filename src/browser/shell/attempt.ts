import type { InputFrame } from '../../index.ts';
import { Builder } from '../board/builder.ts';
import { drawGuides } from '../board/guides.ts';
import type { Cabinet } from '../cabinet.ts';
import { Controller } from '../devices/controller.ts';
import { Bulletin } from '../loop/bulletin.ts';
import { bannerFor, type RaisedBanner, type Readout, readOut } from '../loop/readout.ts';
import { Session } from '../loop/session.ts';
import { REPLAY_STRINGS } from '../text/replay-strings.ts';
import { Chooser } from './chooser.ts';
import { Logbook, type Opening } from './logbook.ts';
import type { Parts } from './machine.ts';

/** A run that the player plays: through the rules' own controls, cards or a board. */
export class Attempt {
  readonly log: Logbook;
  readonly session: Session;
  readonly controller: Controller;
  readonly chooser = new Chooser((input) => this.controller.send(input));
  readonly builder: Builder | undefined;
  readout: Readout | undefined = undefined;
  private banner: RaisedBanner | undefined = undefined;
  private readyLeft: number;
  private readonly bulletin = new Bulletin();

  constructor(
    private readonly cabinet: Cabinet,
    readonly opening: Opening,
    private readonly parts: Parts,
  ) {
    const { recording, ready = 0 } = opening;
    const { run } = recording;
    const { world } = run;
    this.readyLeft = ready;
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
        if (!this.session.isStopped && !this.chooser.choice) drawGuides(pen, builder, cabinet.hint?.(world)?.tile);
      };
    }
    this.log = new Logbook(cabinet, opening, parts.store);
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
    if (pace === 0) session.linger(now);
    else session.clock.advance(now, speed * pace, () => (this.readyLeft > 0 ? this.wait() : session.tick()));
    this.log.follow(speed);
  }

  /** Brings all that the page shows of the run up to date, and returns whether the page should be drawn again. */
  review(now?: number): boolean {
    const { session, chooser, builder } = this;
    this.readout = readOut(this.cabinet, session, builder?.isHeld ? undefined : this.banner);
    chooser.follow(this.readout.choice, session.run.world.tick);
    builder?.review(now);
    const board = builder && [builder.intent, builder.view, builder.refusal, builder.pace, builder.isHeld];
    return this.bulletin.isDue(this.readout, { news: [chooser.index, chooser.isReady, board] }, now);
  }

  /** While time is held, each order runs the one tick in which the rules hear of it. */
  private order(input: InputFrame): void {
    this.controller.send(input);
    this.bulletin.hurry();
    if (this.pace === 0) this.session.tick();
  }

  /** One tick of the pause before play. It is given as hit-stop, so that the picture stands still too. */
  private wait(): number {
    this.readyLeft -= 2;
    this.parts.devices.settle();
    if (this.readyLeft <= 0) this.banner = undefined;
    return 1;
  }
}
