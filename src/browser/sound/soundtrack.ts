import type { Cue, Game, Kinds, World, WorldOf } from '../../index.ts';
import type { Placement } from './desk.ts';
import type { Recipe, SoundLayer } from './layers.ts';
import type { Tune } from './tune.ts';

/** A sound that cues set off. To vary one, spread it: `{ ...stockEffects.shot, volume: -18 }`. */
export interface SoundEffect extends Placement {
  readonly layers: readonly SoundLayer[];
  /**
   * By default the pitch varies by ±4%. With `key`, layers written in C move to the tune's key. With `chain` they
   * do too, and climb the key's pentatonic scale for as long as they come less than a second apart. With `value` the
   * cue's value picks the note of that scale, and 1 is the lowest.
   */
  readonly pitch?: 'key' | 'chain' | 'value';
  /** It plays at most once in this many ticks. The default is 1. */
  readonly every?: number;
  /** How many ticks after its cue it plays. The effects of `won` also wait for all that are still to come. */
  readonly delay?: number;
}

/** An effect that plays a sound file. */
export interface SoundFile extends Omit<SoundEffect, 'layers'> {
  /** Its URL. */
  readonly file: string;
}

export type Playable = SoundEffect | SoundFile;

/** Says what some cues sound like. */
export interface SoundRule<G extends Game = Game> {
  /** The name of a cue, or several. */
  readonly cue: Cue['name'] | readonly Cue['name'][];
  /** Only cues that happened to one of these kinds. */
  readonly kind?: Kinds;
  /** Only cues in which one of these kinds took part, as the shooter or the target. */
  readonly other?: Kinds;
  /** Only cues for which this holds. It must not change the world. */
  when?(cue: Cue, world: WorldOf<G>): boolean;
  /** One effect or several; `[]` is silence. */
  readonly play: Playable | readonly Playable[];
}

/** How a game sounds. */
export interface Soundtrack<G extends Game = Game> {
  /** The first rule that fits a cue decides. A cue that none fits gets its stock sound. */
  readonly effects?: readonly SoundRule<G>[];
  /** The game's tune or, with `tuneFor`, the one to have ready before play. */
  readonly tune?: Tune;
  /**
   * The tune that fits the world now, or `undefined` for silence. A new one takes over at a bar line, from its top.
   * Return tunes that were made once, outside it. It must not change the world.
   */
  tuneFor?(world: WorldOf<G>): Tune | undefined;
  /** From 0 to 1; it brings in the tune's parts. It must not change the world. Without it, all parts play. */
  danger?(world: WorldOf<G>): number;
}

function includes<T>(wanted: T | readonly T[] | undefined, given: T): boolean {
  return wanted === undefined || wanted === given || (Array.isArray(wanted) && wanted.includes(given));
}

/** The rule of a soundtrack that decides how a cue sounds, if there is one. With no world, `when` is not asked. */
export function soundRuleFor({ effects }: Pick<Soundtrack, 'effects'>, cue: Cue, world?: World): SoundRule | undefined {
  return effects?.find(
    (rule) =>
      includes(rule.cue, cue.name) &&
      includes(rule.kind, cue.kind) &&
      includes(rule.other, cue.other) &&
      !(world && rule.when?.(cue, world) === false),
  );
}

export function effectsOf(play: SoundRule['play']): readonly Playable[] {
  return 'length' in play ? play : [play];
}

export function recipeOf(effect: Playable): Recipe {
  return 'file' in effect ? effect : effect.layers;
}
