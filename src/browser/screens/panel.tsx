import type { TargetedPointerEvent, VNode } from 'preact';
import type { PanelRow } from '../cabinet.ts';
import type { Machine } from '../shell/machine.ts';
import { STRINGS } from '../text/strings.ts';
import { numeral, type Words } from '../text/words.ts';
import { useView } from './context.ts';
import { Slider } from './widgets.tsx';

export interface PanelProps {
  machine: Machine;
}

export function Lamps({ lit, count }: { lit: number; count: number }): VNode {
  return (
    <span class="lamps">
      {Array.from({ length: count }, (_, lamp) => (
        <i class={lamp < lit ? 'lit' : undefined} />
      ))}
    </span>
  );
}

function Reading({ label, lamps, value }: Pick<PanelRow, 'label' | 'lamps'> & { value: number | Words }): VNode {
  const { t } = useView();
  const isNumber = typeof value === 'number';
  return (
    <div class="reading">
      <dt>{t(label)}</dt>
      <dd>
        <span>{isNumber ? numeral(value) : t(value)}</span>
        {isNumber && lamps && <Lamps lit={value} count={lamps} />}
      </dd>
    </div>
  );
}

export function Scores({ machine }: PanelProps): VNode {
  const { t } = useView();
  const { cabinet, readout, highScore } = machine;
  if (!cabinet.scored) return <p class="name">{t(cabinet.title)}</p>;
  const score = readout?.score ?? 0;
  return (
    <dl class="scores">
      <Reading label={STRINGS.score} value={score} />
      <Reading label={STRINGS.highScore} value={Math.max(machine.attempt?.log.counts ? score : 0, highScore)} />
    </dl>
  );
}

export function BestRuns({ machine }: PanelProps): VNode {
  const { t } = useView();
  const { ranking } = machine;
  return (
    <div class="best-runs">
      <p>{t(STRINGS.bestRuns)}</p>
      <ol>
        {Array.from({ length: 5 }, (_, rank) => (
          <li>{ranking[rank] ? numeral(ranking[rank].score) : '–'}</li>
        ))}
      </ol>
    </div>
  );
}

export function Rows({ machine: { cabinet, readout, attempt } }: PanelProps): VNode {
  return (
    <>
      {cabinet.panel.length > 0 && (
        <dl class="rows">
          {cabinet.panel.map(({ label, lamps }, index) => (
            <Reading label={label} lamps={lamps} value={readout?.rows[index] ?? 0} />
          ))}
        </dl>
      )}
      {cabinet.dials.map(({ label, stops, turn }, index) => {
        const position = readout?.dials[index] ?? 0;
        const slide = (stop: number): void => attempt?.controller.send(turn(stop));
        return (
          <Slider
            label={label}
            range={[0, stops.length - 1, 1]}
            value={position}
            text={stops[position]}
            onSlide={slide}
          />
        );
      })}
    </>
  );
}

/** The game's buttons for a finger or the mouse, which already fire by touching or clicking. */
export function ActionButtons({ machine }: PanelProps): VNode | null {
  const { shell, t } = useView();
  const { scheme } = machine.cabinet;
  const { device, devices } = shell;
  const buttons = scheme.buttons.filter(({ role, onScreen }) => role !== 'fire' || (onScreen && device === 'touch'));
  if (device === 'keyboard' || device === 'pad' || buttons.length === 0) return null;
  return (
    <div class="actions">
      {buttons.map(({ name, label, role }) => {
        function press({ currentTarget, pointerId }: TargetedPointerEvent<HTMLButtonElement>): void {
          currentTarget.setPointerCapture(pointerId);
          devices.onScreen.press(role);
        }
        const release = (): void => devices.onScreen.release(role);
        return (
          <button
            type="button"
            class="button"
            data-hinted={machine.readout?.hint?.control === name}
            onPointerDown={press}
            onPointerUp={release}
            onPointerCancel={release}
          >
            {t(label)}
          </button>
        );
      })}
    </div>
  );
}

export function PauseButton({ machine }: PanelProps): VNode {
  const { t } = useView();
  // A browser makes no click of a second finger's tap, and the first finger is flying the ship.
  function onPointerUp({ isPrimary }: PointerEvent): void {
    if (!isPrimary) machine.pause();
  }
  return (
    <button
      type="button"
      class="button pause"
      aria-label={t(STRINGS.pause)}
      onClick={() => machine.pause()}
      onPointerUp={onPointerUp}
    >
      <i />
      <span>{t(STRINGS.pause)}</span>
    </button>
  );
}
