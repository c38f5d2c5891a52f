import type { Swing } from '../../math/swing.ts';
import { RowList } from '../bullets/alarms.ts';
import { swingOf, warnsUntil } from '../bullets/beam.ts';
import { ACROSS, UPRIGHT, wallTime } from '../bullets/bounce.ts';
import { DEAD, flightAt, ID, SINCE } from '../bullets/flight.ts';
import type { BulletStore } from '../bullets/store.ts';
import { NO_FLOATS } from '../empty.ts';
import type { Simulation } from '../simulation.ts';
import { noFlights } from './grid.ts';
import { NO_PAIRS } from './pairs.ts';
import { NO_RULE, type Plan, pairKey } from './plan.ts';
import type { ImpactQueue } from './queue.ts';
import { TARGET_ID } from './target-record.ts';
import type { Targets } from './targets.ts';

/** The rule of a queue entry that is a bounce; its target is the axis. */
export const WALL = -1;
/** With more pairs than this for each bullet, the targets are a crowd. */
const CROWD = 3;

/** Finds what one store's bullets would meet in this tick if they kept their courses, and queues it. */
export class ImpactFinder {
  private readonly flights = noFlights();
  private readonly oneRow = new Int32Array(1);
  /** When each of the grid's pairs meets under each of the plan's rules; above 1 if never. */
  private times: Float64Array = NO_FLOATS;
  private pairCount = 0;
  /** This only chooses the quicker of two ways to the same queue. */
  private isCrowded = false;
  private readonly clear = new RowList();

  constructor(
    private readonly sim: Simulation,
    private readonly queue: ImpactQueue,
    private readonly store: BulletStore,
    private readonly plan: Plan,
    private readonly targets: Targets,
  ) {
    this.flights.reach = store.kind.shape.reach;
  }

  /** Queues the first impact of each of some rows. Most bullets end there, so the rest can wait. */
  queueFirsts(rows: Int32Array, count: number): void {
    const { clear } = this;
    const wasCrowded = this.isCrowded && !this.store.uses.bouncing;
    if (wasCrowded) this.queueOverlaps(rows, count);
    const left = wasCrowded ? clear.count : count;
    const pairs = this.queueSwept(wasCrowded ? clear.rows : rows, left);
    this.isCrowded = pairs > CROWD * left;
  }

  queueFirst(row: number): void {
    this.oneRow[0] = row;
    this.queueSwept(this.oneRow, 1);
  }

  /** Queues the impacts that follow a bullet's first, which is the queue's entry `first`, up to a bounce. */
  queueRest(first: number): void {
    const { queue, plan, targets } = this;
    const row = (this.oneRow[0] = queue.mover[first]);
    this.sweep(this.oneRow, 0, 1, 1);
    const rest: { time: number; key: number; target: number; rule: number }[] = [];
    for (let slot = 0; slot < this.pairCount * plan.mostRules; slot++) {
      const target = targets.grid.pairs[2 * Math.floor(slot / plan.mostRules) + 1];
      const rule = this.ruleFor(row, target, slot % plan.mostRules);
      const isFirst = target === queue.target[first] && rule === queue.rule[first];
      if (this.times[slot] <= 1 && rule !== NO_RULE && !isFirst)
        rest.push({ time: this.times[slot], key: this.keyOf(target, rule), target, rule });
    }
    const wall = this.firstWall(row);
    for (const { time, target, rule } of rest.sort((a, b) => a.time - b.time || a.key - b.key)) {
      if (wall === undefined || time <= wall.time) queue.add(time, this.store.index, row, target, rule, false);
    }
    if (wall) queue.add(wall.time, this.store.index, row, wall.axis, WALL, false);
  }

  keyOf(target: number, rule: number): number {
    return pairKey(this.targets.get(target, TARGET_ID), rule, this.sim.game.touches);
  }

  /** In a crowd most bullets start inside a target, which is cheaper to find. Those that do not are left in `clear`. */
  private queueOverlaps(rows: Int32Array, count: number): void {
    const { clear, queue } = this;
    clear.reserve(count);
    clear.count = 0;
    for (let next = 0; next < count; ) {
      let visited = next;
      next = this.sweep(rows, next, count, 0);
      for (let pair = 0; visited < next; visited++) {
        const queued = queue.count;
        pair = this.queueEarliest(rows[visited], pair, 0);
        clear.rows[clear.count] = rows[visited];
        clear.count += +(queue.count === queued);
      }
    }
  }

