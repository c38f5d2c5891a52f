import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Forecast } from '../board/board.ts';
import type { Builder } from '../board/builder.ts';
import type { Subject } from '../board/view.ts';
import { BOARD_STRINGS } from '../text/board-strings.ts';
import { figure, type Words } from '../text/words.ts';
import { ActionList, type BoardProps, Cost, PieceButtons, TimeButtons, ToolButtons } from './board-buttons.tsx';
import { BoardField } from './board-field.tsx';
import { useView } from './context.ts';
import { GameHints, Points } from './how-to.tsx';
import { Picture } from './icon.tsx';
import { PauseButton, Rows, Scores } from './panel.tsx';
import { Countdown } from './widgets.tsx';

function NextWave({ title, groups, secondsLeft }: Forecast): VNode {
  const { t } = useView();
  return (
    <div class="display forecast">
      <p>
        <strong>{t(title)}</strong>
        {secondsLeft !== undefined && <Countdown seconds={secondsLeft} />}
      </p>
      <ul>
        {groups.map(({ label, icon, count }) => (
          <li title={t(label)}>
            <Picture icon={icon} />
            <span>{t(label)}</span>
            <b>×{count}</b>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** What the player has to do next, where that is not plain. */
function nextStep({ intent, view }: Builder, isTouch: boolean): Words | undefined {
  if (view.tool && !intent.isPointing) return BOARD_STRINGS.pickTile;
  return isTouch && intent.considered ? BOARD_STRINGS.tapToConfirm : undefined;
}

function Description({ builder, subject }: { builder: Builder; subject: Subject }): VNode {
  const { shell, t } = useView();
  const { title, text, icon, cost, refusal, facts = [] } = subject;
  const step = refusal ?? nextStep(builder, shell.device === 'touch');
  return (
    <div class="display subject">
      <header aria-live="polite">
        <Picture icon={icon} />
        <strong>{t(title)}</strong> <Cost cost={cost} /> {text && <span class="text">{t(text)}</span>}{' '}
        {step && <span class={refusal ? 'step wrong' : 'step'}>{t(step)}</span>}
      </header>
      <dl>
        {facts.map(({ label, value }) => (
          <div>
            <dt>{t(label)}</dt>
            <dd>{t(figure(value))}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

/** Keeps the page's focus where the builder says that keys and pad are: on a button, or on none. */
function keepFocus(root: HTMLElement, { intent, view }: Builder): void {
  const focused = root.querySelector<HTMLElement>(':focus');
  if (!intent.isInPanel) focused?.blur();
  if (focused || !intent.isInPanel) return;
  const list = view.lists.actions.length > 0 ? '.deeds' : '.palette';
  const wanted = [
    '[data-considered="true"]',
    `${list} > [data-hinted="true"]`,
    `${list} > [aria-pressed="true"]`,
    `${list} > *`,
  ];
  wanted
    .map((selector) => root.querySelector<HTMLElement>(selector))
    .find(Boolean)
    ?.focus();
}

/**
 * A board's field and panels. Where there is little room, a piece's buttons take the place of the palette, but the
 * control of time keeps its own.
 */
export function BoardView(props: BoardProps): VNode {
  const { shell, t } = useView();
  const { machine, builder } = props;
  const { mode, isRoomy, width } = shell.layoutOf(machine);
  const { subject, forecast, tool } = builder.view;
  const isTall = mode === 'tall';
  const isSpacious = isRoomy && !isTall;
  const isWorked = shell.screen === 'playing' && !machine.readout?.choice;
  const showsPiece = builder.view.lists.actions.length > 0 && !tool;
  const time = isTall && <TimeButtons {...props} isBrief />;
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (root.current && isWorked) keepFocus(root.current, builder);
  });
  /** The Tab key can bring the focus here too. */
  function onFocusIn({ target }: Event): void {
    if (!isWorked || shell.device === 'mouse' || shell.device === 'touch') return;
    const isAction = target instanceof Element && target.matches('.act');
    machine.operate(() => builder.change({ isInPanel: true, ...(!isAction && { considered: undefined }) }));
  }
  const level = machine.cabinet.levels.find(({ name }) => name === machine.session?.run.world.level);
  return (
    <div
      ref={root}
      class={`cabinet board ${mode} ${isSpacious ? 'spacious' : 'snug'}`}
      style={{ '--field-width': `${width}px` }}
      data-menu={isWorked || undefined}
      inert={shell.screen !== 'playing'}
      onFocusIn={onFocusIn}
    >
      <div class={isTall ? 'plate panel bar' : 'plate panel status'}>
        {isSpacious && <p class="name enamel">{t(level?.title ?? machine.cabinet.title)}</p>}
        <Scores machine={machine} />
        <Rows machine={machine} />
        {!isTall && (
          <>
            {forecast && <NextWave {...forecast} />}
            <ActionList {...props} list="call" />
            <div class="extras">
              <GameHints cabinet={machine.cabinet} />
              <div class="grille" />
            </div>
          </>
        )}
        <div class="strip">
          {!isTall && <TimeButtons {...props} isBrief={!isSpacious} />}
          <PauseButton machine={machine} />
        </div>
      </div>
      <BoardField key="field" {...props} />
      <div class="plate panel dock" inert={!isWorked}>
        <div class="window">
          {subject ? (
            <Description builder={builder} subject={subject} />
          ) : isTall && forecast ? (
            <NextWave {...forecast} />
          ) : (
            <div class="display idle">
              <p class="step">{t(BOARD_STRINGS.nothingChosen)}</p>
              {!isTall && <Points cabinet={machine.cabinet} />}
            </div>
          )}
        </div>
        {showsPiece && <PieceButtons {...props}>{time}</PieceButtons>}
        {(isSpacious || !showsPiece) && (
          <fieldset key="palette" class="palette" aria-label={t(BOARD_STRINGS.build)}>
            <ActionList {...props} list="palette" />
          </fieldset>
        )}
        {tool && <ToolButtons {...props}>{time}</ToolButtons>}
        {isSpacious && subject && (
          <div class="extras">
            <div class="grille" />
          </div>
        )}
        {isTall && !tool && !showsPiece && (
          <div class="strip">
            <ActionList {...props} list="call" />
            {time}
          </div>
        )}
      </div>
    </div>
  );
}
