import type { Reply, Request, Take } from '../sandbox/protocol.ts';
import { Dodging } from './dodging.ts';
import { faultOf } from './faults.ts';
import { Playthrough } from './playthrough.ts';
import { compile, type Program } from './program.ts';

/**
 * Work is done in slices of this many ms, so that a newer request never waits long. Between slices the worker waits for
 * the page, which is busy just after an edit, so most pictures should fit in one.
 */
const SLICES = { picture: 80, survey: 8 };

/** Answers the page's requests, going on from earlier work wherever that leads to the same result. */
export class Answers {
  private program: Program | undefined;
  /** Pictures and the survey each have a run, so that neither sends the other back to the start. */
  private readonly runs = new Map<keyof typeof SLICES, Playthrough>();
  /** Whatever is at work, for the tick of a fault. */
  private running: { readonly tick: number } | undefined;

  constructor(private readonly onProgress: (share: number) => void) {}

  answer(request: Request): Reply {
    const { source } = request.take;
    this.running = undefined;
    try {
      if (this.program?.source !== source) {
        this.program = undefined;
        this.program = compile(source);
      }
      return this.work(this.program, request);
    } catch (thrown) {
      return { type: 'fault', fault: faultOf(thrown, this.program ?? { source }, this.nextTick()) };
    }
  }

  private nextTick(): number {
    return this.running ? this.running.tick + 1 : 0;
  }

  private work(program: Program, request: Request): Reply {
    const { type, take } = request;
    if (type === 'search') {
      const dodging = new Dodging(program, this.onProgress);
      this.running = dodging;
      return dodging.search(take, request.ticks);
    }
    if (type === 'survey') {
      const { log } = this.advance(program, type, take, request.ticks, false);
      return { type, ticks: new Float32Array(log) };
    }
    const tick = Math.ceil(request.time);
    const run = this.advance(program, type, take, tick, request.withPaths);
    return run.tick === tick ? run.picture(request.time) : { type: 'unfinished', tick: run.tick };
  }

  private advance(
    program: Program,
    type: keyof typeof SLICES,
    take: Take,
    tick: number,
    withPaths: boolean,
  ): Playthrough {
    const earlier = this.runs.get(type);
    const run = earlier?.leadsTo(take, tick, withPaths) ? earlier : new Playthrough(program, take, withPaths);
    this.runs.set(type, run);
    this.running = run;
    run.advance(take, tick, SLICES[type]);
    return run;
  }
}
