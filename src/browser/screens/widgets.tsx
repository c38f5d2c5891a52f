import type { ComponentChildren, TargetedEvent, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import type { Prompt } from '../devices/prompts.ts';
import type { Sheet } from '../shell/shell.ts';
import { REPLAY_STRINGS } from '../text/replay-strings.ts';
import { MESSAGES, STRINGS } from '../text/strings.ts';
import type { Words } from '../text/words.ts';
import { useView } from './context.ts';

/** The part of the page that keys and pad work. It takes the focus as it appears. */
export function Menu({ kind, children }: { kind: string; children: ComponentChildren }): VNode {
  const { shell } = useView();
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const named = [...(element.current?.querySelectorAll<HTMLElement>('[data-name]') ?? [])];
    const opener = named.find(({ dataset }) => dataset.name === shell.cameFrom);
    const first = [...(element.current?.querySelectorAll<HTMLElement>('[data-first]') ?? [])].at(-1);
    (opener ?? first)?.focus({ preventScroll: !opener && !first?.closest('.scroller') });
  }, []);
  return (
    <div ref={element} class={`menu ${kind}`} data-menu>
      {children}
    </div>
  );
}

interface ButtonProps {
  label: Words;
  onPress(): void;
  /** The one that most players want, which has the focus to begin with. */
  primary?: boolean;
  name?: string;
  disabled?: boolean;
}

export function Button({ label, onPress, primary, name, disabled }: ButtonProps): VNode {
  const { shell, t } = useView();
  function press(): void {
    shell.mixer.menu('confirm');
    onPress();
  }
  return (
    <button
      type="button"
      class={primary ? 'button primary' : 'button'}
      data-first={primary}
      data-name={name}
      disabled={disabled}
      onClick={press}
    >
      {t(label)}
    </button>
  );
}

/** A button that asks for a file. */
export function FileButton({
  label,
  accept,
  onFile,
}: {
  label: Words;
  accept?: string;
  onFile(file: File): Promise<void>;
}): VNode {
  const chooser = useRef<HTMLInputElement>(null);
  async function take({ currentTarget: input }: TargetedEvent<HTMLInputElement>): Promise<void> {
    const file = input.files?.[0];
    // Otherwise choosing the same file again would not count as a change.
    input.value = '';
    if (file) await onFile(file);
  }
  return (
    <>
      <Button label={label} onPress={() => chooser.current?.click()} />
      <input ref={chooser} type="file" accept={accept} hidden onChange={take} />
    </>
  );
}

export function BackButton({ first }: { first?: boolean }): VNode {
  const { shell, t } = useView();
  function back(): void {
    shell.mixer.menu('back');
    shell.back();
  }
  return (
    <button type="button" class="button" data-first={first} onClick={back}>
      {t(STRINGS.back)}
    </button>
  );
}

export const SHEET_TITLES = {
  'how-to': STRINGS.howToPlay,
  options: STRINGS.options,
  controls: STRINGS.remap,
  records: STRINGS.records,
  replays: REPLAY_STRINGS.replays,
  practice: REPLAY_STRINGS.practice,
  levels: STRINGS.levels,
  rewind: REPLAY_STRINGS.rewind,
  share: REPLAY_STRINGS.share,
  'old-build': REPLAY_STRINGS.replay,
} as const;

export function SheetButton({ sheet }: { sheet: Sheet }): VNode {
  const { shell } = useView();
  return <Button label={SHEET_TITLES[sheet]} name={sheet} onPress={() => shell.openSheet(sheet)} />;
}

/** A plate with a heading and a way back. */
export function SheetFrame({ sheet, children }: { sheet: Sheet; children: ComponentChildren }): VNode {
  const { t } = useView();
  return (
    <Menu kind="scrim">
      <div class={`plate sheet ${sheet}`}>
        <header>
          <h1>{t(SHEET_TITLES[sheet])}</h1>
          <BackButton first />
        </header>
        {children}
      </div>
    </Menu>
  );
}

