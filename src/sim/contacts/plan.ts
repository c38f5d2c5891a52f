import type { ActorKind } from '../actors/actor.ts';
import type { Kind } from '../kind.ts';
import type { TouchRule } from './rules.ts';

export const NO_RULE = -2;

/** What one kind of bullet, or of actor, can touch as the second party of a rule. */
export interface Plan {
  readonly kind: Kind;
  readonly targetKinds: readonly ActorKind[];
  /** `rules[n][k]` is the index of the nth rule for the kth of `targetKinds`, and `margins[n][k]` is its margin. */
  readonly rules: readonly Int32Array[];
  readonly margins: readonly Float64Array[];
  /** The most rules that any target kind has, and the widest margin of all. */
  readonly mostRules: number;
  readonly margin: number;
}

export function planFor(kind: Kind, touches: readonly TouchRule[]): Plan {
  const own = touches.filter(({ others }) => others.includes(kind));
  const targetKinds = [...new Set(own.flatMap(({ actors }) => actors))];
  const byKind = targetKinds.map((target) => own.filter(({ actors }) => actors.includes(target)));
  const mostRules = Math.max(0, ...byKind.map(({ length }) => length));
  const rules = Array.from({ length: mostRules }, (_, nth) =>
    Int32Array.from(byKind, (list) => (nth < list.length ? touches.indexOf(list[nth]) : NO_RULE)),
  );
  const margins = rules.map((indices) => Float64Array.from(indices, (index) => touches[index]?.margin ?? 0));
  return { kind, targetKinds, rules, margins, mostRules, margin: Math.max(0, ...own.map(({ margin }) => margin)) };
}

/** Names a meeting with an actor under a rule. It also orders one bullet's simultaneous contacts. */
export function pairKey(actorId: number, rule: number, touches: readonly TouchRule[]): number {
  return actorId * touches.length + rule;
}
