import { type Actor, type Cue, lerp, type Point } from '../../index.ts';

/** The share of the gap to an actor's velocity that its drift closes in a tick. */
const DRIFT_RATE = 0.2;

/** The recent past of an actor or of the run. It only adds polish, so a look is whole without it after a seek. */
export interface Recollection {
  drift: Point;
  /** Rises after each hurt and sinks with time. Under steady fire it keeps an actor from being a white blur. */
  numbness: number;
  /** When each cue last came. */
  readonly cues: Map<string, number>;
}

function blank(): Recollection {
  return { drift: { x: 0, y: 0 }, numbness: 0, cues: new Map() };
}

export const BLANK: Readonly<Recollection> = blank();

/** What the pen's `since` and `drift` know. */
export class Memory {
  readonly run = blank();
  private actors = new Map<number, Recollection>();

  of(actor: Actor): Recollection {
    return this.actors.get(actor.id) ?? BLANK;
  }

  note(actors: readonly Actor[], cues: readonly Cue[], time: number): void {
    const before = this.actors;
    this.actors = new Map();
    for (const { id, velocity, hurtAt, world } of actors) {
      const past = before.get(id) ?? blank();
      past.drift = { x: lerp(past.drift.x, velocity.x, DRIFT_RATE), y: lerp(past.drift.y, velocity.y, DRIFT_RATE) };
      past.numbness = 0.95 * past.numbness + (hurtAt === world.tick - 1 ? 1 : 0);
      this.actors.set(id, past);
    }
    for (const { name, actorId } of cues) {
      this.run.cues.set(name, time);
      this.actors.get(actorId)?.cues.set(name, time);
    }
  }
}
