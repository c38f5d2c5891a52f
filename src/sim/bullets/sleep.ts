// Most bullets spend most ticks far from every edge and target. Each works out the first tick in which anything could
// happen to it, and is not looked at until then. The bounds only ever err early, so sleep never changes a result.
import { END_X, END_Y } from '../contacts/target-record.ts';
import { FEW_TARGETS, type Targets } from '../contacts/targets.ts';
import type { Simulation } from '../simulation.ts';
import { RowList } from './alarms.ts';
import { flightAt, SPEED, X, Y } from './flight.ts';
import { NapPlanner, reachOf } from './naps.ts';
import type { BulletStore } from './store.ts';

/** With fewer bullets than this, looking at all of them is cheaper than keeping alarms. */
const FEW_BULLETS = 16;

/** Decides which bullets are looked at in a tick. One serves all stores of a world, in turn. */
export class Sleep {
  private readonly near = new RowList();
  private readonly all = new RowList();
  private planner: NapPlanner | undefined = undefined;

  constructor(private readonly sim: Simulation) {}

  /**
   * Returns the rows that may touch a target or a wall in this tick, and notes those that may come to an end.
   * `margin` is the widest of the store's contact rules.
   */
  wake(store: BulletStore, targets: Targets, margin: number): RowList {
    const { alarms, count, uses } = store;
    if (targets.count > FEW_TARGETS || count < FEW_BULLETS || store.tethered) {
      alarms.everyone = alarms.areAllRestless = true;
      const knowsNearest = store.preyedOn === targets && targets.count > 0 && !uses.bouncing && !store.tethered;
      return knowsNearest ? this.nearPrey(store, targets, margin) : this.firstRows(count);
    }
    if (targets.watch.surprised) alarms.everyone = true;
    this.planner ??= new NapPlanner(this.sim, this.near);
    this.planner.plan(store, targets, margin);
    return this.near;
  }

  /** The rows from 0 up to `count`. */
  firstRows(count: number): RowList {
    const { all } = this;
    if (all.reserve(count)) all.takeAll(all.rows.length);
    all.count = count;
    return all;
  }

  /** A homing bullet that cannot reach the nearest target in this tick can reach none. */
  private nearPrey(store: BulletStore, targets: Targets, margin: number): RowList {
    const { flight, lastPrey, count } = store;
    const { near } = this;
    near.reserve(count);
    const { rows } = near;
    const reach = reachOf(store, targets.grid.widestReach, margin);
    let found = 0;
    for (let row = 0; row < count; row++) {
      const awayX = targets.get(lastPrey[row], END_X) - flight[flightAt(row) + X];
      const awayY = targets.get(lastPrey[row], END_Y) - flight[flightAt(row) + Y];
      const range = reach + Math.abs(flight[flightAt(row) + SPEED]);
      rows[found] = row;
      found += +(awayX * awayX + awayY * awayY <= range * range);
    }
    near.count = found;
    return near;
  }
}
