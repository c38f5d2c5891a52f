import type { TargetedPointerEvent, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Tile } from '../board/board.ts';
import { isSameTile } from '../board/view.ts';
import { BOARD_STRINGS } from '../text/board-strings.ts';
import type { BoardProps } from './board-buttons.tsx';
import { useView } from './context.ts';
import { Field } from './field.tsx';

type OnTiles = TargetedPointerEvent<HTMLDivElement>;

/** A board's field. The mouse previews by hovering; a finger by touching or dragging, and confirms by tapping again. */
export function BoardField({ machine, builder }: BoardProps): VNode {
  const { shell, t } = useView();
  const isSecondTap = useRef(false);
  const { refusal, isHeld } = builder;

  function tileUnder({ currentTarget, clientX, clientY }: OnTiles): Tile {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    return builder.tileAt((clientX - left) / width, (clientY - top) / height);
  }
  function press(event: OnTiles): void {
    const tile = tileUnder(event);
    const { cursor, isPointing } = builder.intent;
    if (event.button === 2) builder.cancel();
    if (event.button !== 0) return;
    isSecondTap.current = isPointing && isSameTile(cursor, tile);
    builder.point(tile);
    if (event.pointerType === 'mouse') builder.apply();
  }
  function move(event: OnTiles): void {
    const tile = tileUnder(event);
    if (event.pointerType === 'mouse') {
      if (shell.device === 'mouse') builder.hover(tile);
    } else if (event.buttons > 0 && !isSameTile(builder.intent.cursor, tile)) {
      isSecondTap.current = false;
      builder.point(tile);
    }
  }
  return (
    <Field machine={machine}>
      <div
        class="tiles"
        data-held={isHeld}
        onPointerDown={(event) => machine.operate(() => press(event))}
        onPointerMove={(event) => machine.operate(() => move(event))}
        onPointerUp={({ pointerType }) =>
          pointerType !== 'mouse' && isSecondTap.current && machine.operate(() => builder.apply(true))
        }
        onPointerLeave={({ pointerType }) =>
          pointerType === 'mouse' && shell.device === 'mouse' && machine.operate(() => builder.hover(undefined))
        }
      />
      <div class="remarks" role="status">
        {isHeld && <p class="tag">{t(BOARD_STRINGS.held)}</p>}
        {refusal && (
          <p key={refusal.at} class="refusal">
            {t(refusal.words)}
          </p>
        )}
      </div>
    </Field>
  );
}
