// The two lists of phases: those that can be practised, and those of this run that can be gone back to.
import type { VNode } from 'preact';
import type { Cabinet } from '../cabinet.ts';
import { furthestPhase } from '../replays/practice.ts';
import type { Machine } from '../shell/machine.ts';
import { REPLAY_MESSAGES, REPLAY_STRINGS } from '../text/replay-strings.ts';
import type { Words } from '../text/words.ts';
import { useView } from './context.ts';
import { SheetFrame } from './widgets.tsx';

export function namedPhases({ phaseNames }: Cabinet): { name: Words; index: number }[] {
  return phaseNames.flatMap((name, index) => (name === undefined ? [] : { name, index }));
}

interface PhaseListProps {
  cabinet: Cabinet;
  /** The index of the last phase that is listed. */
  furthest: number;
  /** The last has the focus to begin with. */
  startsAtEnd?: boolean;
  onChoose(index: number): void;
}

function PhaseList({ cabinet, furthest, startsAtEnd, onChoose }: PhaseListProps): VNode {
  const { shell, t } = useView();
  const phases = namedPhases(cabinet).filter(({ index }) => index <= furthest);
  const groupOf = (place: number): string => t(cabinet.phaseGroups[phases[place]?.index] ?? '');
  function choose(index: number): void {
    shell.mixer.menu('confirm');
    onChoose(index);
  }
  return (
    <div class="scroller phases">
      {phases.map(({ name, index }, place) => (
        <>
          {groupOf(place) !== '' && groupOf(place) !== groupOf(place - 1) && <h2>{groupOf(place)}</h2>}
          <button
            type="button"
            class="button"
            data-first={(startsAtEnd && place === phases.length - 1) || undefined}
            onClick={() => choose(index)}
          >
            {t(name)}
          </button>
        </>
      ))}
    </div>
  );
}

export function Practice({ machine }: { machine: Machine }): VNode {
  const { shell, t } = useView();
  const { cabinet, setup } = machine;
  const furthest = furthestPhase(shell.store.library.all, cabinet.rules, setup);
  const ahead = namedPhases(cabinet).filter(({ index }) => index > furthest).length;
  return (
    <SheetFrame sheet="practice">
      <p class="tagline">{t(REPLAY_STRINGS.choosePhase)}</p>
      <PhaseList cabinet={cabinet} furthest={furthest} onChoose={(phase) => shell.theatre.practise(machine, phase)} />
      {ahead > 0 && <p class="ahead">{t(REPLAY_MESSAGES.notReached(ahead))}</p>}
    </SheetFrame>
  );
}

export function Rewind({ machine: { cabinet, session } }: { machine: Machine }): VNode {
  const { shell, t } = useView();
  const checkpoints = session?.run.checkpoints ?? [];
  return (
    <SheetFrame sheet="rewind">
      <p class="tagline">{t(REPLAY_STRINGS.rewindWhy)}</p>
      <PhaseList
        cabinet={cabinet}
        furthest={checkpoints.length - 1}
        startsAtEnd
        onChoose={(phase) => shell.rewind(checkpoints[phase])}
      />
    </SheetFrame>
  );
}
