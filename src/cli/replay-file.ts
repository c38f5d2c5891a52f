import { accessSync, constants, existsSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Recording } from '../replay/recording.ts';
import { REPLAY_LIMITS, type Replay } from '../replay/replay.ts';
import { Refusal } from './errors.ts';
import { readUpTo } from './files.ts';

/** Reads a bare replay, or a page or a saved link that holds one. */
export async function readReplayFile(file: string): Promise<Replay> {
  const [bytes, { readReplay }, { isSealed }] = await Promise.all([
    readUpTo(file, REPLAY_LIMITS.fileBytes),
    import('../replay/carriers.ts'),
    import('../replay/envelope.ts'),
  ]);
  if (isSealed(bytes)) return readReplay(bytes);
  // The table of encodings is large, and only text needs it.
  const { getEncoding } = await import('encoding-sniffer/sniffer');
  return readReplay(bytes, (text) =>
    new TextDecoder(getEncoding(text, { transportLayerEncodingLabel: 'utf-8' })).decode(text),
  );
}

/** Checks before any long work that a replay can be kept in a file, and returns the function that writes it. */
export async function replayWriter(file: string, version: string): Promise<(recording: Recording) => void> {
  const [{ encodeReplay }, { isSealed }] = await Promise.all([
    import('../replay/codec.ts'),
    import('../replay/envelope.ts'),
  ]);
  accessSync(dirname(file), constants.W_OK);
  const old = existsSync(file) ? await readUpTo(file, 100) : undefined;
  if (old?.length && !isSealed(old))
    throw new Refusal(`${file}: it exists and is no replay, so it was not overwritten`);
  return (recording) => writeFileSync(file, encodeReplay(recording.replay(`Tamaya ${version}`)));
}
