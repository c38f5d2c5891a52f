import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { clamp } from '../../index.ts';
import type { Gauge } from '../overlays.ts';
import { REPLAY_STRINGS } from '../text/replay-strings.ts';
import { STRINGS } from '../text/strings.ts';
import { numeral } from '../text/words.ts';
import { useView } from './context.ts';
import type { PanelProps } from './panel.tsx';

function GaugeBar({ label, value, max, marks = [] }: Gauge): VNode {
  const { t } = useView();
  const share = (amount: number): string => `${clamp((100 * amount) / max, 0, 100)}%`;
  return (
    <div class="gauge">
      <span>{t(label)}</span>
      <span class="tube">
        <span style={{ width: share(value) }} />
        {marks.map((mark) => (
          <i style={{ left: share(mark) }} />
        ))}
      </span>
      <span class="figure">{numeral(value)}</span>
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
  const { gauge, banner } = machine.readout ?? {};
  return (
    <div class="field" style={{ width: `${width}px`, height: `${height}px` }}>
      <div ref={holder} class="picture" role="img" aria-label={t(STRINGS.field)} />
      {gauge && <GaugeBar {...gauge} />}
      {origin && origin !== 'played' && <p class="tag">{t(REPLAY_STRINGS[origin])}</p>}
      {children}
      <div aria-live="polite">
        {banner && (
          <p key={banner.since} class={banner.alarm ? 'banner alarm' : 'banner'}>
            {t(banner.text)}
          </p>
        )}
      </div>
    </div>
  );
}
