import type { VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { menuHints } from '../devices/prompts.ts';
import type { Choice, ChoiceOption } from '../overlays.ts';
import { useView } from './context.ts';
import { Picture } from './icon.tsx';
import { Lamps, type PanelProps } from './panel.tsx';
import { Countdown, Hints } from './widgets.tsx';

function Card({ machine, option, index }: PanelProps & { option: ChoiceOption; index: number }): VNode {
  const { shell, t } = useView();
  const { label, text, icon, rank } = option;
  const chooser = machine.attempt?.chooser;
  const isMarked = chooser?.isReady === true && chooser.index === index;
  const button = useRef<HTMLButtonElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    if (isMarked) button.current?.focus({ preventScroll: true });
  }, [isMarked]);
  const mark = (): void => machine.operate(({ chooser }) => chooser.mark(index));
  const pick = (): void => machine.operate(({ chooser }) => chooser.pick(index) && shell.mixer.menu('confirm'));
  return (
    <button
      ref={button}
      type="button"
      class="plate option"
      style={{ '--order': index }}
      disabled={!chooser?.isReady}
      data-marked={isMarked}
      aria-label={t(label)}
      aria-describedby={text && id}
      onPointerMove={mark}
      onFocus={mark}
      onClick={pick}
      // A browser makes no click of a second finger's tap.
      onPointerUp={({ isPrimary }) => isPrimary || pick()}
    >
      <Picture icon={icon} rems={5} />
      <span class="wording">
        <strong>{t(label)}</strong>
        {rank && <Lamps lit={rank[0]} count={rank[1]} />}
        {text && <span id={id}>{t(text)}</span>}
      </span>
    </button>
  );
}

/** A cabinet's choice. In a replay the cards are only shown. */
export function Cards({ machine, choice }: PanelProps & { choice: Choice }): VNode {
  const { shell, t } = useView();
  const { title, text, secondsLeft, options } = choice;
  return (
    <section class="offer" aria-label={t(title)} onPointerDown={() => machine.operate(({ chooser }) => chooser.stir())}>
      <header aria-live="polite">
        <p class="enamel">{t(title)}</p>
        {text && <p>{t(text)}</p>}
      </header>
      <div class="options">
        {options.map((option, index) => (
          <Card key={t(option.label)} machine={machine} option={option} index={index} />
        ))}
      </div>
      <footer>
        {secondsLeft !== undefined && <Countdown seconds={secondsLeft} />}
        {machine.attempt && <Hints hints={menuHints(shell.device).slice(0, 2)} />}
      </footer>
    </section>
  );
}
