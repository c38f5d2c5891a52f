import type { Ease } from '../../math/ease.ts';
import type { Point } from '../../math/geometry.ts';
import type { Shape } from '../../math/sweep.ts';
import type { BulletKind, Volley } from '../bullets/bullet.ts';
import { type Kinds, label, type ShapeOptions, shapeOf } from '../kind.ts';
import { finite, mustBe } from '../mistake.ts';
import type { Script, Task } from '../scripts.ts';
import type { World } from '../world.ts';

const EDGES = ['ignore', 'confine', 'bounce', 'leave'] as const;

/** What `actor()` takes. */
export interface ActorOptions<Data, W = World> extends ShapeOptions {
  /** Hit points at the start. The default is 1. */
  hp?: number;
  /** The heading at the start. The default is 0, to the right. */
  angle?: number;
  /** At the field's edge it flies on (the default), is confined, bounces, or leaves: it is removed once past it. */
  edges?: (typeof EDGES)[number];
  /** How far from the edge its centre stops or bounces, or how far past it leaves. The default is its own reach. */
  margin?: number;
  /** Its own plain data. Each actor gets a copy. */
  data?: Data;
  /** Runs every tick, for older actors first. */
  update?(self: Actor<Data>, world: W): void;
  /** Starts when it appears, and afresh in each phase that it lives into. */
  script?(self: Actor<Data>, world: W): Script;
  /** Runs once, when `hurt` takes its last hit point. It is already gone, and the deaths that it causes follow it. */
  onDeath?(self: Actor<Data>, world: W): void;
}

/** A kind of actor, as `actor()` returns it. */
export interface ActorKind<Data = unknown> {
  readonly type: 'actor';
  readonly name: string;
  readonly shape: Shape;
  readonly hp: number;
  readonly angle: number;
  readonly edges: (typeof EDGES)[number];
  readonly margin: number | undefined;
  readonly data: Data;
  readonly hooks: Pick<ActorOptions<unknown>, 'update' | 'script' | 'onDeath'>;
}

/** Where and how an actor appears. */
export interface SpawnOptions<Data> extends Point {
  /** Its heading. */
  angle?: number;
  /** Sets it moving along its heading. */
  speed?: number;
  hp?: number;
  scale?: number;
  /** Replaces parts of its kind's data. */
  data?: Partial<Data>;
}

/** A ship, an enemy, a tower: an ordinary object that may be kept, also in the state and in other actors' data. */
export interface Actor<Data = unknown> extends Point {
  /** Unique in its world; older actors have lower ids. */
  readonly id: number;
  readonly kind: ActorKind<Data>;
  readonly world: World;
  readonly data: Data;
  /** False once it has died or been removed. */
  readonly alive: boolean;
  /** Ticks since it appeared. */
  readonly age: number;
  /** Changing the position is a move: it touches whatever lies on the way. */
  x: number;
  y: number;
  /** Added to the position every tick. */
  vx: number;
  vy: number;
  /** Its heading: the way it fires by default, and the way its capsule lies. */
  angle: number;
  /** Multiplies the size of its shape. */
  scale: number;
  hp: number;
  /** The hit points that it started with. */
  readonly maxHp: number;
  /** The tick in which it was last hurt, or `-Infinity`. */
  readonly hurtAt: number;
  /** Where it was when this tick began. */
  readonly previousX: number;
  readonly previousY: number;
  /** How far it moved in its last tick, by whatever means. */
  readonly velocity: Point;
  /** The actor that it is a part of. */
  readonly parent: Actor | undefined;
  /** Where a part rides, from its parent's centre. Change this, and not its position, to move it. */
  readonly mount: { x: number; y: number };
  /** Its living parts, oldest first, in a new list. */
  readonly parts: Actor[];

  /** Whether it is of this kind, or of one of these. It then has that kind's type of data. */
  is<KindData>(kinds: Kinds<ActorKind<KindData>>): this is Actor<KindData>;

  /** Moves by `direction`, such as a stick, times `speed`. */
  move(direction: Point, speed: number): void;
  /** Moves up to `speed` straight at a point, and says whether it is there. */
  moveToward(goal: Point, speed: number): boolean;
  /** Faces `angle` and keeps moving that way at `speed`. */
  head(angle: number, speed: number): void;
  /** Stops and eases to a place. It returns `ticks`, so that a script can yield it to wait for the arrival. */
  glide(x: number, y: number, ticks: number, ease?: Ease): number;
  /** Jumps to a place, touching nothing on the way. */
  warp(x: number, y: number): void;

  /** From its centre to a point. */
  distanceTo(point: Point): number;
  /** The angle in which a point lies. */
  angleTo(point: Point): number;
  /** The angle in which a bullet fired now meets a moving target, or `undefined` if it cannot catch it. */
  lead(target: Actor, speed: number): number | undefined;
  /** Fires from where it stands. The bullets first move in the next tick. */
  fire<BulletData>(kind: BulletKind<BulletData>, volley?: Volley<NoInfer<BulletData>>): void;
  /** How many of the bullets of a kind that it fired are still flying. */
  inFlight(kind: BulletKind): number;

  /** Adds a part: an actor that rides `x` and `y` from its centre, can be broken off, and is removed with it. */
  attach<PartData>(kind: ActorKind<PartData>, options: Omit<SpawnOptions<NoInfer<PartData>>, 'speed'>): Actor<PartData>;

  /** Takes hit points. At 0 it dies, once, and this returns true. */
  hurt(damage: number): boolean;
  /** Takes it out of the world quietly: no `onDeath` and no cue. */
  remove(): void;
  /** Starts a script that ends with this actor or with the phase. It is called with the actor and then `args`. */
  run<Args extends unknown[]>(script: (self: this, ...args: Args) => Script, ...args: Args): Task;
}

export function defineActor<Data, W>(name: string, options: ActorOptions<Data, W> = {}): ActorKind<Data> {
  const owner = label({ type: 'actor', name });
  const { hp = 1, angle = 0, edges = 'ignore', margin, data = {} as Data, update, script, onDeath } = options;
  if (!EDGES.includes(edges)) throw mustBe(`the edges of ${owner}`, `one of ${EDGES.join(', ')}`, edges);
  return Object.freeze({
    type: 'actor',
    name,
    shape: shapeOf(options, owner),
    hp: finite(hp, `the hp of ${owner}`),
    angle: finite(angle, `the angle of ${owner}`),
    edges,
    margin: margin === undefined ? undefined : finite(margin, `the margin of ${owner}`),
    data,
    hooks: { update, script, onDeath } as ActorKind['hooks'],
  });
}
