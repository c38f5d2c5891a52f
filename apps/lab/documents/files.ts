import { getEncoding } from 'encoding-sniffer/sniffer';
import { LAB_LIMITS } from '../limits.ts';
import { notationOf } from '../notation.ts';
import { LONGEST_NAME, Refusal, type Sheet, USUAL_VIEW } from './sheet.ts';

async function textOf(file: File): Promise<string> {
  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    return new TextDecoder(getEncoding(bytes, { defaultEncoding: 'utf-8' })).decode(bytes);
  } catch {
    throw new Refusal('unreadable');
  }
}

/** Reads a file in any encoding that the command line reads. */
export async function sheetFrom(file: File): Promise<Sheet> {
  if (file.size > LAB_LIMITS.bytes) throw new Refusal('tooLarge');
  const source = (await textOf(file)).replace(/\r\n?/g, '\n');
  if (source.trim() === '') throw new Refusal('empty');
  if (source.includes('\0')) throw new Refusal('notText');
  return { name: file.name.replace(/(?<=.)\.\w+$/, '').slice(0, LONGEST_NAME), source, view: USUAL_VIEW };
}

/** A name that every system allows, without an ending. */
export function fileStem(name: string): string {
  return name.replace(/[\p{Cc}\\/:*?"<>|]+/gu, '-').replace(/^[\s.]+|[\s.]+$/g, '') || 'pattern';
}

/** A pattern as a file. It is always UTF-8, so a declaration that names another encoding is put right. */
export function fileOf({ name, source }: Pick<Sheet, 'name' | 'source'>): File {
  if (notationOf(source) === 'typescript')
    return new File([source], `${fileStem(name)}.ts`, { type: 'text/x-typescript' });
  const declared = source.replace(/(<\?xml\s[^>]*?encoding\s*=\s*["'])[^"']*/, '$1UTF-8');
  return new File([declared], `${fileStem(name)}.xml`, { type: 'application/xml' });
}
