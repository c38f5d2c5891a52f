import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { clamp } from '../../index.ts';
import type { Gauge } from '../cabinet.ts';
import { hintsFor } from '../devices/prompts.ts';
import { STRINGS } from '../text/strings.ts';
import { numeral } from '../text/words.ts';
import { useView } from './context.ts';
import { Points } from './how-to.tsx';
import { ActionButtons, type PanelProps, PauseButton, Rows, Scores } from './panel.tsx';
import { Hints } from './widgets.tsx';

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

function Field({ machine, canvas }: PanelProps & { canvas: HTMLCanvasElement }): VNode {
  const { shell, t } = useView();
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => holder.current?.replaceChildren(canvas), [canvas]);
  const { width, height } = shell.layoutOf(machine.cabinet);
  const { gauge, banner } = (machine.attempt && machine.readout) ?? {};
  return (
    <div class="field" style={{ width: `${width}px`, height: `${height}px` }}>
      <div ref={holder} class="picture" role="img" aria-label={t(STRINGS.field)} />
      {gauge && <GaugeBar {...gauge} />}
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

/** The field, and the panels that fill the rest of the window. */
export function CabinetView({ machine, canvas }: PanelProps & { canvas: HTMLCanvasElement }): VNode {
  const { shell, t } = useView();
  const { cabinet } = machine;
  const { mode, roomy } = shell.layoutOf(cabinet);
  const hints = <Hints hints={hintsFor(cabinet.scheme, shell.device, shell.store.settings, shell.keyLayout)} />;
  const scores = <Scores machine={machine} />;
  const pause = <PauseButton machine={machine} />;
  const hasDeck = cabinet.panel.length + cabinet.dials.length > 0;
  return (
    <div class={`cabinet ${mode}`} data-roomy={roomy} inert={shell.screen !== 'playing'}>
      {mode === 'tall' && (
        <div class="plate panel bar">
          {scores}
          {pause}
        </div>
      )}
      {mode === 'wide' && (
        <div class="plate panel marquee">
          <p class="name enamel">{t(cabinet.title)}</p>
          {cabinet.tagline && <p class="tagline">{t(cabinet.tagline)}</p>}
          {roomy && <Points cabinet={cabinet} />}
          <div class="grille" />
          {hints}
        </div>
      )}
      <Field key="field" machine={machine} canvas={canvas} />
      <div class="plate panel desk">
        {mode === 'side' && roomy && cabinet.scored && <p class="name enamel">{t(cabinet.title)}</p>}
        {mode !== 'tall' && scores}
        <Rows machine={machine} />
        {(roomy || mode !== 'tall') && <div class="grille" />}
        {mode !== 'wide' && (roomy || !hasDeck) && hints}
        <ActionButtons machine={machine} />
        {mode !== 'tall' && pause}
      </div>
    </div>
  );
}
