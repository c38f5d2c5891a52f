// How a cabinet describes a game that is built on tiles. The shell turns it into a cursor and panels for every device.
import type { Cue, Game, WorldOf } from '../../index.ts';
import type { Fact, Icon, SentInput } from '../overlays.ts';
import type { Pen } from '../stage/index.ts';
import type { Words } from '../text/words.ts';

/** A square of the board, counted from 0 at the top left. */
export interface Tile {
  readonly column: number;
  readonly row: number;
}

/** What is shown of a thing while the player considers it. */
export interface Showing {
  /** Up to eight, with short labels. */
  facts?: readonly Fact[];
  /** Draws on the field, in its pixels: a range, a path, a ghost. */
  preview?(pen: Pen): void;
}

/** Something that the player can tell the rules. */
export interface Order<G extends Game = Game> extends Showing {
  /** Sent for one tick. Usually a command. */
  input: SentInput<G>;
  /** Why the rules would refuse it. It is then shown and previewed, but not sent. */
  refusal?: Words;
}

/** An action's button. */
export interface ActionFace {
  /** Tells it from the others of its list, from one tick to the next. */
  name: string;
  /** A word or two: on a phone there is room for about ten letters. */
  label: Words;
  /** A short sentence on what it does. */
  text?: Words;
  icon?: Icon;
  /** What it costs; below 0, what it pays. */
  cost?: number;
  /** It is the setting in force. */
  isOn?: boolean;
  /** Why it cannot be done now, on any tile. */
  refusal?: Words;
}

/** An action that needs a tile: building, moving, aiming. */
export interface AimedAction<G extends Game = Game> extends ActionFace {
  at(tile: Tile): Order<G>;
}

/** An action that opens a list of up to seven others, such as ways of targeting. */
export interface ActionGroup<G extends Game = Game> extends ActionFace {
  options: readonly (ActionFace & Order<G>)[];
}

/** A button of the board: an order, one that needs a tile, or a list of orders. */
export type BoardAction<G extends Game = Game> = (ActionFace & Order<G>) | AimedAction<G> | ActionGroup<G>;

/** What stands on a tile. */
export interface Inspection<G extends Game = Game> extends Showing {
  title: Words;
  text?: Words;
  icon?: Icon;
  /** Up to seven. */
  actions?: readonly BoardAction<G>[];
}

/** The wave that comes next. */
export interface Forecast<G extends Game = Game> {
  title: Words;
  /** Up to five kinds. */
  groups: readonly { label: Words; icon?: Icon; count: number }[];
  secondsLeft?: number;
  /** Calls it early. */
  call?: ActionFace & Order<G>;
}

/** A game that is built on tiles. Its functions run in every frame, and must not change the world. */
export interface Board<G extends Game = Game> {
  /** A tile's side, in the field's pixels. */
  tile: number;
  /** Up to six things to build. */
  palette(world: WorldOf<G>): readonly AimedAction<G>[];
  /** What stands on a tile, if anything. */
  inspect(world: WorldOf<G>, tile: Tile): Inspection<G> | undefined;
  forecast?(world: WorldOf<G>): Forecast<G> | undefined;
  /** If a cue says that the rules have refused a command, the reason. */
  refused?(cue: Cue, world: WorldOf<G>): Words | undefined;
}
