import type { Actor, ActorKind } from '../actors/actor.ts';
import { type Bullet, type BulletKind, bullet } from '../bullets/bullet.ts';
import { type Kind, type Kinds, listOf } from '../kind.ts';
import { mustBe, notNegative } from '../mistake.ts';
import type { World } from '../world.ts';

/** In `touch`, stands for every kind of bullet that no `touch` of the game names, other than items. */
export const otherBullets: BulletKind = bullet('other bullets');

/** The finer points of a contact. */
export interface TouchOptions<A, B, W> {
  /** They touch when they come within this distance. With `pierce`, this is a graze. */
  margin?: number;
  /** The bullet flies on instead of being spent, and touches each actor once. */
  pierce?: boolean;
  /** Two actors touch once, instead of in every tick in which they overlap. `pierce` implies it. */
  once?: boolean;
  /** Asked at the moment of contact. If it says no, they pass through each other. */
  when?(a: A, b: B, world: W): boolean;
}

export interface TouchRule {
  readonly type: 'touch';
  readonly actors: readonly ActorKind[];
  readonly others: readonly Kind[];
  readonly margin: number;
  readonly pierce: boolean;
  readonly once: boolean;
  readonly when: ((a: Actor, b: Actor | Bullet, world: World) => boolean) | undefined;
  readonly handler: (a: Actor, b: Actor | Bullet, world: World) => void;
}

export interface LandRule {
  readonly type: 'land';
  readonly kinds: readonly BulletKind[];
  readonly handler: (bullet: Bullet, world: World) => void;
}

/** An entry of a game's `contacts`, made by `touch` or `land`. */
export type ContactRule = TouchRule | LandRule;

function checkHandler<T>(handler: unknown, maker: string): T {
  if (typeof handler !== 'function') throw mustBe(`the handler of ${maker}`, 'a function', handler);
  return handler as T;
}

export function defineTouch(
  actors: Kinds<ActorKind>,
  others: Kinds,
  handler: unknown,
  { margin = 0, pierce = false, once = false, when }: TouchOptions<never, never, never> = {},
): TouchRule {
  return {
    type: 'touch',
    actors: listOf(actors, 'the first kind of touch()', 'actor'),
    others: listOf(others, 'the second kind of touch()'),
    margin: notNegative(margin, 'the margin of touch()'),
    pierce,
    once: once || pierce,
    when: when as TouchRule['when'],
    handler: checkHandler(handler, 'touch()'),
  };
}

export function defineLand(kinds: Kinds<BulletKind>, handler: unknown): LandRule {
  return {
    type: 'land',
    kinds: listOf(kinds, 'the kind of land()', 'bullet'),
    handler: checkHandler(handler, 'land()'),
  };
}
