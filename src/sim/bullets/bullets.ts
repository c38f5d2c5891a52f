import { checkKind, checkNameIsFree, label } from '../kind.ts';
import { LIMITS, pastLimit } from '../mistake.ts';
import type { Simulation } from '../simulation.ts';
import type { BulletKind } from './bullet.ts';
import { Sleep } from './sleep.ts';
import { BulletStore, FARTHEST, NEVER } from './store.ts';

/** The bullets of one world: a store for each kind, in the order of first use. */
export class Bullets {
  readonly stores: BulletStore[] = [];
  readonly sleep: Sleep;
  lastId = 0;
  /** Counts the times that rows have moved, after which no view of a bullet is valid. */
  epoch = 0;
  /** How many have a mind. */
  thinking = 0;
  /** Rows in use in all stores, and how many of those are dead. */
  private rows = 0;
  private dead = 0;
  private readonly byKind = new Map<BulletKind, BulletStore>();

  /** Bullets come in bursts of one kind. */
  private recent: BulletStore | undefined = undefined;

  constructor(private readonly sim: Simulation) {
    this.sleep = new Sleep(sim);
  }

  find(kind: BulletKind): BulletStore | undefined {
    if (this.recent === undefined || this.recent.kind !== kind) this.recent = this.byKind.get(kind);
    return this.recent;
  }

  /** The store of a kind, with room for `rows` more bullets, `replacing` of which take another's place. */
  reserve(kind: BulletKind, rows: number, replacing = 0): BulletStore {
    const store = this.find(kind) ?? this.open(kind);
    const total = this.rows + rows;
    // The dead count towards a second limit, or a loop that fires and cancels would never be stopped.
    if (total - this.dead - replacing > LIMITS.bullets || total > 3 * LIMITS.bullets) {
      throw pastLimit(LIMITS.bullets, 'live bullets', `firing ${label(kind)}`);
    }
    this.rows = total;
    store.reserve(rows);
    return store;
  }

  remove(store: BulletStore, row: number): void {
    if (store.isDead(row)) return;
    store.setMet(row, this.sim.pairs.forget(store.met(row)));
    store.kill(row);
    this.dead++;
    if (store.uses.minds) this.dropMind(store, row);
  }

  dropMind(store: BulletStore, row: number): void {
    if (store.thinksAt[row] === NEVER) return;
    store.thinksAt[row] = NEVER;
    store.minds[row] = undefined;
    this.thinking--;
  }

  /** Call before changing a bullet's course or size: what was worked out about its future no longer holds. */
  disturb(store: BulletStore, row: number): void {
    const { sim } = this;
    store.interrupt(row, sim.clock);
    store.alarms.set(row, sim.movedThrough + 1);
    sim.contacts.noteChange(store, row);
  }

  dropDead(): void {
    this.epoch++;
    if (this.dead === 0) return;
    for (const store of this.stores) if (store.deadCount > 0) store.compact();
    this.rows -= this.dead;
    this.dead = 0;
  }

  copyFrom(other: Bullets): void {
    for (const store of other.stores) this.open(store.kind).copyFrom(store);
    this.lastId = other.lastId;
    this.thinking = other.thinking;
    this.rows = other.rows;
    this.dead = other.dead;
  }

  private open(kind: BulletKind): BulletStore {
    checkNameIsFree(checkKind(kind, 'what is fired', 'bullet'), this.byKind.keys());
    // Bullets are drawn at about twice the size at which they collide, and should not vanish in view.
    const margin = kind.margin ?? this.sim.game.margin ?? 2 * kind.shape.reach + 8;
    const store = new BulletStore(kind, this.stores.length, Math.min(margin, FARTHEST));
    this.stores.push(store);
    this.byKind.set(kind, store);
    return store;
  }
}
