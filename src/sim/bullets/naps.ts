// How long a bullet can sleep: until it could first reach an edge, a target, its next step or the end of its range.
// Each question is a short loop of its own with no branch to mispredict, which is several times faster than one long one.
import { leastInt, positivePart } from '../../math/branchless.ts';
import { END_X, END_Y, REACH } from '../contacts/target-record.ts';
import type { Targets } from '../contacts/targets.ts';
import type { Simulation } from '../simulation.ts';
import { LONGEST_NAP, RowList } from './alarms.ts';
import { CURVE, DX, DY, flightAt, GAIN, SINCE, SPEED, TURN_COS, TURN_SIN, X, Y } from './flight.ts';
import type { BulletStore } from './store.ts';

/** How a steered bullet may stray from a straight line is bounded over this many ticks. */
const STEERED_NAP = 32;
/** Pixels, and pixels a tick, given away to stay clear of rounding and of dividing by zero. */
const SLACK = 1e-3;
/** Rows are planned this many at a time, so that what one loop has fetched is still in the cache for the next. */
const BATCH = 256;

/** How far from the centre of a target with this reach a bullet may touch it. */
export function reachOf({ kind, largestScale }: BulletStore, targetReach: number, margin: number): number {
  return targetReach + kind.shape.reach * largestScale + margin + 2 * SLACK;
}

/** The whole ticks that it takes to close a gap, up to a million. */
function ticksToClose(gap: number, closing: number): number {
  return (gap / (closing + 1e-6 * gap + 1e-300)) | 0;
}

/** The whole ticks before something can reach either of two opposite edges; 0 if it is past one. */
function ticksToEdge(velocity: number, stray: number, toLow: number, toHigh: number): number {
  const low = positivePart(toLow);
  const high = positivePart(toHigh);
  // Adding the shares of both ways that a tick covers errs early, and needs one division.
  return ticksToClose(low * high, positivePart(stray - velocity) * high + positivePart(stray + velocity) * low);
}

/** Plans the naps of the rows whose alarms have rung. One serves all stores of a world, in turn. */
export class NapPlanner {
  private readonly due = new RowList();
  /** For each row of a batch: its place as the tick begins, its velocity, and the most by which that may be off. */
  private readonly x = new Float64Array(BATCH);
  private readonly y = new Float64Array(BATCH);
  private readonly vx = new Float64Array(BATCH);
  private readonly vy = new Float64Array(BATCH);
  private readonly stray = new Float64Array(BATCH);
  /** How many ticks it surely stays clear of its end, and of targets. */
  private readonly edgeNap = new Int32Array(BATCH);
  private readonly targetNap = new Int32Array(BATCH);
  private size = 0;

  constructor(
    private readonly sim: Simulation,
    private readonly near: RowList,
  ) {}

  /** Sets new alarms for the rows that are due, and lists those that must stay up in `near` and as restless. */
  plan(store: BulletStore, targets: Targets, margin: number): void {
    const { alarms, count, uses } = store;
    const { near, due } = this;
    alarms.ring(this.sim.tick, count, due);
    near.reserve(due.count);
    alarms.restless.reserve(due.count);
    near.count = alarms.restless.count = 0;
    for (let first = 0; first < due.count; first += BATCH) {
      this.size = Math.min(BATCH, due.count - first);
      this.fetch(store, first);
      if (store.steered) this.boundStraying(store, first);
      this.planEdges(store);
      for (let target = 0; target < targets.count; target++) this.planTarget(store, targets, target, margin);
      if (uses.timers) this.planTimers(store, first);
      if (uses.range) this.planLanding(store, first);
      this.tuckIn(store, first);
    }
  }

  private fetch({ flight, steered }: BulletStore, first: number): void {
    const { x, y, vx, vy, size } = this;
    const { rows } = this.due;
    const start = this.sim.tick - 1;
    for (let i = 0; i < size; i++) {
      const at = flightAt(rows[first + i]);
      const elapsed = start - flight[at + SINCE];
      const velocityX = flight[at + DX] * flight[at + SPEED];
      const velocityY = flight[at + DY] * flight[at + SPEED];
      x[i] = flight[at + X] + velocityX * elapsed;
      y[i] = flight[at + Y] + velocityY * elapsed;
      vx[i] = velocityX;
      vy[i] = velocityY;
    }
    const { stray, targetNap } = this;
    const longest = steered ? STEERED_NAP : LONGEST_NAP;
    for (let i = 0; i < size; i++) {
      stray[i] = SLACK;
      targetNap[i] = longest;
    }
  }

