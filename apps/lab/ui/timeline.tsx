import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { SECOND } from 'tamaya';
import type { Survey } from '../session/survey.ts';
import type { Transport } from '../session/transport.ts';
import { text } from './strings.ts';
import { Button, type LabProps } from './widgets.tsx';

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4];
const LENGTHS = [300, 600, 1200, 1800, 3600];
/** The graph is this high in its own units, of which the peak reaches `PEAK`. */
const HEIGHT = 100;
const PEAK = 74;

/** The number of bullets over time, with a notch for each tick in which the ship is hit. */
function graphOf({ counts, peak, hits }: Survey, ticks: number): VNode {
  const points = counts.map((count, tick) => `${tick},${(HEIGHT - (PEAK * count) / (peak || 1)).toFixed(1)}`).join(' ');
  return (
    <svg viewBox={`0 0 ${ticks} ${HEIGHT}`} preserveAspectRatio="none" aria-hidden="true">
      <linearGradient id="graph-fill" x2="0" y2="1">
        <stop stop-color="#ff5c9e" stop-opacity="0.5" />
        <stop offset="1" stop-color="#be8cff" stop-opacity="0.08" />
      </linearGradient>
      <polygon points={`0,${HEIGHT} ${points} ${Math.max(0, counts.length - 1)},${HEIGHT}`} fill="url(#graph-fill)" />
      <polyline points={points} />
      <path d={hits.map((tick) => `M${tick} ${HEIGHT}v-12`).join('')} />
    </svg>
  );
}

function Track({ lab: { say, session } }: LabProps): VNode {
  const { transport, rehearsal } = session;
  const { ticks, time, tick } = transport;
  const { survey, reach } = rehearsal;
  const graph = useMemo(() => graphOf(survey, ticks), [survey, ticks]);
  const gap = SECOND * (ticks <= 600 ? 1 : ticks <= 1200 ? 2 : 5);
  const marks = Array.from({ length: Math.ceil(ticks / gap) - 1 }, (_, index) => (index + 1) * gap);
  const left = (at: number): { left: string } => ({ left: `${(100 * at) / ticks}%` });
  return (
    <div class="lab-track">
      {graph}
      <div class="lab-marks" aria-hidden="true">
        {marks.map((at) => (
          <span key={at} style={left(at)}>
            {say(text.seconds(at))}
          </span>
        ))}
      </div>
      {reach < ticks && <div class="lab-unreached" style={left(reach + 1)} />}
      {survey.peak > 0 && <p class="lab-peak">{say(text.peak(survey.peak))}</p>}
      <div class="lab-playhead" style={left(time)} />
      <input
        type="range"
        aria-label={say(text.tick)}
        min={0}
        max={ticks}
        value={tick}
        onPointerDown={() => session.drive(() => transport.pause())}
        onInput={({ currentTarget: { valueAsNumber } }) => session.drive(() => transport.seek(valueAsNumber))}
        onKeyDown={({ key }) => key === ' ' && session.togglePlaying()}
      />
    </div>
  );
}

interface MenuProps {
  label: string;
  value: number;
  values: readonly number[];
  nameOf(value: number): string;
  onPick(value: number): void;
}

function Menu({ label, value, values, nameOf, onPick }: MenuProps): VNode {
  // Setting a menu's value in every frame would undo the choice that is being made in it.
  return useMemo(
    () => (
      <label class="lab-menu" title={label}>
        <span>{label}</span>
        <select value={value} onChange={({ currentTarget }) => onPick(Number(currentTarget.value))}>
          {[...new Set([...values, value])].map((each) => (
            <option key={each} value={each}>
              {nameOf(each)}
            </option>
          ))}
        </select>
      </label>
    ),
    [label, value],
  );
}

export function Timeline({ lab }: LabProps): VNode {
  const { say, session } = lab;
  const { isPlaying, tick, ticks, speed, loops } = session.transport;
  const seek = (to: (transport: Transport) => number) => () =>
    session.drive((transport) => transport.seek(to(transport)));
  return (
    <section class="plate lab-timeline" aria-label={say(text.timeline)}>
      <div class="lab-transport">
        <Button
          label={say(text.toStart)}
          icon="start"
          look="bare"
          onPress={() => session.drive((transport) => transport.rewind())}
        />
        <Button label={say(text.stepBack)} icon="back" look="bare" onPress={seek((now) => now.tick - 1)} />
        <Button
          label={say(isPlaying ? text.pause : text.play)}
          icon={isPlaying ? 'pause' : 'play'}
          look="bare primary"
          onPress={() => session.togglePlaying()}
        />
        <Button label={say(text.stepOn)} icon="on" look="bare" onPress={seek((now) => now.tick + 1)} />
        <Button
          label={say(text.loop)}
          icon="loop"
          look="bare"
          isPressed={loops}
          onPress={() => session.drive((transport) => (transport.loops = !loops))}
        />
        <p class="lab-clock">
          <span>{say(text.tick)}</span> <b>{tick}</b>
        </p>
        <Menu
          label={say(text.speed)}
          value={speed}
          values={SPEEDS}
          nameOf={(value) => `×${value}`}
          onPick={(value) => session.drive((transport) => (transport.speed = value))}
        />
        <Menu
          label={say(text.length)}
          value={ticks}
          values={LENGTHS}
          nameOf={(value) => say(text.seconds(value))}
          onPick={(value) => session.drive((transport) => transport.setLength(value))}
        />
      </div>
      <Track lab={lab} />
    </section>
  );
}
