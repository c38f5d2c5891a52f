import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { encodeReplay, type Replay, replayText } from '../../replay/index.ts';
import { download } from '../page/download.ts';
import { replayPage } from '../replays/pages.ts';
import { withQuery } from '../shell/address.ts';
import type { KeptBuild } from '../store/builds.ts';
import { REPLAY_STRINGS } from '../text/replay-strings.ts';
import { useView } from './context.ts';
import { LinkToCopy } from './link.tsx';
import { Button, SheetFrame } from './widgets.tsx';

/** In letters. Browsers refuse addresses that are much longer. */
const LONGEST_LINK = 1_000_000;

interface ShareProps {
  replay: Replay;
  /** Today's rules are known to reproduce it, so today's build can go with it. */
  isReproduced: boolean;
}

function fileName({ game, score }: Replay, extension: string): string {
  return `${game.replace(/[^\w-]/g, '_')}-${Math.round(score)}.${extension}`;
}

function AsPage({ replay, isReproduced }: ShareProps): VNode | null {
  const { shell, t } = useView();
  const { builds } = shell.store.library;
  const [build, setBuild] = useState<KeptBuild | null>();
  useLayoutEffect(() => {
    void builds.get((isReproduced && builds.own?.id) || replay.version).then((found) => setBuild(found ?? null));
  }, []);
  if (build === undefined) return null;
  if (!build) return <p class="warning">{t(REPLAY_STRINGS[builds.own ? 'noBuildToShare' : 'cannotCapture'])}</p>;
  const save = async (): Promise<void> => {
    const page = await replayPage(build, replayText({ ...replay, version: build.id }));
    download(fileName(replay, 'html'), 'text/html', page);
  };
  return (
    <div class="way">
      <p class={build.isForeign ? 'warning' : undefined}>
        {t(REPLAY_STRINGS[build.isForeign ? 'foreignBuild' : 'savePageWhy'])}
      </p>
      <Button label={REPLAY_STRINGS[build.isForeign ? 'saveAnyway' : 'savePage']} onPress={save} />
    </div>
  );
}

export function Share({ replay, isReproduced }: ShareProps): VNode {
  const { shell, t } = useView();
  const link = useMemo(() => `${withQuery(location.href, {})}#${replayText(replay)}`, [replay]);
  const canLink = !shell.theatre.cargo && link.length <= LONGEST_LINK;
  const saveFile = (): void =>
    download(fileName(replay, 'tamaya'), 'application/octet-stream', encodeReplay(replay).slice());
  return (
    <SheetFrame sheet="share">
      <div class="scroller stack">
        <AsPage replay={replay} isReproduced={isReproduced} />
        <div class="way">
          <p>{t(REPLAY_STRINGS.saveFileWhy)}</p>
          <Button label={REPLAY_STRINGS.saveFile} onPress={saveFile} />
        </div>
        <div class="way">
          <p>{t(canLink ? REPLAY_STRINGS.linkWhy : REPLAY_STRINGS.noLink)}</p>
          {canLink && <LinkToCopy link={link} label={REPLAY_STRINGS.link} />}
        </div>
      </div>
    </SheetFrame>
  );
}