  /** A velocity that changes by c a tick is off by at most c·n/2 on average over n ticks. */
  private boundStraying(store: BulletStore, first: number): void {
    const { flight, curve, uses } = store;
    const { stray, size } = this;
    const { rows } = this.due;
    let pull = 0;
    for (const step of store.kind.program) {
      if (step.op === 'gravity') pull = Math.max(pull, Math.abs(step.x) + Math.abs(step.y));
    }
    // Homing may turn right round, and a top speed may take away again all that was gained.
    const freeTurn = uses.homing ? 4 / STEERED_NAP : 0;
    const weight = uses.gravity ? 2 : 1;
    for (let i = 0; i < size; i++) {
      const row = rows[first + i];
      const at = row * CURVE;
      const gain = uses.curving ? Math.abs(curve[at + GAIN]) + pull : pull;
      const turn = uses.curving ? Math.abs(curve[at + TURN_SIN]) + 1 - curve[at + TURN_COS] + freeTurn : freeTurn;
      const topSpeed = Math.abs(flight[flightAt(row) + SPEED]) + gain * STEERED_NAP;
      stray[i] += (weight * gain + turn * topSpeed) * (STEERED_NAP / 2);
    }
  }

  private planEdges(store: BulletStore): void {
    const { x, y, vx, vy, stray, edgeNap, size, sim } = this;
    const leeway = (store.uses.bouncing ? -store.kind.shape.radius * store.largestScale : store.margin) - SLACK;
    const right = sim.width + leeway;
    const bottom = sim.height + leeway;
    for (let i = 0; i < size; i++) {
      const across = ticksToEdge(vx[i], stray[i], x[i] + leeway, right - x[i]);
      const down = ticksToEdge(vy[i], stray[i], y[i] + leeway, bottom - y[i]);
      edgeNap[i] = leastInt(across, down);
    }
  }

  private planTarget(store: BulletStore, targets: Targets, target: number, margin: number): void {
    const { x, y, vx, vy, stray, targetNap, size } = this;
    const { pace } = targets.watch;
    const targetX = targets.get(target, END_X);
    const targetY = targets.get(target, END_Y);
    const reach = reachOf(store, targets.get(target, REACH), margin);
    for (let i = 0; i < size; i++) {
      const awayX = x[i] - targetX;
      const awayY = y[i] - targetY;
      const distance = Math.sqrt(awayX * awayX + awayY * awayY) + SLACK;
      // Distance from a point along a line is convex, so it never shrinks faster than it does now.
      const closing = positivePart((pace + stray[i]) * distance - vx[i] * awayX - vy[i] * awayY);
      const gap = positivePart(distance - reach) * distance;
      targetNap[i] = leastInt(targetNap[i], ticksToClose(gap, closing));
    }
  }

  private planTimers({ due, expires }: BulletStore, first: number): void {
    const { edgeNap, size } = this;
    const { rows } = this.due;
    const { tick } = this.sim;
    for (let i = 0; i < size; i++) {
      const row = rows[first + i];
      edgeNap[i] = leastInt(edgeNap[i], Math.max(0, leastInt(due[row], expires[row]) - tick));
    }
  }

  private planLanding(store: BulletStore, first: number): void {
    const { stray, edgeNap, size } = this;
    for (let i = 0; i < size; i++) {
      const row = this.due.rows[first + i];
      const left = store.range[row] - Math.abs(store.travelled(row, this.sim.tick - 1)) - SLACK;
      const ticks = left / (Math.abs(store.get(row, SPEED)) + stray[i]);
      if (ticks < edgeNap[i]) edgeNap[i] = Math.max(0, ticks);
    }
  }

  private tuckIn({ alarms, uses }: BulletStore, first: number): void {
    const { edgeNap, targetNap, size, near } = this;
    const { restless, ticks } = alarms;
    const { rows } = this.due;
    const { tick } = this.sim;
    const meetsWalls = +uses.bouncing;
    let nearCount = near.count;
    let restlessCount = restless.count;
    for (let i = 0; i < size; i++) {
      const row = rows[first + i];
      const mayEnd = +(edgeNap[i] === 0);
      const nap = leastInt(edgeNap[i], targetNap[i]);
      ticks[row] = tick + nap + +(nap === 0);
      restless.rows[restlessCount] = near.rows[nearCount] = row;
      restlessCount += mayEnd;
      nearCount += +(targetNap[i] === 0) | (mayEnd & meetsWalls);
    }
    near.count = nearCount;
    restless.count = restlessCount;
  }
}
