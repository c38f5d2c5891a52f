// What a cabinet can lay over its field. Each is plain data, worked out afresh from the world.
import type { Game, InputOf } from '../index.ts';
import type { Tile } from './board/board.ts';
import type { Sprite } from './stage/index.ts';
import type { Words } from './text/words.ts';

/** A picture in a menu: a sprite, or several that are painted over each other at their pivots. It is scaled to fit. */
export type Icon = Sprite | readonly Sprite[];

/** A figure with its name. */
export interface Fact {
  label: Words;
  value: number | Words;
}

/** A bar across the top of the field, such as a boss's hit points. */
export interface Gauge {
  label: Words;
  value: number;
  max: number;
  /** Values at which the bar is notched. */
  marks?: readonly number[];
  /** How many more bars come after this one. */
  bars?: number;
  /** A countdown beside the bar. It is rounded up. */
  secondsLeft?: number;
}

/** Words across the field for a second and a half. */
export interface Banner {
  text: Words;
  /** A smaller second line. */
  detail?: Words;
  /** Shows it as a warning, and for two seconds. */
  alarm?: boolean;
  /** Raises it from the middle of the field, for a game whose player stands there. */
  high?: boolean;
}

/**
 * The game's input, as a cabinet's callback returns it. The second half comes to nothing, but while `cabinet` is still
 * inferring the game it stops TypeScript from widening a command's `'yes'` to `string`.
 */
export type SentInput<G extends Game> =
  InputOf<G> | ([G] extends [never] ? Record<string, readonly Record<string, ''>[]> : never);

/** One card of a choice. */
export interface ChoiceOption<G extends Game = Game> {
  label: Words;
  text?: Words;
  icon?: Icon;
  /** Lamps under the label, such as the rank that an upgrade would reach. */
  rank?: readonly [lit: number, of: number];
  /** What the rules are sent, for one tick, if it is picked. Usually a command. */
  input: SentInput<G>;
}

/**
 * Two to four cards over the field. While they are up the devices work only them. The world keeps ticking, so the
 * rules do their own waiting, and should time out.
 */
export interface Choice<G extends Game = Game> {
  title: Words;
  text?: Words;
  secondsLeft?: number;
  options: readonly ChoiceOption<G>[];
}

/** A line of teaching at the edge of the field. */
export interface Hint<G extends Game = Game> {
  text: Words;
  /** One of the game's controls. What works it on the player's device is shown after the words. */
  control?: keyof G['input'] & string;
  /** On a board: the name of an action whose button is to be pointed out. */
  action?: string;
  /** On a board: a tile that is to be pointed out. */
  tile?: Tile;
  /** Where it lies. By default at the bottom. */
  edge?: 'top' | 'bottom';
}

/** A few lines over a dimmed field, such as an ending. A line fades in when it is added to the list. */
export interface Story {
  title?: Words;
  lines: readonly Words[];
}
