import type { Actor, ActorKind, BulletKind, Cue, Game, InputSchema, Kind, Kinds, World } from '../../index.ts';
import type { Fx } from './fx.ts';
import type { Pen } from './pen.ts';
import { type Sprite, type Sprites, spritesIn } from './sprite.ts';

/** Draws an actor. The pen starts at its centre, on the `machines` layer. */
export type DrawActor<Data = unknown, W = World> = (pen: Pen, actor: Actor<Data>, world: W) => void;

/** Draws something that is not an actor. */
export type DrawScene<W = World> = (pen: Pen, world: W) => void;

/** Answers a cue. `fx` starts at the cue's place. */
export type Effect<W = World> = (fx: Fx, cue: Cue, world: W) => void;

/** How the bullets of one kind are drawn. */
export interface BulletStyle {
  /** Painted pointing right. */
  readonly sprite: Sprite;
  /** Shots and items lie below machines, and shots are faint. Hazards lie above all, small ones above large. */
  readonly role: 'shot' | 'item' | 'hazard';
  readonly alpha: number;
  /** It does not point where it goes. The default for items. */
  readonly upright: boolean;
  /** Degrees that it turns in a tick. */
  readonly spin: number;
  /** How much larger it is at birth, as a share of its size. Below 0, it starts small. */
  readonly pop: number;
}

/** A bullet's style as a look gives it. What is left out follows from the role, and the role from the contacts. */
export type BulletLook = Partial<Omit<BulletStyle, 'sprite'>>;

/** What a look is made with. Whatever it does not mention keeps the stock look. */
export interface LookBuilder<W = World> {
  /** Names sprites to bake before play. One that is not named is baked when first drawn, which can drop a frame. */
  sprites(...sprites: Sprites[]): void;
  /** Adds a layer of scenery above the ones before. */
  scenery(draw: DrawScene<W>): void;
  actor<K extends ActorKind>(kinds: Kinds<K>, draw: DrawActor<K['data'], W>): void;
  bullet(kinds: Kinds<BulletKind>, sprite: Sprite, style?: BulletLook): void;
  /** Colours beams and curved lasers. */
  laser(kinds: Kinds<BulletKind>, colour: string): void;
  /** Adds something that is drawn after the actors, on the `warnings` layer. */
  overlay(draw: DrawScene<W>): void;
  /** Replaces the crosshair. The pen starts at the game's pointer, on the `top` layer. */
  pointer(draw: DrawScene<W>): void;
  /** Sets the effect of a cue. One for the cue's kind is preferred to one for any kind. */
  on(cue: Cue['name'], effect: Effect<W>): void;
  on(cue: Cue['name'], kinds: Kinds, effect: Effect<W>): void;
}

/** How a game looks, as `look()` returns it. */
export interface Look {
  readonly sprites: readonly Sprite[];
  readonly scenery: readonly DrawScene[];
  readonly overlays: readonly DrawScene[];
  readonly pointer: DrawScene | undefined;
  readonly actors: ReadonlyMap<ActorKind, DrawActor>;
  readonly bullets: ReadonlyMap<BulletKind, BulletLook & { readonly sprite: Sprite }>;
  readonly lasers: ReadonlyMap<BulletKind, string>;
  /** By cue and then by kind, with `undefined` for any kind. */
  readonly effects: ReadonlyMap<string, ReadonlyMap<Kind | undefined, Effect>>;
}

function listed<K extends Kind>(kinds: Kinds<K>): readonly K[] {
  return 'length' in kinds ? kinds : [kinds];
}

/** Defines how a game looks. The game gives the draw functions their types. */
export function look<Schema extends InputSchema, State extends object>(
  _game: Game<Schema, State>,
  build: (show: LookBuilder<World<Schema, State>>) => void,
): Look {
  const sprites: Sprite[] = [];
  const scenery: DrawScene[] = [];
  const overlays: DrawScene[] = [];
  const actors = new Map<ActorKind, DrawActor>();
  const bullets = new Map<BulletKind, BulletLook & { sprite: Sprite }>();
  const lasers = new Map<BulletKind, string>();
  const effects = new Map<string, Map<Kind | undefined, Effect>>();
  let pointer: DrawScene | undefined;
  const builder: LookBuilder = {
    sprites: (...trees) => sprites.push(...spritesIn(trees)),
    scenery: (draw) => scenery.push(draw),
    overlay: (draw) => overlays.push(draw),
    pointer(draw) {
      pointer = draw;
    },
    actor(kinds, draw) {
      for (const kind of listed(kinds)) actors.set(kind, draw);
    },
    bullet(kinds, sprite, style) {
      sprites.push(sprite);
      for (const kind of listed(kinds)) bullets.set(kind, { ...style, sprite });
    },
    laser(kinds, colour) {
      for (const kind of listed(kinds)) lasers.set(kind, colour);
    },
    on(cue: string, ...rest: [Effect] | [Kinds, Effect]) {
      const byKind = effects.get(cue) ?? new Map<Kind | undefined, Effect>();
      effects.set(cue, byKind);
      if (rest.length === 1) byKind.set(undefined, rest[0]);
      else for (const kind of listed(rest[0])) byKind.set(kind, rest[1]);
    },
  };
  build(builder as LookBuilder<World<Schema, State>>);
  return { sprites, scenery, overlays, pointer, actors, bullets, lasers, effects };
}
