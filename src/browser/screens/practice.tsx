import type { VNode } from 'preact';
import { furthestPhase } from '../replays/practice.ts';
import type { Machine } from '../shell/machine.ts';
import { REPLAY_STRINGS } from '../text/replay-strings.ts';
import { useView } from './context.ts';
import { Button, SheetFrame } from './widgets.tsx';

export function Practice({ machine }: { machine: Machine }): VNode {
  const { shell, t } = useView();
  const { cabinet, setup } = machine;
  const furthest = furthestPhase(shell.store.library.all, cabinet.rules, setup.difficulty);
  return (
    <SheetFrame sheet="practice">
      <p class="tagline">{t(REPLAY_STRINGS.choosePhase)}</p>
      <div class="scroller pairs">
        {cabinet.phaseNames.map((name, phase) => (
          <Button
            label={phase <= furthest ? (name ?? String(phase + 1)) : REPLAY_STRINGS.notReached}
            disabled={phase > furthest}
            onPress={() => shell.theatre.practise(machine, phase)}
          />
        ))}
      </div>
    </SheetFrame>
  );
}
