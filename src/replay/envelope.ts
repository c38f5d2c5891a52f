// The outside of a replay file: what it is, its version, its length, a checksum, and the packed contents.
import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { Hasher } from '../math/hash.ts';
import { damaged } from './bytes.ts';
import { REPLAY_LIMITS, ReplayError } from './replay.ts';

/** Nine bytes, so that in base64 every replay begins with the same twelve letters. */
export const SIGNATURE = 'TAMAYARUN';
const FORMAT = 1;
const LENGTH_AT = SIGNATURE.length + 1;
const CHECKSUM_AT = LENGTH_AT + 4;
const CONTENTS_AT = CHECKSUM_AT + 16;
/** Unpacking a piece at a time stops a small file that would unpack to gigabytes. */
const PIECE = 8192;

function checksum(packed: Uint8Array): string {
  const words = new Int32Array(Math.ceil(packed.length / 4));
  new Uint8Array(words.buffer).set(packed);
  const hasher = new Hasher();
  hasher.column(words, words.length);
  return hasher.digest();
}

function tooLarge(): ReplayError {
  return new ReplayError('too-large', 'the replay is larger than the limit of 32 MB when unpacked');
}

export function isSealed(file: Uint8Array): boolean {
  return file.length > 0 && SIGNATURE.startsWith(strFromU8(file.subarray(0, SIGNATURE.length), true));
}

export function seal(contents: Uint8Array): Uint8Array {
  if (contents.length > REPLAY_LIMITS.bytes) throw tooLarge();
  const packed = deflateSync(contents);
  const file = new Uint8Array(CONTENTS_AT + packed.length);
  file.set([...strToU8(SIGNATURE), FORMAT]);
  new DataView(file.buffer).setUint32(LENGTH_AT, packed.length, true);
  file.set(strToU8(checksum(packed)), CHECKSUM_AT);
  file.set(packed, CONTENTS_AT);
  return file;
}

function unpack(packed: Uint8Array): Uint8Array {
  const pieces: Uint8Array[] = [];
  let length = 0;
  const inflate = new Inflate((piece) => {
    length += piece.length;
    pieces.push(piece);
  });
  for (let at = 0; at < packed.length; at += PIECE) {
    try {
      inflate.push(packed.subarray(at, at + PIECE), at + PIECE >= packed.length);
    } catch {
      throw damaged('it cannot be unpacked');
    }
    if (length > REPLAY_LIMITS.bytes) throw tooLarge();
  }
  const contents = new Uint8Array(length);
  for (const piece of pieces.reverse()) contents.set(piece, (length -= piece.length));
  return contents;
}

export function unseal(file: Uint8Array): Uint8Array {
  if (!isSealed(file)) throw new ReplayError('foreign', 'this is not a Tamaya replay');
  const format = file[SIGNATURE.length];
  if (format > FORMAT)
    throw new ReplayError(
      'newer',
      `the replay has format ${format}, which needs a newer Tamaya; this one reads up to ${FORMAT}`,
    );
  if (file.length < CONTENTS_AT) throw new ReplayError('cut', 'the replay is cut short');
  const length = new DataView(file.buffer, file.byteOffset).getUint32(LENGTH_AT, true);
  const packed = file.subarray(CONTENTS_AT);
  if (packed.length < length)
    throw new ReplayError('cut', `the replay is cut short: it has ${file.length} of its ${CONTENTS_AT + length} bytes`);
  const isIntact =
    format === FORMAT &&
    packed.length === length &&
    checksum(packed) === strFromU8(file.subarray(CHECKSUM_AT, CONTENTS_AT), true);
  if (!isIntact)
    throw new ReplayError('damaged', 'the replay has been altered or damaged: its checksum does not match');
  return unpack(packed);
}
