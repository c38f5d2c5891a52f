// A pattern in the fragment of a link, which no server is sent.
import { strFromU8, strToU8 } from 'fflate';
import { parse } from 'valibot';
import { LAB_LIMITS } from '../limits.ts';
import { Refusal, type Sheet, sheetSchema } from './sheet.ts';

const MARK = '#pattern=';

/** Runs bytes through a stream, and gives up as soon as more than the limit has come out. */
async function through(bytes: BlobPart, stream: CompressionStream): Promise<Uint8Array> {
  const reader = new Blob([bytes]).stream().pipeThrough(stream).getReader();
  const chunks: BlobPart[] = [];
  let length = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    length += read.value.length;
    if (length <= LAB_LIMITS.bytes) continue;
    await reader.cancel();
    throw new Refusal('tooLarge');
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

export function carriesPattern(fragment: string): boolean {
  return fragment.startsWith(MARK);
}

export async function fragmentOf(sheet: Sheet): Promise<string> {
  const bytes = new TextEncoder().encode(JSON.stringify(sheet));
  if (bytes.length > LAB_LIMITS.bytes) throw new Refusal('tooLarge');
  const base64 = btoa(strFromU8(await through(bytes, new CompressionStream('deflate')), true));
  return MARK + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export async function sheetIn(fragment: string): Promise<Sheet> {
  try {
    // A full stop or a bracket from the sentence around a link often comes along with it.
    const [letters] = fragment.slice(MARK.length).split(/[^\w-]/, 1);
    const packed = strToU8(atob(letters.replaceAll('-', '+').replaceAll('_', '/')), true);
    const bytes = await through(new Uint8Array(packed), new DecompressionStream('deflate'));
    return parse(sheetSchema, JSON.parse(strFromU8(bytes)));
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal('brokenLink');
  }
}
