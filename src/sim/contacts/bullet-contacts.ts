import { ACROSS, bounceOff, UPRIGHT, wallTime } from '../bullets/bounce.ts';
import { Cursor } from '../bullets/cursor.ts';
import { fellShort, hasLeft } from '../bullets/expiry.ts';
import { wake } from '../bullets/sleep.ts';
import { type BulletStore, DEAD } from '../bullets/store.ts';
import { label } from '../kind.ts';
import { located } from '../mistake.ts';
import type { Simulation } from '../simulation.ts';
import { Impacts, WALL } from './impacts.ts';
import { NO_PAIRS } from './pairs.ts';
import { Path } from './path.ts';
import { type Plan, pairKey } from './plan.ts';
import type { ImpactQueue } from './queue.ts';
import type { Targets } from './targets.ts';

/** With more candidates than this, a bullet's list of whom it has met is first made into a set. */
const CROWD = 16;
/** Of simultaneous impacts, a bounce comes last. */
const WALL_KEY = Number.MAX_SAFE_INTEGER - 2;

/** One store's side of the contacts. Most bullets end at their first impact, so the rest are only queued if it flies on. */
export class BulletContacts {
  /** Rows that a handler changed in this tick, each with the first queue entry that knows of it. */
  readonly changed = new Map<number, number>();
  private readonly targets: Targets;
  private readonly path = new Path();
  private readonly impacts = new Impacts();

  constructor(
    private readonly sim: Simulation,
    private readonly queue: ImpactQueue,
    private readonly store: BulletStore,
    private readonly plan: Plan,
  ) {
    this.targets = sim.targets.open(plan.targetKinds);
  }

  /** Queues each bullet's first impact of this tick. */
  find(): void {
    const { store } = this;
    if (this.changed.size > 0) this.changed.clear();
    if (store.count === 0) return;
    wake(this.sim, store, this.targets.refresh(), this.plan.margin);
    if (this.targets.count === 0 && !store.uses.bouncing) return;
    const { awake, awakeCount } = store.alarms;
    for (let i = 0; i < awakeCount; i++) this.queueFirst(awake[i]);
  }

  /** Replaces what is queued for a bullet whose course has changed. */
  seekAgain(row: number): void {
    this.changed.set(row, this.queue.count);
    this.queueFirst(row);
  }

  /** Says whether the bullet has more impacts on the same course that are not queued yet. */
  resolve(entry: number): boolean {
    const { sim, store, queue } = this;
    const row = queue.mover[entry];
    if (store.id[row] === DEAD || this.isOutdated(entry) || fellShort(store, row, sim.clock)) return false;
    if (queue.rule[entry] === WALL) {
      bounceOff(sim, store, row, queue.target[entry]);
      this.queueFirst(row);
      return false;
    }
    if (hasLeft(sim, store, row, sim.clock)) return false;
    this.touch(row, queue.target[entry], queue.rule[entry]);
    return store.id[row] !== DEAD && queue.hasMore[entry] === 1;
  }

  /** Queues the impacts that follow a bullet's first, up to a bounce. */
  queueRest(first: number): void {
    if (this.isOutdated(first)) return;
    const { queue, impacts } = this;
    const row = queue.mover[first];
    this.collect(row);
    for (const i of impacts.inOrder()) {
      if (impacts.target[i] === queue.target[first] && impacts.rule[i] === queue.rule[first]) continue;
      this.enqueue(row, i, false);
      if (impacts.rule[i] === WALL) return;
    }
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
    if (rule.pierce || store.id[row] === DEAD) bullet.remember(pairKey(actor.id, ruleIndex, touches));
    else sim.bullets.remove(store, row);
  }

  private queueFirst(row: number): void {
    const { impacts } = this;
    this.collect(row);
    if (impacts.count > 0) this.enqueue(row, impacts.first(), impacts.count > 1);
  }

  private enqueue(row: number, impact: number, hasMore: boolean): void {
    const { queue, impacts } = this;
    const entry = queue.reserve();
    queue.time[entry] = impacts.time[impact];
    queue.hasMore[entry] = +hasMore;
    queue.commit(this.store.index, row, impacts.target[impact], impacts.rule[impact]);
  }

  /** Fills `impacts` for one bullet. */
  private collect(row: number): void {
    const { sim, store, targets, path, plan, impacts } = this;
    impacts.count = 0;
    if (store.id[row] === DEAD || store.since[row] >= sim.tick) return;
    const { touches } = sim.game;
    const { grid } = targets;
    path.followBullet(store, row, sim.tick - 1, plan.margin);
    const found = targets.count > 0 ? grid.gather(path) : 0;
    const met = store.met[row];
    const metKeys = found > CROWD && met !== NO_PAIRS ? sim.pairs.keysOf(met) : undefined;
    for (let i = 0; i < found; i++) {
      const target = grid.found[i];
      const rules = plan.rules[targets.kindIndex[target]];
      for (let r = 0; r < rules.length; r++) {
        const key = pairKey(targets.id[target], rules[r], touches);
        if (metKeys === undefined ? sim.pairs.has(met, key) : metKeys.has(key)) continue;
        const time = targets.impact(path, target, touches[rules[r]].margin);
        if (time <= 1) impacts.add(time, key, target, rules[r]);
      }
    }
    for (let axis = ACROSS; store.uses.bouncing && axis <= UPRIGHT; axis++) {
      const time = wallTime(sim, store, row, axis);
      if (time <= 1) impacts.add(time, WALL_KEY + axis, axis, WALL);
    }
  }
}
