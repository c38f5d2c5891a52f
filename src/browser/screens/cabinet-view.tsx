import type { VNode } from 'preact';
import { useView } from './context.ts';
import { Field } from './field.tsx';
import { GameHints, Points } from './how-to.tsx';
import { RetryHint } from './interruptions.tsx';
import { ActionButtons, BestRuns, type PanelProps, PauseButton, Rows, Scores } from './panel.tsx';

/** The field, and the panels that fill the rest of the window. */
export function CabinetView({ machine }: PanelProps): VNode {
  const { shell, t } = useView();
  const { cabinet } = machine;
  const { mode, isRoomy, width } = shell.layoutOf(machine);
  const isTall = mode === 'tall';
  // Across a landscape window, the top bar is long enough for every figure.
  const isBarLong = isTall && shell.viewport.width > shell.viewport.height && cabinet.dials.length === 0;
  const hasFigures = !isBarLong && cabinet.panel.length + cabinet.dials.length > 0;
  const hasTouchButton = shell.device === 'touch' && cabinet.scheme.buttons.some(({ onScreen }) => onScreen);
  return (
    <div
      class={`cabinet ${mode}`}
      style={{ '--field-width': `${width}px` }}
      data-roomy={isRoomy}
      inert={shell.screen !== 'playing'}
    >
      {isTall && (
        <div class="plate panel bar">
          <Scores machine={machine} />
          {isBarLong && <Rows machine={machine} />}
          <PauseButton machine={machine} />
        </div>
      )}
      {mode === 'wide' && (
        <div class="plate panel marquee">
          <p class="name enamel">{t(cabinet.title)}</p>
          {cabinet.tagline && <p class="tagline">{t(cabinet.tagline)}</p>}
          <div class="extras">
            {machine.retry && <RetryHint />}
            <GameHints cabinet={cabinet} />
            <div class="grille" />
            <Points cabinet={cabinet} />
          </div>
        </div>
      )}
      <Field key="field" machine={machine} />
      <div class="plate panel desk">
        {!isTall && <Scores machine={machine} />}
        {hasFigures && <Rows machine={machine} />}
        {(isRoomy || !isTall) && (
          <div class="extras">
            {mode !== 'wide' && <GameHints cabinet={cabinet} />}
            <div class="grille" />
            {cabinet.scored && <BestRuns machine={machine} />}
          </div>
        )}
        {isTall && !isRoomy && !hasFigures && !hasTouchButton && <GameHints cabinet={cabinet} />}
        <ActionButtons machine={machine} />
        {!isTall && <PauseButton machine={machine} />}
      </div>
    </div>
  );
}
