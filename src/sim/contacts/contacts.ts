import type { BulletStore } from '../bullets/store.ts';
import type { Kind } from '../kind.ts';
import type { Simulation } from '../simulation.ts';
import { ACTORS, ActorContacts } from './actor-contacts.ts';
import { BulletContacts } from './bullet-contacts.ts';
import { type Plan, planFor } from './plan.ts';
import { ImpactQueue, NONE } from './queue.ts';
import { otherBullets } from './rules.ts';

/**
 * The contact stage of a tick. All impacts are resolved in one order of time, with the world's clock set to each, so
 * a handler sees every bullet where it was at that moment, and a bullet that it turns finishes the tick on its new course.
 */
export class Contacts {
  private readonly queue = new ImpactQueue();
  private readonly ofActors: ActorContacts;
  private readonly ofStores: BulletContacts[] = [];
  private readonly changes: { store: BulletStore; row: number }[] = [];
  private readonly plans = new Map<Kind, Plan>();
  private resolving = false;

  constructor(private readonly sim: Simulation) {
    const { touches } = sim.game;
    for (const kind of touches.flatMap(({ others }) => others))
      this.plans.set(kind, this.plans.get(kind) ?? planFor(kind, touches));
    for (const { targetKinds } of this.plans.values()) sim.targets.open(targetKinds);
    this.ofActors = new ActorContacts(
      sim,
      this.queue,
      [...this.plans.values()].filter(({ kind }) => kind.type === 'actor'),
    );
  }

  run(): void {
    const { sim, queue } = this;
    queue.clear();
    const { stores } = sim.bullets;
    for (let i = 0; i < stores.length; i++) {
      if (!stores[i].fliesForEver || (this.plans.size > 0 && this.planOf(stores[i]))) this.of(stores[i]).find();
      else stores[i].alarms.everyone = true;
    }
    this.ofActors.find();
    if (queue.count === 0) return;
    // A handler may make a bullet any kind, whose targets must then be as they were before any handler ran.
    sim.targets.refreshAll();
    this.resolving = true;
    for (let entry = queue.take(); entry !== NONE; entry = queue.take()) {
      sim.clock = sim.tick - 1 + queue.time[entry];
      const source = queue.source[entry];
      let fliesOn = false;
      if (source === ACTORS) this.ofActors.resolve(entry);
      else fliesOn = this.ofStores[source].resolve(entry);
      if (this.changes.length > 0) this.followChanges();
      if (fliesOn) this.ofStores[source].queueRest(entry);
    }
    this.resolving = false;
  }

  noteChange(store: BulletStore, row: number): void {
    // A beam finishes its swing, and takes up a change in the next tick.
    if (this.resolving && !store.uses.beaming) this.changes.push({ store, row });
  }

  /** Hands over the rows that handlers changed in this tick, if any. */
  takeChangedRows(store: BulletStore): number[] | undefined {
    const changed = this.ofStores[store.index]?.changed;
    if (!changed?.size) return undefined;
    const rows = [...changed.keys()];
    changed.clear();
    return rows;
  }

  private followChanges(): void {
    for (const { store, row } of this.changes) this.of(store).seekAgain(row);
    this.changes.length = 0;
  }

  private planOf({ kind }: BulletStore): Plan | undefined {
    return this.plans.get(kind) ?? (kind.item ? undefined : this.plans.get(otherBullets));
  }

  private of(store: BulletStore): BulletContacts {
    this.ofStores[store.index] ??= new BulletContacts(
      this.sim,
      this.queue,
      store,
      this.planOf(store) ?? planFor(store.kind, []),
    );
    return this.ofStores[store.index];
  }
}
