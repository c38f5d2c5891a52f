import type { VNode } from 'preact';
import { clamp, SECOND } from '../../index.ts';
import type { Mark } from '../../replay/index.ts';
import type { Cabinet } from '../cabinet.ts';
import { VIEWING_SPEEDS, type Viewer } from '../replays/viewer.ts';
import type { Machine } from '../shell/machine.ts';
import { REPLAY_STRINGS } from '../text/replay-strings.ts';
import { STRINGS } from '../text/strings.ts';
import { numeral, type Words } from '../text/words.ts';
import { useView } from './context.ts';
import { Field } from './field.tsx';
import { InputDisplay } from './input-display.tsx';
import { Rows } from './panel.tsx';
import { duration } from './records.tsx';
import { BackButton, Button, Menu } from './widgets.tsx';

/** A key or the pad crosses the timeline in about this many presses. */
const STRIDES = 60;
const FRACTIONS: Record<number, string> = { 0.25: '¼', 0.5: '½' };
const ICONS = {
  play: 'M4 2l10 6-10 6z',
  pause: 'M3 2h4v12H3zM9 2h4v12H9z',
  stepBack: 'M2 3h2v10H2zM14 3v10L5 8z',
  stepOn: 'M12 3h2v10h-2zM2 3v10l9-5z',
  slower: 'M3 7h10v2H3z',
  faster: 'M3 7h10v2H3zM7 3h2v10H7z',
};

interface ViewerProps {
  machine: Machine;
  viewer: Viewer;
}

function IconButton({ icon, onPress }: { icon: keyof typeof ICONS; onPress(): void }): VNode {
  const { t } = useView();
  const label = t(REPLAY_STRINGS[icon]);
  const isMain = icon === 'play' || icon === 'pause';
  return (
    <button
      type="button"
      class={isMain ? 'button icon primary' : 'button icon'}
      aria-label={label}
      title={label}
      data-first={isMain || undefined}
      onClick={onPress}
    >
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d={ICONS[icon]} />
      </svg>
    </button>
  );
}

/** Where phases have names, those without one are left out. */
function marksOf({ phaseNames, rules }: Cabinet, { timeline }: Viewer): Mark[] {
  const isListed = (name: string): boolean =>
    name === rules.phases[0].name || phaseNames[rules.phases.findIndex((phase) => phase.name === name)] !== undefined;
  return timeline.marks.filter((mark) => mark.type === 'death' || isListed(mark.name));
}

function Track({ machine: { cabinet }, viewer }: ViewerProps): VNode {
  const { t } = useView();
  const { tick, timeline } = viewer;
  const { replay } = timeline;
  const share = (at: number): string => `${(100 * at) / Math.max(1, replay.ticks)}%`;
  const phase = t(cabinet.phaseNames[viewer.session.run.world.phase.index] ?? '');
  const time = `${duration({ ticks: tick })} / ${duration(replay)}`;
  return (
    <div class="track">
      <p>
        <b>{time}</b>
        <span>{viewer.isPlaying ? phase : `${t(STRINGS.tick)} ${numeral(tick)}`}</span>
      </p>
      <div class="slider">
        <span class="marks" aria-hidden="true">
          {marksOf(cabinet, viewer).map((mark) => (
            <i class={`mark ${mark.type}`} style={{ left: share(mark.tick) }} />
          ))}
        </span>
        <input
          type="range"
          max={replay.ticks}
          value={tick}
          data-stride={Math.ceil(replay.ticks / STRIDES / SECOND) * SECOND}
          aria-label={t(REPLAY_STRINGS.timeline)}
          aria-valuetext={`${time} ${phase}`}
          style={{ '--share': share(tick) }}
          onInput={({ currentTarget }) => viewer.seek(currentTarget.valueAsNumber)}
        />
      </div>
    </div>
  );
}

