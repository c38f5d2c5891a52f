import * as v from 'valibot';
import { MESSAGES } from '../text/strings.ts';
import type { Words } from '../text/words.ts';
import { FileHeader, type Saved, SaveFile, VERSION } from './format.ts';

/** Room for about 60,000 records. */
export const MOST_MEGABYTES = 16;

export function writeSaveFile({ settings, records }: Saved): string {
  const file: v.InferOutput<typeof SaveFile> = { format: 'tamaya-save', version: VERSION, settings, records };
  return `${JSON.stringify(file, null, 2)}\n`;
}

/** Reads an exported file whole, or says why not. */
export async function readSaveFile(file: File): Promise<{ saved: Saved } | { refusal: Words }> {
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
  return { saved: { settings: output.settings, records: output.records } };
}
