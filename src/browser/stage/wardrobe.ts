import type { ActorKind, BulletKind, Cue, Game, Kind } from '../../index.ts';
import { StockLook } from '../art/stock-look.ts';
import { hitboxStyle } from './hitbox.ts';
import type { BulletStyle, DrawActor, DrawScene, Effect, Look } from './look.ts';
import { type Sprite, spritesIn } from './sprite.ts';

const BY_ROLE = {
  shot: { alpha: 0.5, upright: false, spin: 0, pop: -0.5 },
  item: { alpha: 1, upright: true, spin: 0, pop: 0.5 },
  hazard: { alpha: 1, upright: false, spin: 0, pop: 0.4 },
} as const;

function remembered<K, V>(make: (key: K) => V): (key: K) => V {
  const known = new Map<K, V>();
  return (key) => {
    const value = known.get(key) ?? make(key);
    known.set(key, value);
    return value;
  };
}

/** A game's look, with the stock look filling every gap. */
export class Wardrobe {
  readonly scenery: readonly DrawScene[];
  readonly overlays: readonly DrawScene[];
  readonly pointer: DrawScene;
  /** All that is known to be needed before play starts. */
  readonly sprites: readonly Sprite[];
  private readonly stock: StockLook;

  readonly hitbox = remembered((kind: Kind): BulletStyle => hitboxStyle(kind.shape));

  readonly actor = remembered((kind: ActorKind): DrawActor => this.look?.actors.get(kind) ?? this.stock.actor(kind));

  readonly bullet = remembered((kind: BulletKind): BulletStyle => {
    const own = this.look?.bullets.get(kind);
    const role = own?.role ?? this.stock.roleOf(kind);
    return { role, ...BY_ROLE[role], ...(own ?? { sprite: this.stock.bullet(kind) }) };
  });

  readonly laser = remembered((kind: BulletKind): string => this.look?.lasers.get(kind) ?? this.stock.laser(kind));

  constructor(
    readonly game: Game,
    private readonly look: Look | undefined,
  ) {
    this.stock = new StockLook(game);
    this.scenery = look?.scenery.length ? look.scenery : [this.stock.scenery()];
    this.overlays = look?.overlays ?? [];
    this.pointer = look?.pointer ?? this.stock.pointer;
    const { kinds } = this.stock;
    for (const kind of kinds) {
      if (kind.type === 'actor') this.actor(kind);
      else if (kind.form === 'bullet') this.bullet(kind);
    }
    this.sprites = spritesIn([look?.sprites, this.stock.sprites, kinds.map(this.hitbox)]);
  }

  effect({ name, kind }: Cue): Effect | undefined {
    const own = this.look?.effects.get(name);
    return own?.get(kind) ?? own?.get(undefined) ?? this.stock.effect(name);
  }
}
