import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { SECOND } from '../../index.ts';
import type { Cabinet } from '../cabinet.ts';
import { Setup } from '../shell/setup.ts';
import type { Course, Note, RunRecord } from '../store/format.ts';
import { REPLAY_MESSAGES, REPLAY_STRINGS } from '../text/replay-strings.ts';
import { difficultyName, STRINGS } from '../text/strings.ts';
import { numeral, type Words } from '../text/words.ts';
import { useView } from './context.ts';
import { Stars } from './icon.tsx';
import { Button, Choice, Scroller, SheetFrame } from './widgets.tsx';

/** Only the best are listed; all are kept. */
const MOST_LISTED = 50;

export function duration({ ticks }: Pick<RunRecord, 'ticks'>): string {
  const seconds = Math.floor(ticks / SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function reached(
  { rules, phaseNames }: Cabinet,
  { outcome, phase }: Pick<Note, 'outcome' | 'phase'>,
): Words | undefined {
  if (outcome === 'won') return STRINGS.cleared;
  return phaseNames.slice(0, rules.phases.findIndex(({ name }) => name === phase) + 1).findLast(Boolean);
}

function WatchButton({ note }: { note: Note | undefined }): VNode | null {
  const { theatre } = useView().shell;
  return note ? <Button label={REPLAY_STRINGS.watch} onPress={() => theatre.watchStored(note)} /> : null;
}

function Table({ cabinet, records }: { cabinet: Cabinet; records: readonly RunRecord[] }): VNode {
  const { shell, t } = useView();
  // A record and its replay share their date.
  const notes = shell.store.library.listed.filter(
    ({ game, origin }) => game === cabinet.rules.id && origin === 'played',
  );
  const replays = new Map(notes.map((note) => [note.date, note]));
  const dates = new Intl.DateTimeFormat(shell.language, { dateStyle: 'medium' });
  return (
    <table>
      <thead>
        <tr>
          {[
            STRINGS.rank,
            STRINGS.score,
            STRINGS.reached,
            STRINGS.time,
            STRINGS.seed,
            STRINGS.date,
            REPLAY_STRINGS.replay,
          ].map((heading) => (
            <th scope="col">{t(heading)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {records.slice(0, MOST_LISTED).map((record, index) => (
          <tr>
            <td>{index + 1}</td>
            <td>
              <b>{numeral(record.score)}</b>
              {record.speed !== 1 && <small title={t(STRINGS.speed)}> ×{record.speed}</small>}
              {record.retries && <small title={t(REPLAY_MESSAGES.retries(record.retries))}> ↺{record.retries}</small>}
            </td>
            <td>{record.stars ? <Stars count={record.stars} /> : t(reached(cabinet, record) ?? '–')}</td>
            <td>{duration(record)}</td>
            <td>{record.seed}</td>
            <td>{dates.format(new Date(record.date))}</td>
            <td>
              <WatchButton note={replays.get(record.date)} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Records(): VNode {
  const { shell, t } = useView();
  const { machine, store } = shell;
  const cabinets = shell.cabinets.filter(({ scored }) => scored);
  const [cabinet, setCabinet] = useState(machine?.cabinet ?? cabinets[0] ?? shell.cabinets[0]);
  const [wanted, setCourse] = useState<Partial<Course>>({ ...machine?.setup });
  const { id, difficulties } = cabinet.rules;
  const { difficulty, level } = new Setup(cabinet.rules, undefined, wanted);
  const records = store.ranking(id, { difficulty, level });
  return (
    <SheetFrame sheet="records">
      {!machine && cabinets.length > 1 && (
        <Choice
          label={STRINGS.game}
          options={cabinets.map((each) => [each, each.title])}
          value={cabinet}
          onChoose={setCabinet}
        />
      )}
      {difficulties.length > 1 && (
        <Choice
          label={STRINGS.difficulty}
          options={difficulties.map((each) => [each, difficultyName(each)])}
          value={difficulty}
          onChoose={(difficulty) => setCourse({ difficulty, level })}
        />
      )}
      {cabinet.levels.length > 1 && (
        <Choice
          label={STRINGS.level}
          options={cabinet.levels.map(({ name, title }) => [name, title])}
          value={level}
          onChoose={(level) => setCourse({ difficulty, level })}
        />
      )}
      <Scroller label={cabinet.title}>
        {records.length > 0 ? (
          <Table cabinet={cabinet} records={records} />
        ) : (
          <p class="empty">{t(STRINGS.noRecords)}</p>
        )}
      </Scroller>
    </SheetFrame>
  );
}
