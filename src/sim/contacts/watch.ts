import { hypot } from '../../math/geometry.ts';
import type { Body } from '../actors/body.ts';

const SLOWEST_PACE = 1;
const HEADROOM = 1.125;
/** Every this many ticks, the pace comes down to what the targets really did. */
const REVIEW = 512;

interface Sighting {
  actor: Body | undefined;
  x: number;
  y: number;
  reach: number;
}

/** Sleeping bullets assume that no target gains on them by more than `pace` a tick. This checks that it was so. */
export class Watch {
  pace = SLOWEST_PACE;
  /** In this tick a target appeared, or jumped, moved or grew by more than the pace: every bullet must look again. */
  surprised = true;
  private peak = 0;
  private seen = 0;
  private readonly sightings: Sighting[] = [];

  observe(actors: readonly Body[], count: number, tick: number): void {
    const { sightings } = this;
    let fastest = 0;
    let before = 0;
    this.surprised = false;
    for (let i = 0; i < count; i++) {
      const actor = actors[i];
      // Targets keep their order, so those that have gone can be skipped.
      while (before < this.seen && sightings[before].actor !== actor) before++;
      if (before === this.seen) {
        this.surprised = true;
        break;
      }
      const { x, y, reach } = sightings[before];
      const growth = Math.max(0, actor.kind.shape.reach * actor.scale - reach);
      const jump = hypot(actor.x - actor.sweptX - x, actor.y - actor.sweptY - y);
      const gain = jump + hypot(actor.sweptX, actor.sweptY) + growth;
      if (gain > fastest) fastest = gain;
    }
    for (let i = 0; i < count; i++) {
      const actor = actors[i];
      sightings[i] ??= { actor, x: 0, y: 0, reach: 0 };
      sightings[i].actor = actor;
      sightings[i].x = actor.x;
      sightings[i].y = actor.y;
      sightings[i].reach = actor.kind.shape.reach * actor.scale;
    }
    this.seen = count;
    this.adjustPace(fastest, tick);
  }

  private adjustPace(fastest: number, tick: number): void {
    this.peak = Math.max(this.peak, fastest);
    if (fastest > this.pace) {
      this.surprised = true;
      // One jump should not make every later nap short.
      this.pace = Math.min(fastest * HEADROOM, 2 * this.pace + 3);
    } else if (tick % REVIEW === 0) {
      this.pace = Math.min(this.pace, Math.max(SLOWEST_PACE, this.peak * HEADROOM));
      this.peak = 0;
    }
  }
}
