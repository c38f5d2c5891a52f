// What the board's panels show, worked out from the world and from what the player is in the middle of.
import type { World } from '../../index.ts';
import { inWholeSeconds } from '../loop/readout.ts';
import type { Fact, Icon } from '../overlays.ts';
import type { Words } from '../text/words.ts';
import type {
  ActionFace,
  AimedAction,
  Board,
  BoardAction,
  Forecast,
  Inspection,
  Order,
  Showing,
  Tile,
} from './board.ts';

/** Names one button: the list that it is in, and its action's name. */
export interface Slot {
  readonly list: 'palette' | 'actions' | 'options' | 'call';
  readonly name: string;
}

/** What the player is in the middle of. */
export interface Intent {
  readonly cursor: Tile;
  /** A mouse that has left the field, or a finger that has not yet touched it, points nowhere. */
  readonly isPointing: boolean;
  /** The tile that is being inspected. */
  readonly selected?: Tile;
  /** The action that is waiting for a tile. */
  readonly tool?: Slot;
  /** The name of the action whose options are listed. */
  readonly group?: string;
  /** The button that is hovered over, has the focus, or has been tapped once. */
  readonly considered?: Slot;
  /** Keys and pad are working the buttons, and not the cursor. */
  readonly isInPanel?: boolean;
}

/** The thing that the panel describes and the field previews. */
export interface Subject extends Showing {
  readonly title: Words;
  readonly text?: Words;
  readonly icon?: Icon;
  readonly cost?: number;
  readonly refusal?: Words;
}

export interface BoardView {
  readonly lists: Readonly<Record<Slot['list'], readonly BoardAction[]>>;
  readonly inspection: Inspection | undefined;
  readonly forecast: Forecast | undefined;
  readonly tool: AimedAction | undefined;
  readonly subject: Subject | undefined;
}

export function isSameSlot(a: Slot | undefined, b: Slot): boolean {
  return a?.list === b.list && a.name === b.name;
}

export function isSameTile(a: Tile | undefined, b: Tile): boolean {
  return a?.column === b.column && a.row === b.row;
}

export function actionIn({ lists }: Pick<BoardView, 'lists'>, slot: Slot | undefined): BoardAction | undefined {
  return slot && lists[slot.list].find(({ name }) => name === slot.name);
}

/** What an action would tell the rules at a tile. The tile's own fault comes before one that holds everywhere. */
export function orderAt(action: AimedAction, tile: Tile): Order {
  const order = action.at(tile);
  return { ...order, refusal: order.refusal ?? action.refusal };
}

function describe(action: BoardAction, { cursor, isPointing }: Intent, inspection: Inspection | undefined): Subject {
  const { label: title, text, icon, cost, refusal }: ActionFace = action;
  const own = 'at' in action ? orderAt(action, cursor) : 'input' in action ? action : undefined;
  const facts: readonly Fact[] | undefined = own?.facts ?? inspection?.facts;
  const face = { title, text, icon, cost, facts };
  if ('at' in action && !isPointing) return { ...face, refusal, preview: inspection?.preview };
  return { ...face, refusal: own?.refusal ?? refusal, preview: own?.preview ?? inspection?.preview };
}

export function viewOf(board: Board, world: World, intent: Intent): BoardView {
  const inspection = intent.selected && board.inspect(world, intent.selected);
  const forecast = inWholeSeconds(board.forecast?.(world));
  const actions = inspection?.actions ?? [];
  const group = actions.find(({ name }) => name === intent.group);
  const options = group && 'options' in group ? group.options : [];
  const lists = { palette: board.palette(world), actions, options, call: forecast?.call ? [forecast.call] : [] };
  const inHand = actionIn({ lists }, intent.tool);
  const tool = inHand && 'at' in inHand ? inHand : undefined;
  const slot = [intent.considered, tool && intent.tool].find(
    (each) => each?.list !== 'call' && actionIn({ lists }, each),
  );
  const action = actionIn({ lists }, slot);
  // An action on a piece has no tile of its own to show until it is in hand.
  const isPointing = intent.isPointing && (action === tool || !inspection);
  const about = slot?.list === 'palette' ? undefined : inspection;
  return {
    lists,
    inspection,
    forecast,
    tool,
    subject: action ? describe(action, { ...intent, isPointing }, about) : inspection,
  };
}
