import type { VNode } from 'preact';
import { RETRY, roleOf } from '../devices/bindings.ts';
import { menuHints } from '../devices/prompts.ts';
import { REPLAY_STRINGS } from '../text/replay-strings.ts';
import { STRINGS } from '../text/strings.ts';
import { useView } from './context.ts';
import { Button, Facts, Hints, Menu, Scroller, SheetButton } from './widgets.tsx';

/** The key or button that starts a practice or a take-over again at once. */
export function RetryHint(): VNode | null {
  const { device, store } = useView().shell;
  const { keys, pad } = store.settings;
  const cap =
    (device === 'keyboard' && !roleOf(keys, RETRY.key) && 'R') ||
    (device === 'pad' && !roleOf(pad, RETRY.button) && 'Select');
  return cap ? <Hints hints={[{ label: REPLAY_STRINGS.retry, caps: [cap] }]} /> : null;
}

export function Pause(): VNode {
  const { shell, t } = useView();
  return (
    <Menu kind="scrim">
      <div class="plate stack dialog">
        <h1 class="enamel">{t(STRINGS.paused)}</h1>
        <Button primary label={STRINGS.resume} onPress={() => shell.resume()} />
        <div class="pairs">
          {shell.machine?.session?.run.world.cleared && (
            <Button label={STRINGS.finish} onPress={() => shell.machine?.retire()} />
          )}
          {shell.machine?.cabinet.retry && <SheetButton sheet="rewind" />}
        </div>
        <div class="pairs">
          <Button label={shell.machine?.retry ? REPLAY_STRINGS.retry : STRINGS.restart} onPress={() => shell.play()} />
          <SheetButton sheet="how-to" />
          <SheetButton sheet="options" />
          <Button label={STRINGS.toTitle} onPress={() => shell.showTitle()} />
        </div>
        <Hints hints={menuHints(shell.device)} />
        {shell.machine?.retry && <RetryHint />}
      </div>
    </Menu>
  );
}

export function Failure({ message, tick, seed }: { message: string; tick: number; seed: number }): VNode {
  const { shell, t } = useView();
  return (
    <Menu kind="scrim">
      <div class="plate stack dialog failure" role="alert">
        <h1>{t(STRINGS.failed)}</h1>
        <p>{t(STRINGS.failedWhy)}</p>
        <Scroller label={STRINGS.failed}>
          <samp>{message}</samp>
        </Scroller>
        <Facts
          facts={[
            [STRINGS.tick, String(tick)],
            [STRINGS.seed, String(seed)],
          ]}
        />
        <div class="pairs">
          <Button primary label={STRINGS.restart} onPress={() => shell.play()} />
          <Button label={STRINGS.toTitle} onPress={() => shell.showTitle()} />
          {shell.cabinets.length > 1 && <Button label={STRINGS.allGames} onPress={() => shell.showFront()} />}
        </div>
      </div>
    </Menu>
  );
}

export function NoWebGL(): VNode {
  const { t } = useView();
  return (
    <Menu kind="scrim">
      <div class="plate stack dialog failure" role="alert">
        <h1>{t(STRINGS.noWebGL)}</h1>
        <p>{t(STRINGS.noWebGLWhy)}</p>
      </div>
    </Menu>
  );
}
