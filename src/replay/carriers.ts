// A replay as text, inside a link or a page. Reading one only ever searches the text; nothing in it is run.
import { strFromU8, strToU8 } from 'fflate';
import { decodeReplay, encodeReplay } from './codec.ts';
import { isSealed, SIGNATURE } from './envelope.ts';
import { REPLAY_LIMITS, type Replay, ReplayError } from './replay.ts';

// Every host has them, but they are in neither the language's types nor any that headless code may use.
declare const atob: (text: string) => string;
declare const btoa: (text: string) => string;

const MARK = 'replay=';

/** A replay as `replay=` and URL-safe base64. It can stand in a link's fragment, or anywhere in a page. */
export function replayText(replay: Replay): string {
  const base64 = btoa(strFromU8(encodeReplay(replay), true));
  return MARK + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function fromText(text: string): Replay {
  const start = text.indexOf(MARK + btoa(SIGNATURE));
  if (start < 0) throw new ReplayError('foreign', 'this is not a Tamaya replay, nor a page or link with one in it');
  const rest = text.slice(start + MARK.length);
  const letters = rest.slice(0, `${rest} `.search(/[^\w-]/));
  // One letter left over holds no whole byte, so the text was cut there.
  const whole = letters.length % 4 === 1 ? letters.slice(0, -1) : letters;
  return decodeReplay(strToU8(atob(whole.replaceAll('-', '+').replaceAll('_', '/')), true));
}

/**
 * The replay in a bare file, a page or a link. `decode` turns the bytes of a page into text, by default as UTF-8.
 * It throws a `ReplayError` that gives the cause if there is none.
 */
export function readReplay(file: Uint8Array | string, decode: (bytes: Uint8Array) => string = strFromU8): Replay {
  if (file.length > REPLAY_LIMITS.fileBytes)
    throw new ReplayError('too-large', 'the file is larger than the limit of 64 MB');
  if (typeof file === 'string') return fromText(file);
  return isSealed(file) ? decodeReplay(file) : fromText(decode(file));
}
