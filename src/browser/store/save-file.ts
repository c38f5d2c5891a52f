import * as v from 'valibot';
import { readReplay, replayText } from '../../replay/index.ts';
import { type Build, identify } from '../replays/build.ts';
import { MESSAGES } from '../text/strings.ts';
import type { Words } from '../text/words.ts';
import { FileHeader, type Saved, SaveFile, VERSION } from './format.ts';
import type { Collection } from './library.ts';

/** Room for about a hundred builds, and thousands of replays. */
const MOST_MEGABYTES = 256;

export function writeSaveFile({ settings, records }: Saved, { replays, builds }: Collection): string {
  const file: v.InferOutput<typeof SaveFile> = {
    format: 'tamaya-save',
    version: VERSION,
    settings,
    records,
    replays: replays.map(({ label: { id, origin, date, phase, speed, isOpen, retries }, replay }) => ({
      id,
      origin,
      date,
      phase,
      speed,
      isOpen,
      retries,
      data: replayText(replay),
    })),
    builds: builds.map(({ id, script, style }) => ({ id, script, style })),
  };
  return `${JSON.stringify(file, null, 2)}\n`;
}

/** The file's replays and builds, or the place of the first that is damaged or is not what it claims to be. */
async function unpack(file: v.InferOutput<typeof SaveFile>): Promise<Collection | string> {
  const replays: Collection['replays'][number][] = [];
  const builds: Build[] = [];
  for (const { data, ...label } of file.replays) {
    try {
      replays.push({ label, replay: readReplay(data) });
    } catch {
      return `replays.${replays.length}.data`;
    }
  }
  for (const [index, claimed] of file.builds.entries()) {
    const build = await identify(claimed);
    if (build && build.id !== claimed.id) return `builds.${index}`;
    if (build) builds.push(build);
  }
  return { replays, builds };
}

/** Reads an exported file whole, or says why not. */
export async function readSaveFile(file: File): Promise<{ saved: Saved; collection: Collection } | { refusal: Words }> {
  const { name } = file;
  if (file.size > MOST_MEGABYTES * 1_000_000) return { refusal: MESSAGES.tooLarge(name, MOST_MEGABYTES) };
  let data: unknown;
  try {
    data = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(await file.arrayBuffer()));
  } catch (error) {
    if (error instanceof SyntaxError) return { refusal: MESSAGES.notJson(name) };
    return { refusal: error instanceof TypeError ? MESSAGES.notUtf8(name) : MESSAGES.notReadable(name) };
  }
  if (!v.is(FileHeader, data)) return { refusal: MESSAGES.notOurs(name) };
  if (typeof data.version === 'number' && data.version > VERSION)
    return { refusal: MESSAGES.tooNew(name, data.version) };
  const { success, output, issues } = v.safeParse(SaveFile, data, { abortEarly: true });
  if (!success) return { refusal: MESSAGES.damaged(name, String(v.getDotPath(issues[0])).slice(0, 80)) };
  const collection = await unpack(output);
  if (typeof collection === 'string') return { refusal: MESSAGES.damaged(name, collection) };
  return { saved: { settings: output.settings, records: output.records }, collection };
}
