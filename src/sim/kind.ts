import { hypot } from '../math/geometry.ts';
import type { Shape } from '../math/sweep.ts';
import type { Actor, ActorKind } from './actors/actor.ts';
import type { Bullet, BulletKind } from './bullets/bullet.ts';
import { Mistake, mustBe, notNegative, positive } from './mistake.ts';

/** A kind of actor or of bullet. */
export type Kind = ActorKind | BulletKind;

/** One kind, or a list of them. */
export type Kinds<K extends Kind = Kind> = K | readonly K[];

/** What a kind's members are: actors or bullets, with that kind's data. */
export type Instance<K extends Kind> =
  K extends ActorKind<infer Data> ? Actor<Data> : K extends BulletKind<infer Data> ? Bullet<Data> : never;

/** The shape that collides: `radius` alone for a circle, `radius` and `length` for a capsule, or `box`. */
export interface ShapeOptions {
  /** The radius of a circle, or of a capsule's caps. With no shape at all, the thing is a point. */
  radius?: number;
  /** A capsule's length from tip to tip. It lies along the heading. */
  length?: number;
  /** The width and height of a box. It stays upright whatever the heading. */
  box?: readonly [width: number, height: number];
}

export function shapeOf({ radius, length, box }: ShapeOptions, owner: string): Shape {
  if (box) {
    if (radius !== undefined || length !== undefined)
      throw new Mistake(`${owner} has both a box and a radius or length`);
    const halfWidth = positive(box[0], `the width of ${owner}`) / 2;
    const halfHeight = positive(box[1], `the height of ${owner}`) / 2;
    return { radius: 0, halfWidth, halfHeight, halfLength: 0, reach: hypot(halfWidth, halfHeight) };
  }
  const round = (length === undefined ? notNegative : positive)(radius ?? 0, `the radius of ${owner}`);
  const reach = length === undefined ? round : positive(length, `the length of ${owner}`) / 2;
  if (reach < round) throw mustBe(`the length of ${owner}`, `at least twice its radius, ${2 * round}`, length);
  return { radius: round, halfWidth: 0, halfHeight: 0, halfLength: reach - round, reach };
}

export function isKind(value: unknown): value is Kind {
  const type = (value as Partial<Kind> | undefined)?.type;
  return (type === 'actor' || type === 'bullet') && Object.isFrozen(value) && 'shape' in (value as object);
}

/** A kind as an error message names it. */
export function label(kind: Pick<Kind, 'type' | 'name'>): string {
  return `${kind.type} "${kind.name}"`;
}

export function checkKind<K extends Kind>(kind: K, what: string, type?: Kind['type']): K {
  if (!isKind(kind)) throw mustBe(what, `a kind made by ${type ?? 'actor() or bullet'}()`, kind);
  if (type && kind.type !== type) throw new Mistake(`${what} must be made by ${type}(), but is ${label(kind)}`);
  return kind;
}

/** The kinds as a list with none twice. */
export function listOf<K extends Kind>(kinds: Kinds<K>, what: string, type?: Kind['type']): K[] {
  const list: readonly K[] = Array.isArray(kinds) ? kinds : [kinds];
  return list.filter((kind, index) => list.indexOf(checkKind(kind, what, type)) === index);
}

/** Hashes, looks and error messages tell kinds apart by name. */
export function checkNameIsFree(kind: Kind, taken: Iterable<Kind>): void {
  for (const other of taken) {
    if (other.name === kind.name) throw new Mistake(`two different kinds of ${kind.type} are named "${kind.name}"`);
  }
}
