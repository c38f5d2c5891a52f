import { type Actor, type ActorKind, type ActorOptions, defineActor } from './actors/actor.ts';
import type { BulletKind } from './bullets/bullet.ts';
import {
  type ContactRule,
  defineLand,
  defineTouch,
  type LandRule,
  type TouchOptions,
  type TouchRule,
} from './contacts/rules.ts';
import type { InputFrame, InputSchema } from './input.ts';
import type { Instance, Kind, Kinds } from './kind.ts';
import { checkMargin, count, Mistake, mustBe, positive } from './mistake.ts';
import type { Phase } from './phases.ts';
import type { World } from './world.ts';

/** What `game()` takes. */
export interface GameOptions<W> {
  /** Names the game in addresses, records and replays. */
  id: string;
  /** The field's width and height in pixels. */
  field: readonly [width: number, height: number];
  /** How far past the field's edge bullets are removed. By default, just out of sight; with `Infinity`, never. */
  margin?: number;
  /** The actor that the player is, if there is one. */
  player?: ActorKind;
  /** The difficulties that a player may choose from. The rules read `world.difficulty`. */
  difficulties?: readonly string[];
  /** The maps or courses that a player may choose from. The rules read `world.level`. */
  levels?: readonly string[];
  /** Builds the opening scene. */
  setup?(world: W): void;
  /** Runs every tick, before the phase's and the actors' updates. */
  update?(world: W): void;
  /** What touches what, made by `touch` and `land`. */
  contacts?: readonly ContactRule[];
  /** Played in order; the game is won when the last one ends. With none, it runs until `world.end`. */
  phases?: readonly Phase<W>[];
  /** Play goes on in this after the last of `phases`. The game is then `cleared`, and is won however it ends. */
  endless?: Phase<W>;
}

/** A game's rules. They never change; `start` makes a world that follows them. */
export interface Game<Schema extends InputSchema = InputSchema, State extends object = object> {
  readonly type: 'game';
  readonly id: string;
  readonly field: readonly [width: number, height: number];
  readonly margin: number | undefined;
  readonly player: ActorKind | undefined;
  /** Empty if the game has no choice of difficulty. */
  readonly difficulties: readonly string[];
  /** Empty if the game has no choice of level. */
  readonly levels: readonly string[];
  readonly input: Schema;
  readonly state: State;
  readonly hooks: Pick<GameOptions<World>, 'setup' | 'update'>;
  readonly touches: readonly TouchRule[];
  readonly landings: readonly LandRule[];
  /** With `endless` last, if there is one. */
  readonly phases: readonly Phase[];
  readonly endless: Phase | undefined;
}

/** The functions that define one game's parts, all typed by its input and state. */
export interface Kit<Schema extends InputSchema, State extends object> {
  /** Defines a kind of actor. */
  actor<Data extends object = Record<never, never>>(
    name: string,
    options?: ActorOptions<Data, World<Schema, State>>,
  ): ActorKind<Data>;
  /** Says what happens when an actor touches a bullet, which is then spent, or another actor. */
  touch<A extends ActorKind, B extends Kind>(
    actors: Kinds<A>,
    others: Kinds<B>,
    handler: (actor: Actor<A['data']>, other: Instance<B>, world: World<Schema, State>) => void,
    options?: TouchOptions<Actor<A['data']>, Instance<B>, World<Schema, State>>,
  ): ContactRule;
  /** Says what happens where a bullet comes to the end of its range. */
  land<B extends BulletKind>(
    bullets: Kinds<B>,
    handler: (bullet: Instance<B>, world: World<Schema, State>) => void,
  ): ContactRule;
  /** Puts the parts together. */
  game(options: GameOptions<World<Schema, State>>): Game<Schema, State>;
}

/** The type of the world of a game, or of a kit. */
export type WorldOf<T> =
  T extends Game<infer Schema, infer State>
    ? World<Schema, State>
    : T extends Kit<infer Schema, infer State>
      ? World<Schema, State>
      : never;

/** The type of one tick's input for a game. */
export type InputOf<G extends Game> = InputFrame<G['input']>;

function checkPhases(phases: readonly Phase[]): readonly Phase[] {
  for (const [index, { name, timeout }] of phases.entries()) {
    if (typeof name !== 'string') throw mustBe('the name of a phase', 'text', name);
    if (phases.findIndex((phase) => phase.name === name) < index) throw new Mistake(`two phases are named "${name}"`);
    if (timeout !== undefined) count(timeout, `the timeout of phase "${name}"`);
  }
  return phases.length > 0 ? phases : [{ name: 'play' }];
}

function defineGame(input: InputSchema, state: object, options: GameOptions<World>): Game {
  const { id, field, margin, player, setup, update, endless } = options;
  const { difficulties = [], levels = [], contacts = [], phases = [] } = options;
  if (endless && phases.length === 0) throw new Mistake('a game with endless play needs phases to clear first');
  if (typeof id !== 'string' || id === '') throw mustBe("a game's id", 'some text', id);
  for (const rule of contacts) {
    if (!['touch', 'land'].includes(rule?.type)) throw mustBe('each contact', 'made by touch() or land()', rule);
  }
  return Object.freeze({
    type: 'game',
    id,
    field: [positive(field?.[0], "the field's width"), positive(field?.[1], "the field's height")] as const,
    margin: checkMargin(margin, "the game's margin"),
    player,
    difficulties,
    levels,
    input,
    state,
    hooks: { setup, update },
    touches: contacts.filter((rule) => rule.type === 'touch'),
    landings: contacts.filter((rule) => rule.type === 'land'),
    phases: checkPhases(endless ? [...phases, endless] : phases),
    endless,
  });
}

/** Starts a game's definition from its controls and its starting state. A large game keeps this in a file of its own. */
export function kit<Schema extends InputSchema = Record<never, never>, State extends object = Record<never, never>>({
  input = {} as Schema,
  state = {} as State,
}: {
  input?: Schema;
  state?: State;
} = {}): Kit<Schema, State> {
  return {
    actor: defineActor,
    touch: defineTouch,
    land: defineLand,
    game: (options) => defineGame(input, state, options) as Game<Schema, State>,
  };
}
