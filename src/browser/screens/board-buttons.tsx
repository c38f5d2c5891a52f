// The buttons of a board: what can be built, what can be done to a piece, and the control of time.
import type { RenderableProps, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { BoardAction } from '../board/board.ts';
import { type Builder, PACES } from '../board/builder.ts';
import { isSameSlot, type Slot } from '../board/view.ts';
import type { Machine } from '../shell/machine.ts';
import { BOARD_STRINGS } from '../text/board-strings.ts';
import { STRINGS } from '../text/strings.ts';
import { numeral, type Words } from '../text/words.ts';
import { useView } from './context.ts';
import { Picture } from './icon.tsx';

export interface BoardProps {
  machine: Machine;
  builder: Builder;
}

export function Cost({ cost }: { cost: number | undefined }): VNode | null {
  const { t } = useView();
  if (cost === undefined) return null;
  if (cost === 0) return <b class="cost gain free">{t(BOARD_STRINGS.free)}</b>;
  return <b class={cost < 0 ? 'cost gain' : 'cost'}>{cost < 0 ? `+${numeral(-cost)}` : numeral(cost)}</b>;
}

function ActionButton({
  machine,
  builder,
  list,
  action,
}: BoardProps & Pick<Slot, 'list'> & { action: BoardAction }): VNode {
  const { shell, t } = useView();
  const { name, label, icon, cost, isOn, refusal } = action;
  const { tool, considered } = builder.intent;
  const slot = { list, name };
  const isTouch = shell.device === 'touch';
  const consider = (considered: Slot | undefined): void => machine.operate(() => builder.change({ considered }));
  const wasClicked = useRef(false);
  function press({ detail: clicks }: MouseEvent): void {
    // The second half of a double click must not buy, sell or call with whatever has just moved under the pointer.
    if (clicks > 1 && !wasClicked.current && (!isTouch || list === 'call')) return;
    wasClicked.current = true;
    machine.operate(() => builder.press(slot, isTouch));
  }
  return (
    <button
      type="button"
      class={refusal ? 'button act refused' : 'button act'}
      aria-label={t(label)}
      aria-pressed={'at' in action ? isSameSlot(tool, slot) : isOn}
      data-action={name}
      data-considered={isSameSlot(considered, slot)}
      data-hinted={machine.readout?.hint?.action === name && !tool}
      onPointerEnter={({ pointerType }) => pointerType === 'mouse' && consider(slot)}
      onPointerLeave={({ pointerType }) => pointerType === 'mouse' && consider(undefined)}
      onFocus={() => (shell.device === 'keyboard' || shell.device === 'pad') && consider(slot)}
      onClick={press}
    >
      <Picture icon={icon} />
      <span>{t(label)}</span>
      <Cost cost={cost} />
    </button>
  );
}

export function ActionList({ list, ...props }: BoardProps & Pick<Slot, 'list'>): VNode {
  return (
    <>
      {props.builder.view.lists[list].map((action) => (
        <ActionButton key={`${list}:${action.name}`} {...props} list={list} action={action} />
      ))}
    </>
  );
}

function Plain({
  machine,
  label,
  work,
  kind = '',
}: Pick<BoardProps, 'machine'> & { label: Words; kind?: string; work(): void }): VNode {
  const { t } = useView();
  return (
    <button type="button" class={`button plain ${kind}`} onClick={() => machine.operate(work)}>
      {t(label)}
    </button>
  );
}

/** What can be done to the selected piece, or the options of one of those actions. */
export function PieceButtons({ children, ...props }: RenderableProps<BoardProps>): VNode {
  const { machine, builder } = props;
  const isGroup = builder.intent.group !== undefined;
  return (
    <div class="deeds">
      <ActionList {...props} list={isGroup ? 'options' : 'actions'} />
      <Plain
        key={isGroup}
        machine={machine}
        label={isGroup ? STRINGS.back : BOARD_STRINGS.close}
        work={() => builder.cancel()}
      />
      {children}
    </div>
  );
}

/** For what is in hand. Only a finger needs a button to confirm with: a tile is smaller than it. */
export function ToolButtons({ machine, builder, children }: RenderableProps<BoardProps>): VNode {
  const { shell } = useView();
  const canConfirm = shell.device === 'touch' && builder.intent.isPointing;
  return (
    <div class="strip">
      <Plain machine={machine} label={BOARD_STRINGS.cancel} work={() => builder.cancel()} />
      {canConfirm && <Plain machine={machine} kind="go" label={STRINGS.confirm} work={() => builder.apply(true)} />}
      {children}
    </div>
  );
}

/** With `isBrief`, one button goes round the paces. */
export function TimeButtons({ machine, builder, isBrief }: BoardProps & { isBrief: boolean }): VNode {
  const { t } = useView();
  const { pace, isHeld } = builder;
  const set = (time: Partial<Pick<Builder, 'pace' | 'isHeld'>>): void =>
    machine.operate(() => Object.assign(builder, time));
  return (
    <fieldset class="choice time" aria-label={t(BOARD_STRINGS.pace)}>
      <button type="button" aria-pressed={isHeld} onClick={() => set({ isHeld: !isHeld })}>
        {t(BOARD_STRINGS.hold)}
      </button>
      {(isBrief ? [pace] : PACES).map((each) => (
        <button
          type="button"
          aria-pressed={each === pace && !isHeld}
          onClick={() =>
            isBrief && !isHeld ? machine.operate(() => builder.quicken()) : set({ pace: each, isHeld: false })
          }
        >
          ×{each}
        </button>
      ))}
    </fieldset>
  );
}
