import * as v from 'valibot';
import { REPLAY_LIMITS, type Replay, ReplayError, readReplay } from '../../replay/index.ts';
import { Program } from '../store/format.ts';
import { type Library, newId } from '../store/library.ts';
import { type Build, identify } from './build.ts';
import { programIn } from './pages.ts';

/** A replay from outside, and the build that came with it. */
export interface Arrival {
  readonly replay: Replay;
  readonly build?: Build;
}

/** Text in UTF-8, or in UTF-16 with its mark, as an editor may have saved it. */
function decode(bytes: Uint8Array): string {
  const encoding = { 65534: 'utf-16le', 65279: 'utf-16be' }[bytes[0] * 256 + bytes[1]];
  return new TextDecoder(encoding).decode(bytes);
}

/** Reads a bare file, a page or a saved link. It rejects with a `ReplayError` that gives the cause. */
export async function readArrival(file: Blob): Promise<Arrival> {
  const bytes = new Uint8Array(await file.slice(0, REPLAY_LIMITS.fileBytes + 1).arrayBuffer());
  let page = '';
  const replay = readReplay(bytes, () => (page = decode(bytes)));
  const program = programIn(page);
  if (!program) return { replay };
  const build = await identify(program);
  if (!v.is(Program, program) || (build && build.id !== replay.version))
    throw new ReplayError(
      'altered-program',
      'the program in the page has been altered: it is not the build that its replay names',
    );
  return { replay, build };
}

/** Stores a replay from outside, unless it is here already. It never counts as a record or as progress. */
export async function storeArrival(library: Library, { replay, build }: Arrival): Promise<{ isNew: boolean }> {
  const inputsOf = ({ tracks }: Replay): string =>
    JSON.stringify(tracks.map(({ ticks, values }) => [ticks, ...values].map((list) => Array.from(list))));
  const alike = library.listed.filter(({ hash, version }) => hash === replay.hash && version === replay.version);
  const opened = await Promise.all(alike.map((note) => library.open(note).catch(() => undefined)));
  const isNew = !opened.some((each) => each && inputsOf(each) === inputsOf(replay));
  const date = new Date().toISOString();
  const label = { id: newId(), origin: 'imported', date, phase: '', speed: 1, isOpen: false } as const;
  await library.merge({ replays: isNew ? [{ label, replay }] : [], builds: build ? [build] : [] });
  return { isNew };
}