  /** Returns how many pairs it tried. */
  private queueSwept(rows: Int32Array, count: number): number {
    const { bouncing } = this.store.uses;
    let tried = 0;
    for (let next = 0; next < count; tried += this.pairCount) {
      let visited = next;
      next = this.sweep(rows, next, count, 1);
      const { pairs } = this.targets.grid;
      // Only rows with pairs have impacts, unless they can bounce.
      if (bouncing) for (let pair = 0; visited < next; visited++) pair = this.queueEarliest(rows[visited], pair, 1);
      else for (let pair = 0; pair < this.pairCount; ) pair = this.queueEarliest(pairs[2 * pair], pair, 1);
    }
    return tried;
  }

  /** Fills `times` for as many of some rows as the grid has room for, and returns how far it came. */
  private sweep(rows: Int32Array, first: number, end: number, span: number): number {
    const { flights, targets, plan } = this;
    this.pairCount = 0;
    if (targets.count === 0) return end;
    flights.flight = this.store.flight;
    flights.rows = rows;
    flights.span = span;
    flights.margin = plan.margin + this.store.widestSwing;
    flights.start = this.sim.tick - 1;
    const next = targets.grid.gather(flights, first, end);
    this.pairCount = targets.grid.pairCount;
    const { flight, kind, uses } = this.store;
    this.times = uses.beaming ? targets.sweepBeams(plan, this.litSwing) : targets.sweep(flight, kind.shape, plan);
    return next;
  }

  private readonly litSwing = (row: number): Swing | undefined =>
    warnsUntil(this.store, row) < this.sim.tick ? swingOf(this.store, row) : undefined;

  /** The nth rule between a bullet and a target, unless there is none or they have met under it already. */
  private ruleFor(row: number, target: number, nth: number): number {
    const rule = this.plan.rules[nth][this.targets.kindIndex[target]];
    const met = this.store.met(row);
    return met !== NO_PAIRS && rule !== NO_RULE && this.sim.pairs.has(met, this.keyOf(target, rule)) ? NO_RULE : rule;
  }

  /** Queues one bullet's earliest impact within `span` from its pairs, which start at `first`, and returns where they end. */
  private queueEarliest(row: number, first: number, span: number): number {
    const { times, pairCount, store } = this;
    const { pairs } = this.targets.grid;
    const { mostRules } = this.plan;
    let earliest = span;
    let bestTarget = NO_RULE;
    let bestRule = NO_RULE;
    let impacts = 0;
    let pair = first;
    for (; pair < pairCount && pairs[pair << 1] === row; pair++) {
      for (let nth = 0; nth < mostRules; nth++) {
        const time = times[pair * mostRules + nth];
        impacts += +(time <= 1);
        if (!(time <= earliest)) continue;
        const target = pairs[(pair << 1) + 1];
        const rule = this.ruleFor(row, target, nth);
        if (rule === NO_RULE) continue;
        // At the same time the older actor comes first, and then the earlier rule.
        if (time === earliest && bestRule !== NO_RULE && this.keyOf(target, rule) > this.keyOf(bestTarget, bestRule))
          continue;
        earliest = time;
        bestTarget = target;
        bestRule = rule;
      }
    }
    if (store.flight[flightAt(row) + ID] === DEAD || store.flight[flightAt(row) + SINCE] >= this.sim.tick) return pair;
    const wall = this.firstWall(row);
    if (wall !== undefined && (bestRule === NO_RULE || wall.time < earliest))
      this.queue.add(wall.time, store.index, row, wall.axis, WALL, false);
    else if (bestRule !== NO_RULE)
      this.queue.add(earliest, store.index, row, bestTarget, bestRule, impacts > span || wall !== undefined);
    return pair;
  }

  private firstWall(row: number): { time: number; axis: number } | undefined {
    const { sim, store } = this;
    if (!store.uses.bouncing) return undefined;
    const across = wallTime(sim, store, row, ACROSS);
    const upright = wallTime(sim, store, row, UPRIGHT);
    if (across > 1 && upright > 1) return undefined;
    return across <= upright ? { time: across, axis: ACROSS } : { time: upright, axis: UPRIGHT };
  }
}
