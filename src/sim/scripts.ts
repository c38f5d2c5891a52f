import type { Actor } from './actors/actor.ts';
import type { Body } from './actors/body.ts';
import { label } from './kind.ts';
import { isCount, LIMITS, located, Mistake, mustBe, pastLimit, shown } from './mistake.ts';

/** What a script yields: a number of ticks, nothing for one tick, or a condition that is tested once a tick. */
export type Wait = number | (() => boolean) | undefined;

/** What a generator function returns. Use `yield*` to run one script inside another. */
export type Script = Generator<Wait, void, void>;

/** What a pattern is told. */
export interface PatternSetting {
  /** How hard it should be, from 0 to 1. */
  readonly rank: number;
  /** What it aims at. */
  readonly target: Actor;
}

/** A script that any actor can run, as in `boss.run(pattern, { rank, target })`. The command line takes one too. */
export type Pattern = (self: Actor, setting: PatternSetting) => Script;

/** A script that was started. */
export interface Task {
  /** It returned, was stopped, or ended with its owner or its phase. */
  readonly done: boolean;
  stop(): void;
}

export class RunningScript implements Task {
  resumeAt = 0;
  condition: (() => boolean) | undefined = undefined;
  private stopped = false;

  constructor(
    readonly name: string,
    readonly generator: Script,
    readonly owner: Body | undefined,
  ) {}

  get done(): boolean {
    return this.stopped || this.owner?.alive === false;
  }

  get place(): string {
    return `in script "${this.name}"${this.owner ? ` of ${label(this.owner.kind)}` : ''}`;
  }

  stop(): void {
    this.stopped = true;
  }

  resume(tick: number): void {
    if (this.condition?.() === false) return;
    const { done, value: wait = 1 } = this.generator.next();
    this.owner?.checkFinite();
    if (done) this.stop();
    else if (typeof wait === 'function') this.condition = () => Boolean(wait());
    else if (isCount(wait) || wait === Infinity) this.sleep(tick + wait);
    else throw badYield(wait);
  }

  private sleep(until: number): void {
    this.resumeAt = until;
    this.condition = undefined;
  }
}

function badYield(value: unknown): Mistake {
  const hint = shown(value) === 'a Generator' ? ' (use yield* to run another script)' : '';
  return new Mistake(
    `a script must yield a whole number of ticks, 1 or more, or a condition, but yielded ${shown(value)}${hint}`,
  );
}

/** The generators of one world. They are its only state that cannot be copied, so none outlives its phase. */
export class Scripts {
  running: RunningScript[] = [];

  start(name: string, generator: Script, owner?: Body): RunningScript {
    if (shown(generator) !== 'a Generator') {
      throw mustBe(`what script "${name}" returns`, 'a generator (write function*)', generator);
    }
    if (this.running.length >= LIMITS.scripts) throw pastLimit(LIMITS.scripts, 'scripts', `starting script "${name}"`);
    const script = new RunningScript(name, generator, owner);
    this.running.push(script);
    return script;
  }

  /** Runs each script that is due, oldest first, including those that are started meanwhile. */
  resume(tick: number): void {
    for (let i = 0; i < this.running.length; i++) {
      const script = this.running[i];
      try {
        if (script.resumeAt <= tick && !script.done) script.resume(tick);
      } catch (error) {
        throw located(error, script.place);
      }
    }
  }

  /** Drops those that have ended, after running their `finally` blocks, which may end others. */
  closeFinished(): void {
    while (this.running.some(isDone)) {
      const finished = this.running.filter(isDone);
      this.running = this.running.filter((script) => !script.done);
      for (const script of finished) {
        try {
          script.generator.return();
        } catch (error) {
          throw located(error, script.place);
        }
      }
    }
  }

  stopAll(): void {
    for (const script of this.running) script.stop();
    this.closeFinished();
  }
}

function isDone(script: RunningScript): boolean {
  return script.done;
}
