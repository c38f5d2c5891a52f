import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { BOARD_POINTING } from '../board/legend.ts';
import type { Cabinet } from '../cabinet.ts';
import { DEVICES, type Device } from '../devices/devices.ts';
import { hintsFor, type Prompt } from '../devices/prompts.ts';
import type { Shell } from '../shell/shell.ts';
import { STRINGS } from '../text/strings.ts';
import { useView } from './context.ts';
import { Choice, Hints, Scroller, SheetFrame } from './widgets.tsx';

export function Points({ cabinet }: { cabinet: Cabinet }): VNode {
  const { t } = useView();
  return (
    <ul class="points">
      {cabinet.howToPlay.map((point) => (
        <li>{t(point)}</li>
      ))}
    </ul>
  );
}

/** How a game is played on a device; by default, on the one in use. */
export function promptsFor(shell: Shell, { board, legend }: Cabinet, device = shell.device): readonly Prompt[] {
  if (board && (device === 'mouse' || device === 'touch')) return BOARD_POINTING[device];
  return hintsFor(legend, device, shell.store.settings, shell.keyLayout);
}

export function GameHints({ cabinet, device }: { cabinet: Cabinet; device?: Device }): VNode {
  const { shell } = useView();
  return <Hints hints={promptsFor(shell, cabinet, device)} />;
}

export function HowTo({ cabinet }: { cabinet: Cabinet }): VNode {
  const { shell, t } = useView();
  const [device = shell.device, setDevice] = useState<Device>();
  return (
    <SheetFrame sheet="how-to">
      <Scroller label={cabinet.title}>
        <div>
          <h2>{t(cabinet.title)}</h2>
          <Points cabinet={cabinet} />
        </div>
        <div>
          <h2>{t(STRINGS.controls)}</h2>
          <GameHints cabinet={cabinet} device={device} />
        </div>
      </Scroller>
      <Choice
        label={STRINGS.controls}
        options={DEVICES.map((each) => [each, STRINGS[each]])}
        value={device}
        onChoose={setDevice}
      />
    </SheetFrame>
  );
}
