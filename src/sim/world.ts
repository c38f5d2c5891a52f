import type { Point } from '../math/geometry.ts';
import type { Rng } from '../math/random.ts';
import type { Actor, ActorKind, SpawnOptions } from './actors/actor.ts';
import type { BulletKind, Volley } from './bullets/bullet.ts';
import type { InputSchema, InputState } from './input.ts';
import type { Instance, Kind, Kinds } from './kind.ts';
import type { Script, Task } from './scripts.ts';

/** How a game ended. */
export type Outcome = 'won' | 'lost';

/** The phase that a world is in. */
export interface PhaseState {
  readonly name: string;
  readonly index: number;
  /** Ticks since it began: 1 in its first tick. */
  readonly age: number;
  /** Ticks until it times out, or `Infinity`. */
  readonly timeLeft: number;
}

/** Which bullets `world.cancel` takes, and what becomes of them. */
export interface CancelOptions {
  /** Only those that reach into this circle. */
  within?: Point & { readonly radius: number };
  /** They turn into this kind, such as an item, instead of vanishing. */
  into?: BulletKind;
}

/** Everything that a game's rules can see and do. */
export interface World<Schema extends InputSchema = InputSchema, State extends object = object> {
  /** The tick that is running, or that ran last. It is 0 during `setup`; there are 60 in a second. */
  readonly tick: number;
  /** The field's size in pixels. */
  readonly width: number;
  readonly height: number;
  /** One of the game's `difficulties`, or `'normal'` if it has none. */
  readonly difficulty: string;
  /** One of the game's `levels`, or `''` if it has none. */
  readonly level: string;
  readonly input: InputState<Schema>;
  /** The game's own data. A number named `score` is the score. */
  readonly state: State;
  /** The only source of chance that rules may use. */
  readonly rng: Rng;
  readonly phase: PhaseState;
  /** The oldest living actor of the game's `player` kind. As the `aim` of a volley it may be absent. */
  readonly player: Actor | undefined;
  /** Whether play has gone on into the game's `endless` phase. */
  readonly cleared: boolean;
  /** Set once the game has ended. */
  readonly outcome: Outcome | undefined;

  /** Adds an actor. It can be touched at once, and is first updated in the next tick. */
  spawn<Data>(kind: ActorKind<Data>, options: SpawnOptions<NoInfer<Data>>): Actor<Data>;
  /** Fires bullets that have no shooter. They first move in the next tick. */
  fire<Data>(kind: BulletKind<Data>, volley: Volley<NoInfer<Data>> & Point): void;
  /** Starts a script that ends with the phase. It is called with the world and then `args`. */
  run<Args extends unknown[]>(script: (world: this, ...args: Args) => Script, ...args: Args): Task;

  /** The oldest actor of a kind. It is a mistake if there is none. */
  one<Data>(kind: ActorKind<Data>): Actor<Data>;
  /** The oldest actor of a kind, if there is one. */
  find<Data>(kind: ActorKind<Data>): Actor<Data> | undefined;
  /** How many are alive. */
  count(kinds: Kinds): number;
  /** All that are alive, oldest first, in a new list. */
  all<K extends Kind>(kinds: Kinds<K>): Instance<K>[];
  /** Visits all that are alive, without making a list. */
  each<K extends Kind>(kinds: Kinds<K>, visit: (thing: Instance<K>) => void): void;
  /** The one whose centre is nearest, and no further than `range`; of equals, the oldest. */
  nearest<K extends Kind>(kinds: Kinds<K>, to: Point, range?: number): Instance<K> | undefined;
  /** All whose shapes reach into a circle: nearest centre first, and of equals the oldest. */
  within<K extends Kind>(kinds: Kinds<K>, centre: Point, radius: number): Instance<K>[];
  /** Whether a point is in the field or on its edge. */
  contains(point: Point): boolean;
  /** Clears or converts bullets, with a `cancelled` cue for each, and returns how many. */
  cancel(kinds: Kinds<BulletKind>, options?: CancelOptions): number;

  /** Announces something for picture and sound. An actor or bullet as `at` also gives the cue its kind. */
  cue(name: string, at?: Point, value?: number): void;
  /** Ends the game when this tick is over. The first call counts. */
  end(outcome: Outcome): void;
}
