import { bounceOff } from '../bullets/bounce.ts';
import { Cursor } from '../bullets/cursor.ts';
import { fellShort, hasLeft } from '../bullets/expiry.ts';
import type { BulletStore } from '../bullets/store.ts';
import { label } from '../kind.ts';
import { located } from '../mistake.ts';
import type { Simulation } from '../simulation.ts';
import { ImpactFinder, WALL } from './impacts.ts';
import type { Plan } from './plan.ts';
import type { ImpactQueue } from './queue.ts';
import type { Targets } from './targets.ts';

/** One store's side of the contacts. */
export class BulletContacts {
  /** Rows that a handler changed in this tick, each with the first queue entry that knows of it. */
  readonly changed = new Map<number, number>();
  private readonly targets: Targets;
  private readonly finder: ImpactFinder;

  constructor(
    private readonly sim: Simulation,
    private readonly queue: ImpactQueue,
    private readonly store: BulletStore,
    private readonly plan: Plan,
  ) {
    this.targets = sim.targets.open(plan.targetKinds);
    this.finder = new ImpactFinder(sim, queue, store, plan, this.targets);
  }

  /** Queues each bullet's first impact of this tick. */
  find(): void {
    const { store } = this;
    if (store.count === 0) return;
    const { rows, count } = this.sim.bullets.sleep.wake(store, this.targets.refresh(), this.plan.margin);
    if (count > 0) this.finder.queueFirsts(rows, count);
  }

  /** Replaces what is queued for a bullet whose course has changed. */
  seekAgain(row: number): void {
    this.changed.set(row, this.queue.count);
    this.finder.queueFirst(row);
  }

  /** Says whether the bullet has more impacts on the same course that are not queued yet. */
  resolve(entry: number): boolean {
    const { sim, store, queue } = this;
    const row = queue.mover[entry];
    if (store.isDead(row) || this.isOutdated(entry) || fellShort(store, row, sim.clock)) return false;
    if (queue.rule[entry] === WALL) {
      bounceOff(sim, store, row, queue.target[entry]);
      this.finder.queueFirst(row);
      return false;
    }
    if (hasLeft(sim, store, row, sim.clock)) return false;
    this.touch(row, queue.target[entry], queue.rule[entry]);
    return !store.isDead(row) && queue.hasMore[entry] === 1;
  }

  queueRest(first: number): void {
    if (!this.isOutdated(first)) this.finder.queueRest(first);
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
    const bullet = new Cursor(sim, store, row);
    try {
      if (rule.when !== undefined && !rule.when(actor, bullet, sim)) return;
      if (sim.cues !== undefined) sim.announce(rule.pierce && rule.margin > 0 ? 'grazed' : 'hit', bullet, 0, actor);
      rule.handler(actor, bullet, sim);
    } catch (error) {
      throw located(error, `when ${label(actor.kind)} touched ${label(store.kind)}`);
    }
    // One that the handler made another kind has left this row, and flies on as if it had pierced.
    if (rule.pierce || store.isDead(row)) bullet.remember(this.finder.keyOf(target, ruleIndex));
    else if (!store.uses.beaming) sim.bullets.remove(store, row);
  }
}
