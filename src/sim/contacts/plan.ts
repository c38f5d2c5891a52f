import type { ActorKind } from '../actors/actor.ts';
import type { Kind } from '../kind.ts';
import type { TouchRule } from './rules.ts';

/** What one kind of bullet, or of actor, can touch as the second party of a rule. */
export interface Plan {
  readonly kind: Kind;
  readonly targetKinds: readonly ActorKind[];
  /** For each of `targetKinds`, the indices of the rules that apply. */
  readonly rules: readonly (readonly number[])[];
  /** The widest margin of those rules. */
  readonly margin: number;
}

export function planFor(kind: Kind, touches: readonly TouchRule[]): Plan {
  const own = touches.filter(({ others }) => others.includes(kind));
  const targetKinds = [...new Set(own.flatMap(({ actors }) => actors))];
  return {
    kind,
    targetKinds,
    rules: targetKinds.map((target) =>
      own.filter(({ actors }) => actors.includes(target)).map((rule) => touches.indexOf(rule)),
    ),
    margin: Math.max(0, ...own.map(({ margin }) => margin)),
  };
}

/** Names a meeting with an actor under a rule. It also orders one bullet's simultaneous contacts. */
export function pairKey(actorId: number, rule: number, touches: readonly TouchRule[]): number {
  return actorId * touches.length + rule;
}
