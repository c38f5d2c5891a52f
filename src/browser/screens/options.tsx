import type { VNode } from 'preact';
import type { Cabinet } from '../cabinet.ts';
import { download } from '../page/download.ts';
import { Setup } from '../shell/setup.ts';
import { isSameCourse, type RunRecord, SPEEDS } from '../store/format.ts';
import { readSaveFile, writeSaveFile } from '../store/save-file.ts';
import { REPLAY_MESSAGES } from '../text/replay-strings.ts';
import { MESSAGES, STRINGS } from '../text/strings.ts';
import { joined } from '../text/words.ts';
import { useView } from './context.ts';
import { Button, FileButton, LabelledChoice, SheetButton, SheetFrame, Slider, Toggle } from './widgets.tsx';

/** Each in its own language, so that it can be found by somebody who cannot read the other. */
export const LANGUAGE_NAMES = [
  ['en', 'English'],
  ['ja', '日本語'],
] as const;

function Percentage({
  name,
  min = 0,
  max = 1,
}: {
  name: 'master' | 'music' | 'effects' | 'speed';
  min?: number;
  max?: number;
}): VNode {
  const { store } = useView().shell;
  const percent = Math.round(100 * store.settings[name]);
  const slide = (value: number): void => void store.choose({ [name]: value / 100 });
  return (
    <Slider
      label={STRINGS[name]}
      range={[100 * min, 100 * max, 10]}
      value={percent}
      text={`${percent}%`}
      onSlide={slide}
    />
  );
}

function FullScreen(): VNode {
  const { shell } = useView();
  function change(on: boolean): void {
    const request = on ? document.documentElement.requestFullscreen() : document.exitFullscreen();
    request.catch(() => shell.update({ notice: STRINGS.noFullScreen }));
  }
  return <Toggle label={STRINGS.fullScreen} on={document.fullscreenElement !== null} onChange={change} />;
}

function lists({ rules }: Cabinet, record: RunRecord): boolean {
  return rules.id === record.game && isSameCourse(new Setup(rules, undefined, record), record);
}

function Transfer(): VNode {
  const { shell } = useView();
  const { store } = shell;
  async function save(): Promise<void> {
    await store.load();
    const collection = await store.library.collect();
    download('tamaya-save.json', 'application/json', writeSaveFile(store.saved, collection));
    if (collection.damaged > 0) shell.update({ notice: REPLAY_MESSAGES.leftOut(collection.damaged) });
  }
  async function load(file: File): Promise<void> {
    const reading = await readSaveFile(file);
    if ('refusal' in reading) return shell.update({ notice: reading.refusal });
    const { records, settings, kept } = await store.merge(reading.saved);
    const replays = await store.library.merge(reading.collection);
    const unlisted = reading.saved.records.filter((record) => !shell.cabinets.some((each) => lists(each, record)));
    const news = [MESSAGES.imported(records, settings, kept)];
    if (replays > 0) news.push(REPLAY_MESSAGES.merged(replays));
    if (unlisted.length > 0) news.push(MESSAGES.unlisted(unlisted.length));
    shell.update({ notice: joined(news) });
  }
  return (
    <div class="pairs">
      <Button label={STRINGS.exportData} onPress={save} />
      <FileButton label={STRINGS.importData} accept=".json,application/json" onFile={load} />
    </div>
  );
}

export function Options(): VNode {
  const { shell, t } = useView();
  const { store } = shell;
  const toggle = (name: 'shake' | 'flashes' | 'hitboxes'): VNode => (
    <Toggle label={STRINGS[name]} on={store.settings[name]} onChange={(on) => store.choose({ [name]: on })} />
  );
  return (
    <SheetFrame sheet="options">
      <div class="scroller">
        <div class="stack">
          <h2>{t(STRINGS.sound)}</h2>
          <Percentage name="master" />
          <Percentage name="music" />
          <Percentage name="effects" />
          <h2>{t(STRINGS.game)}</h2>
          <Percentage name="speed" {...SPEEDS} />
          {toggle('hitboxes')}
          <SheetButton sheet="controls" />
        </div>
        <div class="stack">
          <h2>{t(STRINGS.display)}</h2>
          <LabelledChoice
            label={STRINGS.language}
            options={LANGUAGE_NAMES}
            value={shell.language}
            onChoose={(language) => shell.chooseLanguage(language)}
          />
          {toggle('shake')}
          {toggle('flashes')}
          {document.fullscreenEnabled && <FullScreen />}
          {shell.reducedMotion && <p>{t(STRINGS.reducedMotion)}</p>}
          <h2>{t(STRINGS.data)}</h2>
          <Transfer />
        </div>
      </div>
    </SheetFrame>
  );
}
