import type { Script, World } from 'tamaya';
import { dodgePattern, type TracedPattern } from 'tamaya/bots';
import type { Take, Verdict } from '../sandbox/protocol.ts';
import { now } from './clock.ts';
import type { Program } from './program.ts';

/** Milliseconds between reports, which are also how the page knows that the search is alive. */
const REPORT_EVERY = 100;

/** One dodge search, which flies the pattern many times over. */
export class Dodging {
  /** The last tick that the present flight has got through. */
  tick = -1;
  private share = 0;
  private reportedAt = 0;

  constructor(
    private readonly program: Program,
    private readonly report: (share: number) => void,
  ) {}

  search({ rank, seed, from }: Take, length: number): Verdict {
    const pattern: TracedPattern = (self, setting) => {
      self.world.run((world) => this.heartbeat(world));
      return this.program.load()(self, setting);
    };
    const onProgress = (survived: number): void => {
      this.share = Math.min(1, survived / length);
      this.beat();
    };
    const { found, ticks, clearance, inputs } = dodgePattern(pattern, { rank, seed, from, ticks: length, onProgress });
    const moves = new Float64Array(inputs.flatMap(({ move }) => [move?.x ?? 0, move?.y ?? 0]));
    return { type: 'verdict', found, ticks, clearance: clearance ?? undefined, moves };
  }

  /** A heavy pattern can take seconds over one flight, so each of its ticks counts as a sign of life. */
  private *heartbeat(world: World): Script {
    while (true) {
      this.tick = world.tick - 1;
      this.beat();
      yield;
    }
  }

  private beat(): void {
    this.program.watch?.relax();
    if (now() - this.reportedAt < REPORT_EVERY) return;
    this.reportedAt = now();
    this.report(this.share);
  }
}
