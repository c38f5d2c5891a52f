import { MISS } from '../../math/sweep.ts';
import { ACROSS, bounceOff, UPRIGHT, wallTime } from '../bullets/bounce.ts';
import { Cursor } from '../bullets/cursor.ts';
import { fellShort, hasLeft } from '../bullets/expiry.ts';
import { wake } from '../bullets/sleep.ts';
import { type BulletStore, DEAD } from '../bullets/store.ts';
import { label } from '../kind.ts';
import { located } from '../mistake.ts';
import type { Simulation } from '../simulation.ts';
import { Path } from './path.ts';
import { type Plan, pairKey, planFor } from './plan.ts';
import { type ImpactQueue, NONE } from './queue.ts';
import type { Targets } from './targets.ts';

/** The rule of a queue entry that is a bounce; its `target` is the axis. */
const WALL = -1;

/** One store's side of the contacts. A bullet has one impact queued at a time, and the next is sought if it flies on. */
export class BulletContacts {
  /** Rows that a handler changed in this tick, each with the first queue entry that knows of it. */
  readonly changed = new Map<number, number>();
  private readonly plan: Plan;
  private readonly targets: Targets;
  private readonly path = new Path();
  private readonly cursor: Cursor;

  constructor(
    private readonly sim: Simulation,
    private readonly queue: ImpactQueue,
    private readonly store: BulletStore,
  ) {
    this.plan = planFor(store.kind, sim.game.touches);
    this.targets = sim.targets.of(this.plan.targetKinds);
    this.cursor = new Cursor(sim, store, 0);
  }

  /** Queues each bullet's first impact of this tick. */
  find(): void {
    const { store } = this;
    if (this.changed.size > 0) this.changed.clear();
    if (store.count === 0) return;
    wake(this.sim, store, this.targets.refresh(), this.plan.margin);
    if (this.targets.count === 0 && !store.uses.bouncing) return;
    const { awake, awakeCount } = store.alarms;
    for (let i = 0; i < awakeCount; i++) this.seek(awake[i], NONE);
  }

  /** Replaces what is queued for a bullet whose course has changed. */
  seekAgain(row: number): void {
    this.changed.set(row, this.queue.count);
    this.targets.refresh();
    this.seek(row, NONE);
  }

  /** Says whether the bullet may have more impacts on the same course. */
  resolve(entry: number): boolean {
    const { sim, store, queue } = this;
    const row = queue.mover[entry];
    if (store.id[row] === DEAD || this.isOutdated(entry) || fellShort(store, row, sim.clock)) return false;
    if (queue.rule[entry] === WALL) {
      bounceOff(sim, store, row, queue.target[entry]);
      this.seek(row, NONE);
      return false;
    }
    if (hasLeft(sim, store, row, sim.clock)) return false;
    this.touch(row, queue.target[entry], queue.rule[entry]);
    return store.id[row] !== DEAD;
  }

  seekAfter(entry: number): void {
    if (!this.isOutdated(entry)) this.seek(this.queue.mover[entry], entry);
  }

  private isOutdated(entry: number): boolean {
    return this.changed.size > 0 && entry < (this.changed.get(this.queue.mover[entry]) ?? 0);
  }

  private touch(row: number, target: number, ruleIndex: number): void {
    const { sim, store } = this;
    const { touches } = sim.game;
    const actor = this.targets.actors[target];
    if (!actor.alive) return;
    const rule = touches[ruleIndex];
    const bullet = this.cursor.point(store, row);
    try {
      if (rule.when !== undefined && !rule.when(actor, bullet, sim)) return;
      if (rule.pierce) store.met[row] = sim.pairs.add(store.met[row], pairKey(actor.id, ruleIndex, touches));
      if (sim.cues !== undefined) sim.announce(rule.pierce && rule.margin > 0 ? 'grazed' : 'hit', bullet, 0, actor);
      rule.handler(actor, bullet, sim);
      if (!rule.pierce) sim.bullets.remove(store, row);
    } catch (error) {
      throw located(error, `when ${label(actor.kind)} touched ${label(store.kind)}`);
    } finally {
      bullet.release();
    }
  }

  /** Queues a bullet's earliest impact that comes after the entry `after`, if it has one. */
  private seek(row: number, after: number): void {
    const { sim, store, queue, targets, path, plan } = this;
    if (store.id[row] === DEAD || store.since[row] >= sim.tick) return;
    const { touches } = sim.game;
    const { grid } = targets;
    path.followBullet(store, row, sim.tick - 1, plan.margin);
    const found = targets.count > 0 ? grid.gather(path) : 0;
    if (found === 0 && !store.uses.bouncing) return;

    const afterTime = after === NONE ? -1 : queue.time[after];
    const afterKey = after === NONE ? 0 : pairKey(targets.id[queue.target[after]], queue.rule[after], touches);
    let bestTime = MISS;
    let bestKey = 0;
    let bestTarget = NONE;
    let bestRule = WALL;
    for (let i = 0; i < found; i++) {
      const target = grid.found[i];
      const rules = plan.rules[targets.kindIndex[target]];
      for (let r = 0; r < rules.length; r++) {
        const rule = touches[rules[r]];
        const key = pairKey(targets.id[target], rules[r], touches);
        if (rule.pierce && sim.pairs.has(store.met[row], key)) continue;
        const time = targets.impact(path, target, rule.margin);
        if (time > bestTime || (time === bestTime && key > bestKey)) continue;
        if (time < afterTime || (time === afterTime && key <= afterKey)) continue;
        if (after !== NONE && !targets.actors[target].alive) continue;
        bestTime = time;
        bestKey = key;
        bestTarget = target;
        bestRule = rules[r];
      }
    }
    for (let axis = ACROSS; store.uses.bouncing && axis <= UPRIGHT; axis++) {
      const time = wallTime(sim, store, row, axis);
      if (time >= bestTime) continue;
      bestTime = time;
      bestTarget = axis;
      bestRule = WALL;
    }
    if (bestTime > 1) return;
    const entry = queue.reserve();
    queue.time[entry] = bestTime;
    queue.commit(store.index, row, bestTarget, bestRule);
  }
}
