import type { ActorKind } from '../actors/actor.ts';
import type { Body } from '../actors/body.ts';
import { label } from '../kind.ts';
import { located } from '../mistake.ts';
import type { Simulation } from '../simulation.ts';
import { Path } from './path.ts';
import { type Plan, pairKey } from './plan.ts';
import type { ImpactQueue } from './queue.ts';
import type { TouchRule } from './rules.ts';

/** The source of a queue entry whose mover is an actor, and whose `mover` and `target` are actors' ids. */
export const ACTORS = -1;

/** Contacts between two actors. */
export class ActorContacts {
  private readonly path = new Path();

  constructor(
    private readonly sim: Simulation,
    private readonly queue: ImpactQueue,
    private readonly plans: readonly Plan[],
  ) {}

  /** Queues every contact of this tick. */
  find(): void {
    for (const plan of this.plans) {
      for (const actor of this.sim.actors.of(plan.kind as ActorKind).members) if (actor.alive) this.seek(actor, plan);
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

  private seek(mover: Body, plan: Plan): void {
    const { sim, queue, path } = this;
    const targets = sim.targets.of(plan.targetKinds);
    if (targets.count === 0) return;
    path.followActor(mover, plan.margin);
    const { grid } = targets;
    for (let i = 0, found = grid.gather(path); i < found; i++) {
      const index = grid.found[i];
      const target = targets.actors[index];
      for (const ruleIndex of plan.rules[targets.kindIndex[index]]) {
        const rule = sim.game.touches[ruleIndex];
        if (target.id >= mover.id && worksBothWays(rule, target, mover)) continue;
        const time = targets.impact(path, index, rule.margin);
        if (time > 1) continue;
        const entry = queue.reserve();
        queue.time[entry] = time;
        queue.commit(ACTORS, mover.id, target.id, ruleIndex);
      }
    }
  }
}

/** Such a pair is found from both sides, and counts only with the older actor first. */
function worksBothWays({ actors, others }: TouchRule, target: Body, mover: Body): boolean {
  return actors.includes(mover.kind) && others.includes(target.kind);
}
