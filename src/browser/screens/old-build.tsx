import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { LEAVE } from '../replays/cargo.ts';
import { REPLAY_MESSAGES, REPLAY_STRINGS } from '../text/replay-strings.ts';
import { useView } from './context.ts';
import { BackButton } from './widgets.tsx';

/** A replay in the build that recorded it. It is no `Menu`: the build inside reads the keys and the pad itself. */
export function OldBuild({ version, page }: { version: string; page: string }): VNode {
  const { shell, t } = useView();
  const frame = useRef<HTMLIFrameElement>(null);
  const inner = (): Window | undefined => frame.current?.contentWindow?.frames[0];
  useLayoutEffect(() => {
    // Asking to be closed is all that the build can do to this page.
    function hear({ source, data }: MessageEvent): void {
      if (data !== LEAVE || source !== inner()) return;
      // By the next frame this page has seen the pad's button too, and will not take it for a second press.
      requestAnimationFrame(() => shell.screen === 'old-build' && shell.back());
    }
    addEventListener('message', hear);
    return () => removeEventListener('message', hear);
  }, []);
  return (
    <div class="menu old-build">
      <header>
        <h1>{t(REPLAY_MESSAGES.oldBuild(version))}</h1>
        <BackButton />
      </header>
      <iframe
        ref={frame}
        title={t(REPLAY_STRINGS.replay)}
        sandbox="allow-scripts"
        allow="gamepad *; autoplay *"
        srcdoc={page}
        onLoad={() => inner()?.focus()}
      />
    </div>
  );
}
