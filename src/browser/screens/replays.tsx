import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { readArrival } from '../replays/importing.ts';
import type { Note } from '../store/format.ts';
import { REPLAY_MESSAGES, REPLAY_STRINGS } from '../text/replay-strings.ts';
import { difficultyName, STRINGS } from '../text/strings.ts';
import { numeral, type Words } from '../text/words.ts';
import { useView } from './context.ts';
import { duration, reached } from './records.tsx';
import { Button, FileButton, SheetFrame } from './widgets.tsx';

const PAGE = 20;

/** Cancel is last, where Delete was, so that a double click deletes nothing. */
function Confirmation({ onDelete, onCancel }: { onDelete(): void; onCancel(): void }): VNode {
  const { t } = useView();
  const buttons = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => buttons.current?.querySelector<HTMLElement>(':last-child')?.focus(), []);
  return (
    <>
      <p class="warning" role="alert">
        {t(REPLAY_STRINGS.sureToDelete)}
      </p>
      <div ref={buttons} class="keys">
        <Button label={REPLAY_STRINGS.delete} onPress={onDelete} />
        <Button label={REPLAY_STRINGS.cancel} onPress={onCancel} />
      </div>
    </>
  );
}

function Row({ note }: { note: Note }): VNode {
  const { shell, t } = useView();
  const { theatre } = shell;
  const [isAsking, setAsking] = useState<boolean>();
  const row = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => {
    if (isAsking === false) row.current?.querySelector<HTMLElement>('.keys > :last-child')?.focus();
  }, [isAsking]);
  const cabinet = shell.cabinets.find(({ rules }) => rules.id === note.game);
  const { origin, outcome, difficulty } = note;
  const ending = outcome === null ? REPLAY_STRINGS.unfinished : cabinet && reached(cabinet, note);
  const details: (Words | false | undefined)[] = [
    cabinet?.levels.find(({ name }) => name === note.level)?.title,
    difficulty !== 'normal' && difficultyName(difficulty),
    ending ?? (outcome !== null && STRINGS[outcome]),
    note.retries !== undefined && REPLAY_MESSAGES.retries(note.retries),
    duration(note),
    new Date(note.date).toLocaleString(shell.language, { dateStyle: 'medium', timeStyle: 'short' }),
  ];
  function remove(): void {
    row.current?.closest('[data-menu]')?.querySelector<HTMLElement>('[data-first]')?.focus();
    void theatre.remove(note);
  }
  return (
    <li ref={row}>
      <div class="about">
        <p>
          <strong>{t(cabinet?.title ?? note.game)}</strong>
          <b>{numeral(note.score)}</b>
          {origin !== 'played' && origin !== 'progress' && <span class="tag">{t(REPLAY_STRINGS[origin])}</span>}
        </p>
        <p>{details.flatMap((words) => (words ? t(words) : [])).join(' · ')}</p>
      </div>
      {isAsking ? (
        <Confirmation onDelete={remove} onCancel={() => setAsking(false)} />
      ) : (
        <div class="keys">
          <Button label={REPLAY_STRINGS.watch} onPress={() => theatre.watchStored(note)} />
          <Button label={REPLAY_STRINGS.share} onPress={() => theatre.shareStored(note)} />
          <Button label={REPLAY_STRINGS.delete} onPress={() => setAsking(true)} />
        </div>
      )}
    </li>
  );
}

function Importer(): VNode {
  const { shell, t } = useView();
  const { theatre } = shell;
  const field = useRef<HTMLInputElement>(null);
  function importLink(): void {
    const link = field.current?.value;
    if (link) void theatre.import(undefined, () => readArrival(new Blob([link])));
    else field.current?.focus();
  }
  return (
    <div class="importer">
      <input
        ref={field}
        class="link"
        type="url"
        placeholder={t(REPLAY_STRINGS.pasteLink)}
        aria-label={t(REPLAY_STRINGS.pasteLink)}
        onKeyDown={({ key }) => key === 'Enter' && importLink()}
      />
      <Button label={REPLAY_STRINGS.importLink} onPress={importLink} />
      <FileButton
        label={REPLAY_STRINGS.importFile}
        onFile={(file) => theatre.import(file.name, () => readArrival(file))}
      />
    </div>
  );
}

export function Replays(): VNode {
  const { shell, t } = useView();
  const { listed, builds } = shell.store.library;
  const [count, setCount] = useState(PAGE);
  return (
    <SheetFrame sheet="replays">
      <div class="scroller">
        {listed.length === 0 && <p class="empty">{t(REPLAY_STRINGS.noReplays)}</p>}
        <ul>
          {listed.slice(0, count).map((note) => (
            <Row key={note.id} note={note} />
          ))}
        </ul>
        {listed.length > count && <Button label={REPLAY_STRINGS.showMore} onPress={() => setCount(count + PAGE)} />}
      </div>
      {!builds.own && !shell.theatre.cargo && <p class="warning">{t(REPLAY_STRINGS.cannotCapture)}</p>}
      <Importer />
    </SheetFrame>
  );
}
