import { located } from './mistake.ts';
import type { Script, Task } from './scripts.ts';
import type { Simulation } from './simulation.ts';
import type { PhaseState, World } from './world.ts';

/** A named part of a game. Its scripts end with it, and the world is copied as it starts. */
export interface Phase<W = World> {
  name: string;
  /** It ends in the first tick after which this holds. With no `until` it ends when its script returns. */
  until?(world: W): boolean;
  /** It ends after this many ticks at the latest. */
  timeout?: number;
  /** Runs at the start of its first tick. */
  enter?(world: W): void;
  /** Runs every tick, before the actors' updates. */
  update?(world: W): void;
  /** Its choreography. */
  script?(world: W): Script;
  /** Runs as it ends, unless the game ended first. */
  exit?(world: W, ending: 'done' | 'timeout'): void;
}

/** Where a world is in its list of phases. */
export class PhaseRunner implements PhaseState {
  index = 0;
  /** The last tick before this phase. */
  after = 0;
  /** False between phases, when no script is alive. */
  begun = false;
  private script: Task | undefined = undefined;

  constructor(private readonly sim: Simulation) {}

  get name(): string {
    return this.current.name;
  }

  get age(): number {
    return this.sim.tick - this.after;
  }

  get timeLeft(): number {
    return (this.current.timeout ?? Infinity) - this.age;
  }

  private get current(): Phase {
    return this.sim.game.phases[this.index];
  }

  begin(): void {
    try {
      if (!this.begun) this.start();
    } catch (error) {
      throw located(error, `in phase "${this.name}"`);
    }
  }

  update(): void {
    try {
      this.current.update?.(this.sim);
    } catch (error) {
      throw located(error, `in phase "${this.name}"`);
    }
  }

  /** Ends the phase if its time has come. The end of the last one wins the game. */
  check(): void {
    const { sim, current } = this;
    if (sim.outcome !== undefined) return;
    try {
      const isDone = current.until ? current.until(sim) : this.script?.done;
      if (!isDone && this.timeLeft > 0) return;
      this.begun = false;
      sim.scripts.stopAll();
      current.exit?.(sim, isDone ? 'done' : 'timeout');
    } catch (error) {
      throw located(error, `in phase "${this.name}"`);
    }
    if (this.index === sim.game.phases.length - 1) sim.end('won');
    if (sim.outcome !== undefined) return;
    this.index++;
    this.after = sim.tick;
  }

  copyFrom({ index, after, begun, script }: PhaseRunner): void {
    // A script that is left has finished, or the world could not be copied.
    Object.assign(this, { index, after, begun, script });
  }

  private start(): void {
    const { sim, current } = this;
    this.begun = true;
    sim.cue('phase', undefined, this.index);
    this.script = current.script && sim.startScript(current.name, current.script(sim));
    for (const actor of sim.actors.members) sim.actors.startScript(actor);
    current.enter?.(sim);
  }
}
