import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { clamp } from '../../index.ts';
import type { Gauge, Hint, Story } from '../overlays.ts';
import { REPLAY_STRINGS } from '../text/replay-strings.ts';
import { MESSAGES, STRINGS } from '../text/strings.ts';
import { numeral } from '../text/words.ts';
import { Cards } from './cards.tsx';
import { useView } from './context.ts';
import { promptsFor } from './how-to.tsx';
import type { PanelProps } from './panel.tsx';
import { Caps, Countdown } from './widgets.tsx';

const MOST_BARS = 8;

function GaugeBar({ label, value, max, marks = [], bars = 0, secondsLeft }: Gauge): VNode {
  const { t } = useView();
  const share = (amount: number): string => `${clamp((100 * amount) / max, 0, 100)}%`;
  return (
    <div class="gauge">
      <span>{t(label)}</span>
      {bars > 0 && (
        <span class="bars" role="img" aria-label={t(MESSAGES.barsLeft(bars))}>
          {Array.from({ length: Math.min(bars, MOST_BARS) }, () => (
            <i />
          ))}
        </span>
      )}
      <span class="tube">
        <span style={{ scale: `${share(value)} 1` }} />
        {marks.map((mark) => (
          <i style={{ left: share(mark) }} />
        ))}
      </span>
      {secondsLeft === undefined ? <span class="figure">{numeral(value)}</span> : <Countdown seconds={secondsLeft} />}
    </div>
  );
}

function Lesson({ machine, hint: { text, control, edge = 'bottom' } }: PanelProps & { hint: Hint }): VNode {
  const { shell, t } = useView();
  const prompt = control && promptsFor(shell, machine.cabinet).find(({ name }) => name === control);
  return (
    <p class={`lesson ${edge}`}>
      <span>{t(text)}</span>
      {prompt && <Caps caps={prompt.caps} />}
    </p>
  );
}

function Tale({ title, lines }: Story): VNode {
  const { t } = useView();
  return (
    <div class="story">
      {title && <p class="enamel">{t(title)}</p>}
      {lines.map((line) => (
        <p key={t(line)}>{t(line)}</p>
      ))}
    </div>
  );
}

/** The stage's canvas, and the words that lie on it. */
export function Field({ machine, children }: PanelProps & { children?: ComponentChildren }): VNode {
  const { shell, t } = useView();
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (shell.stage) holder.current?.replaceChildren(shell.stage.canvas);
  }, []);
  const { width, height } = shell.layoutOf(machine);
  const origin = machine.attempt?.opening.origin;
  const { gauge, banner, hint, story, choice } = machine.readout ?? {};
  return (
    <div class="field" style={{ width: `${width}px`, height: `${height}px` }}>
      <div ref={holder} class="picture" role="img" aria-label={t(STRINGS.field)} />
      {gauge && <GaugeBar {...gauge} />}
      {origin && origin !== 'played' && <p class="tag">{t(REPLAY_STRINGS[origin])}</p>}
      {children}
      <div aria-live="polite">
        {story && <Tale {...story} />}
        {hint && !choice && machine.attempt && <Lesson key={t(hint.text)} machine={machine} hint={hint} />}
        {banner && !choice && (
          <p key={banner.since} class={banner.alarm ? 'banner alarm' : 'banner'} data-high={banner.high}>
            {t(banner.text)}
            {banner.detail && <small>{t(banner.detail)}</small>}
          </p>
        )}
      </div>
      {choice && <Cards machine={machine} choice={choice} />}
    </div>
  );
}
