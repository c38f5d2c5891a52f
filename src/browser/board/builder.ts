import { type Cue, clamp, type InputFrame, type World } from '../../index.ts';
import type { Mixer } from '../sound/index.ts';
import type { Words } from '../text/words.ts';
import type { Board, Order, Tile } from './board.ts';
import { actionIn, type BoardView, type Intent, isSameSlot, orderAt, type Slot, viewOf } from './view.ts';

export const PACES = [1, 2, 3];
/** How long the reason for a refusal stays up, in ms. */
const REFUSAL_MS = 2500;

/** The player's side of a cabinet's `board`: the cursor, what is in hand, and the pace of time. It touches no DOM. */
export class Builder {
  intent: Intent;
  view: BoardView;
  pace = 1;
  isHeld = false;
  refusal: { readonly words: Words; readonly at: number } | undefined = undefined;
  private now = 0;
  /** Where the latest aimed order pointed, until the rules have answered: the selection follows a piece that moves. */
  private aimed: { tile: Tile; tick: number } | undefined = undefined;

  constructor(
    readonly board: Board,
    readonly world: World,
    private readonly mixer: Pick<Mixer, 'menu'>,
    private readonly send: (input: InputFrame) => void,
  ) {
    this.intent = { cursor: this.tileAt(0.5, 0.5), isPointing: false };
    this.view = viewOf(board, world, this.intent);
  }

  /** The tile at a share of the field's width and height. */
  tileAt(across: number, down: number): Tile {
    const { width, height } = this.world;
    const { tile } = this.board;
    return this.onBoard(Math.floor((across * width) / tile), Math.floor((down * height) / tile));
  }

  /** Brings the view up to date with the world, at `now` ms. */
  review(now = this.now): void {
    const { board, world, aimed } = this;
    this.now = now;
    if (this.refusal && now > this.refusal.at + REFUSAL_MS) this.refusal = undefined;
    if (aimed && world.tick > aimed.tick) {
      const { selected } = this.intent;
      const tile = selected && board.inspect(world, selected) ? selected : aimed.tile;
      this.aimed = undefined;
      this.change({ selected: tile, cursor: tile });
    }
    this.view = viewOf(board, world, this.intent);
    const { tool, group, considered } = this.intent;
    if (tool && !this.view.tool) this.change({ tool: undefined });
    if (group !== undefined && this.view.lists.options.length === 0) this.change({ group: undefined });
    // When a button goes with its piece, the keys go back to the cursor.
    if (considered && !actionIn(this.view, considered))
      this.change({ considered: undefined, isInPanel: this.intent.isInPanel && this.view.inspection !== undefined });
  }

  hear(cues: readonly Cue[]): void {
    for (const cue of cues) this.refuse(this.board.refused?.(cue, this.world));
  }

  change(intent: Partial<Intent>): void {
    this.intent = { ...this.intent, ...intent };
  }

  /** The mouse is over a tile, or has left the field. */
  hover(tile: Tile | undefined): void {
    this.change({ cursor: tile ?? this.intent.cursor, isPointing: tile !== undefined, isInPanel: false });
  }

  /** Puts the cursor on a tile, and inspects that unless something is in hand. */
  point(tile: Tile): void {
    this.hover(tile);
    this.change({ considered: undefined, ...(!this.intent.tool && { selected: tile, group: undefined }) });
  }

  step(columns: number, rows: number): void {
    const { column, row } = this.intent.cursor;
    this.point(this.onBoard(column + columns, row + rows));
  }

  /** Uses what is in hand on the cursor's tile. */
  apply(isTap = false): void {
    const { tool } = this.view;
    const { cursor } = this.intent;
    const { tick } = this.world;
    if (!tool || !this.give(orderAt(tool, cursor))) return;
    // On a phone a selected piece would hide the palette, which a player who is building still wants.
    if (this.intent.selected || !isTap) this.aimed = { tile: cursor, tick };
    this.change({ tool: undefined, considered: undefined, isInPanel: false });
  }

  /** A button is pressed. A finger cannot hover, so with `isTap` the first press only previews. */
  press(slot: Slot, isTap = false): void {
    const action = actionIn(this.view, slot);
    const { tool, considered, isPointing } = this.intent;
    if (!action) return;
    if ('input' in action) {
      if (isTap && slot.list !== 'call' && !isSameSlot(considered, slot))
        this.change({ considered: slot, tool: undefined });
      else if (this.give(action) && slot.list === 'options') this.closeGroup();
    } else if ('options' in action) {
      if (!this.refuse(action.refusal)) this.change({ group: action.name, tool: undefined, considered: undefined });
    } else if (!isSameSlot(tool, slot)) this.takeUp(slot, isTap);
    else if (isTap && isPointing) this.apply(isTap);
    else this.change({ tool: undefined });
  }

  /** One step back: out of a list, then what is in hand, then the buttons, then the selection. */
  cancel(): void {
    const { group, tool, isInPanel, selected, cursor } = this.intent;
    this.mixer.menu('back');
    if (group !== undefined) this.closeGroup();
    else if (tool || isInPanel)
      this.change({ tool: undefined, considered: undefined, isInPanel: false, cursor: selected ?? cursor });
    else this.change({ selected: undefined, considered: undefined, isPointing: false });
  }

  /** Goes on to the next pace, and lets time run. */
  quicken(): void {
    this.pace = (this.pace % PACES.length) + 1;
    this.isHeld = false;
  }

  private closeGroup(): void {
    const { group, isInPanel } = this.intent;
    const considered = isInPanel && group !== undefined ? ({ list: 'actions', name: group } as const) : undefined;
    this.change({ group: undefined, considered });
  }

  /** Even what cannot be afforded may be taken up, to plan with. */
  private takeUp(tool: Slot, isTap: boolean): void {
    const { selected, isPointing } = this.intent;
    this.mixer.menu('confirm');
    this.change({
      tool,
      considered: undefined,
      group: undefined,
      isInPanel: false,
      selected: tool.list === 'palette' ? undefined : selected,
      isPointing: isPointing && !(isTap && this.view.inspection),
    });
  }

  private give({ input, refusal }: Order): boolean {
    if (this.refuse(refusal)) return false;
    this.refusal = undefined;
    this.send(input);
    return true;
  }

  /** Shows a reason, and returns whether there was one. */
  private refuse(words: Words | undefined): boolean {
    if (words === undefined) return false;
    this.refusal = { words, at: this.now };
    this.mixer.menu('back');
    return true;
  }

  private onBoard(column: number, row: number): Tile {
    const last = (size: number): number => Math.ceil(size / this.board.tile) - 1;
    return { column: clamp(column, 0, last(this.world.width)), row: clamp(row, 0, last(this.world.height)) };
  }
}
