import { type StartOptions, start } from '../../index.ts';
import type { Cabinet } from '../cabinet.ts';
import { Controller } from '../devices/controller.ts';
import type { Devices } from '../devices/devices.ts';
import { bannerFor, type RaisedBanner } from '../loop/readout.ts';
import { Session } from '../loop/session.ts';
import type { Mixer } from '../sound/index.ts';
import type { Stage } from '../stage/index.ts';
import { type RunRecord, SPEEDS } from '../store/format.ts';

/** A run that the player plays. */
export class Attempt {
  readonly session: Session;
  readonly controller: Controller;
  banner: RaisedBanner | undefined = undefined;
  private slowest = SPEEDS.max;

  constructor(cabinet: Cabinet, options: StartOptions, stage: Stage, mixer: Mixer, devices: Devices) {
    const run = start(cabinet.rules, options);
    this.controller = new Controller(devices, cabinet.scheme, run);
    this.session = new Session(
      run,
      stage,
      () => this.controller.next(),
      (cues) => {
        mixer.afterTick(run, cues);
        this.banner = bannerFor(cabinet, run.world, cues) ?? this.banner;
      },
    );
  }

  advance(now: number, speed: number): void {
    this.slowest = Math.min(this.slowest, speed);
    this.session.advance(now, speed);
  }

  /** How it went, once the world has ended. */
  result(): RunRecord | undefined {
    const { game, seed, score, world } = this.session.run;
    const { outcome, difficulty, tick: ticks, phase } = world;
    if (outcome === undefined) return undefined;
    const date = new Date().toISOString();
    return { game: game.id, difficulty, seed, score, outcome, ticks, phase: phase.name, speed: this.slowest, date };
  }
}