/** The timeline's marks as a list, where there is room for one. */
function Moments({ machine: { cabinet }, viewer }: ViewerProps): VNode {
  const { t } = useView();
  const nameOf = (name: string): Words =>
    cabinet.phaseNames[cabinet.rules.phases.findIndex((phase) => phase.name === name)] ?? cabinet.title;
  return (
    <div class="scroller moments">
      {marksOf(cabinet, viewer).map((mark) => (
        // A death is shown from two seconds before, so that its cause can be seen.
        <button type="button" onClick={() => viewer.seek(mark.tick - (mark.type === 'death' ? 2 * SECOND : 0))}>
          <i class={`mark ${mark.type}`} />
          <span>{t(mark.type === 'death' ? REPLAY_STRINGS.death : nameOf(mark.name))}</span>
          {duration({ ticks: mark.tick })}
        </button>
      ))}
    </div>
  );
}

function Transport({ viewer }: Pick<ViewerProps, 'viewer'>): VNode {
  const { isPlaying, speed } = viewer;
  const shift = (by: number): void =>
    viewer.set({ speed: VIEWING_SPEEDS[clamp(VIEWING_SPEEDS.indexOf(speed) + by, 0, VIEWING_SPEEDS.length - 1)] });
  return (
    <div class="keys">
      <IconButton icon="stepBack" onPress={() => viewer.step(-1)} />
      <IconButton icon={isPlaying ? 'pause' : 'play'} onPress={() => viewer.set({ isPlaying: !isPlaying })} />
      <IconButton icon="stepOn" onPress={() => viewer.step(1)} />
      <IconButton icon="slower" onPress={() => shift(-1)} />
      <b class="speed" aria-live="polite">
        ×{FRACTIONS[speed] ?? speed}
      </b>
      <IconButton icon="faster" onPress={() => shift(1)} />
    </div>
  );
}

export function Watching({ machine, viewer }: ViewerProps): VNode {
  const { shell, t } = useView();
  const { mode, isRoomy } = shell.layoutOf(machine);
  const { replay } = viewer.timeline;
  const { showsInputs, showsHitboxes = shell.store.settings.hitboxes } = viewer;
  const isFull = mode === 'side' && isRoomy;
  return (
    <Menu kind={`viewer ${mode}`}>
      <Field machine={machine}>
        {showsInputs && <InputDisplay cabinet={machine.cabinet} run={viewer.session.run} />}
      </Field>
      <div class="plate stack deck">
        <header>
          <h1>
            {t(machine.cabinet.title)}
            <small>{t(replay.assisted ? REPLAY_STRINGS.assisted : REPLAY_STRINGS.replay)}</small>
          </h1>
          <p class="running-score">
            <span>{t(STRINGS.score)}</span>
            <b>{numeral(machine.readout?.score ?? 0)}</b>
          </p>
        </header>
        {isFull && machine.cabinet.dials.length === 0 && <Rows machine={machine} />}
        {isFull && <Moments machine={machine} viewer={viewer} />}
        <Track machine={machine} viewer={viewer} />
        <Transport viewer={viewer} />
        <div class="choice">
          <button type="button" aria-pressed={showsInputs} onClick={() => viewer.set({ showsInputs: !showsInputs })}>
            {t(REPLAY_STRINGS.inputs)}
          </button>
          <button
            type="button"
            aria-pressed={showsHitboxes}
            onClick={() => viewer.set({ showsHitboxes: !showsHitboxes })}
          >
            {t(REPLAY_STRINGS.hitboxes)}
          </button>
        </div>
        <div class="keys">
          <Button label={REPLAY_STRINGS.takeOver} disabled={!viewer.canTakeOver} onPress={() => machine.takeOver()} />
          {!shell.theatre.cargo?.isSandboxed && (
            <Button label={REPLAY_STRINGS.share} name="share" onPress={() => shell.theatre.share(replay, true)} />
          )}
          <BackButton />
        </div>
      </div>
    </Menu>
  );
}

export function Preparing({ progress }: { progress: number }): VNode {
  const { t } = useView();
  return (
    <Menu kind="scrim">
      <div class="plate stack dialog preparing">
        <h1>{t(REPLAY_STRINGS.loading)}</h1>
        <progress value={progress} aria-label={t(REPLAY_STRINGS.loading)} />
        <BackButton first />
      </div>
    </Menu>
  );
}
