import { hypot } from '../../math/geometry.ts';
import type { ActorKind } from '../actors/actor.ts';
import type { Body } from '../actors/body.ts';
import { DX, DY, FLIGHT, flightAt, SCALE, SINCE, SPEED, X, Y } from '../bullets/flight.ts';
import { label } from '../kind.ts';
import { located } from '../mistake.ts';
import type { Simulation } from '../simulation.ts';
import { noFlights } from './grid.ts';
import { NO_RULE, type Plan, pairKey } from './plan.ts';
import type { ImpactQueue } from './queue.ts';
import type { TouchRule } from './rules.ts';

/** The source of a queue entry whose mover is an actor, and whose `mover` and `target` are actors' ids. */
export const ACTORS = -1;

/** Contacts between two actors. */
export class ActorContacts {
  private readonly flights = noFlights();

  constructor(
    private readonly sim: Simulation,
    private readonly queue: ImpactQueue,
    private readonly plans: readonly Plan[],
  ) {}

  /** Queues every contact of this tick. */
  find(): void {
    for (const plan of this.plans) {
      const { members, living } = this.sim.actors.of(plan.kind as ActorKind);
      if (living === 0) continue;
      const targets = this.sim.targets.of(plan.targetKinds);
      if (targets.count === 0) continue;
      const { grid } = targets;
      const count = this.describe(members, plan);
      for (let next = 0; next < count; ) {
        next = grid.gather(this.flights, next, count);
        const times = targets.sweep(this.flights.flight, plan.kind.shape, plan, (row) => members[row].pose);
        for (let slot = 0; slot < grid.pairCount * plan.mostRules; slot++) {
          if (!(times[slot] <= 1)) continue;
          const pair = 2 * Math.floor(slot / plan.mostRules);
          const target = grid.pairs[pair + 1];
          const rule = plan.rules[slot % plan.mostRules][targets.kindIndex[target]];
          if (rule !== NO_RULE) this.add(times[slot], members[grid.pairs[pair]], targets.actors[target], rule);
        }
      }
    }
  }

  resolve(entry: number): void {
    const { sim, queue } = this;
    const { touches } = sim.game;
    const rule = touches[queue.rule[entry]];
    const target = sim.actors.get(queue.target[entry]);
    const mover = sim.actors.get(queue.mover[entry]);
    if (target === undefined || mover === undefined) return;
    const key = pairKey(target.id, queue.rule[entry], touches);
    if (rule.once && sim.pairs.has(mover.met, key)) return;
    try {
      if (rule.when !== undefined && !rule.when(target, mover, sim)) return;
      if (rule.once) mover.met = sim.pairs.add(mover.met, key);
      rule.handler(target, mover, sim);
    } catch (error) {
      throw located(error, `when ${label(target.kind)} touched ${label(mover.kind)}`);
    }
  }

  /** Writes down the living actors' moves as flights, which is what a grid takes, and returns how many there are. */
  private describe(members: readonly Body[], { kind, margin }: Plan): number {
    const { flights } = this;
    if (flights.rows.length < members.length) {
      flights.rows = new Int32Array(2 * members.length);
      flights.flight = new Float64Array(2 * members.length * FLIGHT);
    }
    const { flight, rows } = flights;
    flights.start = this.sim.tick - 1;
    flights.reach = kind.shape.reach;
    flights.margin = margin;
    let count = 0;
    for (let row = 0; row < members.length; row++) {
      const { alive, x, y, sweptX, sweptY, scale } = members[row];
      if (!alive) continue;
      const at = flightAt(row);
      const length = hypot(sweptX, sweptY);
      flight[at + X] = x - sweptX;
      flight[at + Y] = y - sweptY;
      flight[at + DX] = length > 0 ? sweptX / length : 1;
      flight[at + DY] = length > 0 ? sweptY / length : 0;
      flight[at + SPEED] = length;
      flight[at + SINCE] = flights.start;
      flight[at + SCALE] = scale;
      rows[count++] = row;
    }
    return count;
  }

  private add(time: number, mover: Body, target: Body, rule: number): void {
    if (target.id >= mover.id && worksBothWays(this.sim.game.touches[rule], target, mover)) return;
    this.queue.add(time, ACTORS, mover.id, target.id, rule, false);
  }
}

/** Such a pair is found from both sides, and counts only with the older actor first. */
function worksBothWays({ actors, others }: TouchRule, target: Body, mover: Body): boolean {
  return actors.includes(mover.kind) && others.includes(target.kind);
}
