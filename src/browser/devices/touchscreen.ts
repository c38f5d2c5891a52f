import type { Point } from '../../index.ts';

/** A finger as one tick sees it, in the field's pixels. */
export interface Finger {
  readonly start: Point;
  readonly place: Point;
  /** Where the tick before saw it. */
  readonly previous: Point;
  /** False in the last tick that sees it. */
  readonly down: boolean;
}

interface Trace {
  start: Point;
  place: Point;
  seenAt: Point | undefined;
  lifted: boolean;
}

/** Fingers. However brief a touch is, one tick sees it land and a later one sees it lift. */
export class Touchscreen {
  private readonly traces = new Map<number, Trace>();

  land(id: number, place: Point): void {
    this.traces.set(id, { start: place, place, seenAt: undefined, lifted: false });
  }

  move(id: number, place: Point): void {
    const trace = this.traces.get(id);
    if (trace) trace.place = place;
  }

  lift(id: number): void {
    const trace = this.traces.get(id);
    if (trace) trace.lifted = true;
  }

  liftAll(): void {
    this.traces.clear();
  }

  /** The fingers for one tick. */
  take(): Finger[] {
    return [...this.traces].map(([id, trace]) => {
      const { start, seenAt } = trace;
      const down = !seenAt || !trace.lifted;
      trace.seenAt = seenAt ? trace.place : start;
      if (!down) this.traces.delete(id);
      return { start, place: trace.seenAt, previous: seenAt ?? start, down };
    });
  }
}