/** Text that may be too long for its place, and so can take the focus to be scrolled. */
export function Scroller({ label, children }: { label: Words; children: ComponentChildren }): VNode {
  const { t } = useView();
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable from a keyboard
    <section class="scroller" tabIndex={0} aria-label={t(label)}>
      {children}
    </section>
  );
}

interface ChoiceProps<T> {
  label: Words;
  options: readonly (readonly [value: T, label: Words])[];
  value: T;
  onChoose(value: T): void;
}

export function Choice<T>({ label, options, value, onChoose }: ChoiceProps<T>): VNode {
  const { shell, t } = useView();
  function choose(option: T): void {
    shell.mixer.menu('confirm');
    onChoose(option);
  }
  return (
    <fieldset class="choice" aria-label={t(label)}>
      {options.map(([option, words]) => (
        <button type="button" aria-pressed={option === value} onClick={() => choose(option)}>
          {t(words)}
        </button>
      ))}
    </fieldset>
  );
}

/** A choice with its label beside it. */
export function LabelledChoice<T>(props: ChoiceProps<T>): VNode {
  const { t } = useView();
  return (
    <div class="setting">
      <span aria-hidden="true">{t(props.label)}</span>
      <Choice {...props} />
    </div>
  );
}

export function Toggle({ label, on, onChange }: { label: Words; on: boolean; onChange(on: boolean): void }): VNode {
  const { shell, t } = useView();
  function flip(): void {
    shell.mixer.menu('confirm');
    onChange(!on);
  }
  return (
    <button type="button" class="setting toggle" role="switch" aria-checked={on} onClick={flip}>
      <span>{t(label)}</span>
      <span class="figure" aria-hidden="true">
        {t(on ? STRINGS.on : STRINGS.off)}
      </span>
      <span class="lever" />
    </button>
  );
}

interface SliderProps {
  label: Words;
  /** Whole numbers. */
  range: readonly [min: number, max: number, step: number];
  value: number;
  text: Words;
  onSlide(value: number): void;
}

export function Slider({ label, range: [min, max, step], value, text, onSlide }: SliderProps): VNode {
  const { t } = useView();
  const id = useId();
  return (
    <div class="setting slider">
      <label for={id}>{t(label)}</label>
      <input
        id={id}
        type="range"
        min={min}
        max={max}
        step={step}
        value={value}
        aria-valuetext={t(text)}
        style={{ '--share': `${(100 * (value - min)) / (max - min)}%` }}
        onInput={({ currentTarget }) => onSlide(currentTarget.valueAsNumber)}
      />
      <span class="figure" aria-hidden="true">
        {t(text)}
      </span>
    </div>
  );
}

export function Caps({ caps }: Pick<Prompt, 'caps'>): VNode {
  const { t } = useView();
  return (
    <span class="caps">
      {caps.map((cap) => (
        <kbd>{t(cap)}</kbd>
      ))}
    </span>
  );
}

export function Hints({ hints }: { hints: readonly Prompt[] }): VNode {
  const { t } = useView();
  return (
    <dl class="hints">
      {hints.map(({ label, caps }) => (
        <div>
          <dt>{t(label)}</dt>
          <dd>
            <Caps caps={caps} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** Labelled figures. */
export function Facts({ facts }: { facts: readonly (readonly [label: Words, value: Words])[] }): VNode {
  const { t } = useView();
  return (
    <dl class="facts">
      {facts.map(([label, value]) => (
        <div>
          <dt>{t(label)}</dt>
          <dd>{t(value)}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Whole seconds. The last five are shown as urgent. */
export function Countdown({ seconds }: { seconds: number }): VNode {
  const { t } = useView();
  return (
    <b
      class={seconds <= 5 ? 'countdown urgent' : 'countdown'}
      role="timer"
      aria-label={t(MESSAGES.secondsLeft(seconds))}
    >
      {seconds}
    </b>
  );
}
