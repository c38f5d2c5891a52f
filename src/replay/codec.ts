// The contents of a replay file. The manual's page on replays gives the layout.
import { strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { SECOND } from '../index.ts';
import { damaged, Reader, Writer } from './bytes.ts';
import { seal, unseal } from './envelope.ts';
import { REPLAY_LIMITS, type Replay, ReplayError, type Track } from './replay.ts';
import { outlines, widthOf } from './tracks.ts';

const LONGEST_HEADER = 1024 * 1024;

const Name = v.pipe(v.string(), v.maxLength(200), v.regex(/^\P{Cc}*$/u));
const Whole = v.pipe(v.number(), v.safeInteger());

const Header = v.object({
  game: Name,
  seed: Whole,
  difficulty: Name,
  level: v.optional(Name, ''),
  ticks: v.pipe(Whole, v.minValue(0)),
  score: v.pipe(v.number(), v.finite()),
  outcome: v.nullable(v.picklist(['won', 'lost'])),
  hash: v.pipe(v.string(), v.regex(/^[0-9a-f]{16}$/)),
  version: Name,
  assisted: v.boolean(),
  controls: v.array(
    v.object({
      name: Name,
      type: v.picklist(['button', 'stick', 'pointer', 'command']),
      fields: v.optional(v.record(Name, v.union([v.strictTuple([Whole, Whole]), v.array(v.string())]))),
    }),
  ),
});

/** A replay as the bytes of a file. */
export function encodeReplay({ tracks, hashes, ...summary }: Replay): Uint8Array {
  const writer = new Writer();
  const header = checkHeader({ ...summary, controls: outlines(tracks) });
  writer.block(strToU8(JSON.stringify({ ...header, level: header.level || undefined })));
  for (const { ticks, values } of tracks) {
    writer.count(ticks.length);
    for (const list of [ticks, ...values]) writer.differences(list);
  }
  writer.block(new Uint8Array(Uint32Array.from(hashes).buffer));
  return seal(writer.finish());
}

function checkHeader(header: unknown): v.InferOutput<typeof Header> {
  const { success, output, issues } = v.safeParse(Header, header, { abortEarly: true });
  if (!success)
    throw damaged(`its ${JSON.stringify(v.getDotPath(issues[0])?.slice(0, 60) ?? 'header')} is missing or not valid`);
  if (output.ticks > REPLAY_LIMITS.ticks)
    throw new ReplayError('too-long', 'the replay is longer than the limit of six hours');
  return output;
}

function parseHeader(bytes: Uint8Array): unknown {
  if (bytes.length > LONGEST_HEADER) throw damaged('its header is too long');
  try {
    return JSON.parse(strFromU8(bytes));
  } catch {
    throw damaged('its header is not JSON');
  }
}

function readTrack(reader: Reader, outline: Pick<Track, 'name' | 'type' | 'fields'>, lastTick: number): Track {
  const ticks = reader.differences(reader.count());
  for (let i = 0; i < ticks.length; i++) {
    if (ticks[i] < (i > 0 ? ticks[i - 1] : 1) || ticks[i] > lastTick) throw damaged('its inputs are out of order');
  }
  return {
    ...outline,
    ticks,
    values: Array.from({ length: widthOf(outline) }, () => reader.differences(ticks.length)),
  };
}

/** The replay in the bytes of a bare file. It throws a `ReplayError` that gives the cause if there is none. */
export function decodeReplay(file: Uint8Array): Replay {
  const reader = new Reader(unseal(file));
  const { controls, ...summary } = checkHeader(parseHeader(reader.block()));
  const tracks = controls.map((outline) => readTrack(reader, outline, summary.ticks));
  const hashBytes = reader.block();
  if (hashBytes.length !== 4 * Math.floor(summary.ticks / SECOND) || !reader.isDone)
    throw damaged('its parts do not fit its length');
  return { ...summary, tracks, hashes: new Uint32Array(hashBytes.slice().buffer) };
}
