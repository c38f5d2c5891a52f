import { Mistake } from '../../index.ts';
import { nameOfFile } from '../file-name.ts';
import type { Recording } from './layers.ts';
import { level } from './loudness.ts';

const SAMPLE_RATE = 48_000;
const MOST_MEGABYTES = 64;
/** A decoded minute of stereo takes 23 MB. */
const MOST_SECONDS = { effect: 30, tune: 360 };
/** An effect that is cut off would end in a click. */
const CLOSE = 0.005;

function remix(buffer: AudioBuffer, channels: number): Promise<AudioBuffer> {
  const context = new OfflineAudioContext(channels, buffer.length, buffer.sampleRate);
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start();
  return context.startRendering();
}

/** Reads a sound file into a buffer of standard loudness. An effect becomes mono, so that it pans like any other. */
export async function decode({ file, loop }: Recording): Promise<AudioBuffer> {
  const refuse = (problem: string): never => {
    throw new Mistake(`the sound file ${nameOfFile(file)} ${problem}`);
  };
  const unreachable = (): never => refuse('did not load: it is missing, or closed to this page');
  const response = await fetch(file).catch(unreachable);
  if (!response.ok) refuse(`did not load: the server answered ${response.status}`);
  const bytes = await response.arrayBuffer().catch(unreachable);
  if (bytes.byteLength > MOST_MEGABYTES * 1e6) refuse(`is larger than ${MOST_MEGABYTES} MB`);
  const decoded = await new OfflineAudioContext(1, 1, SAMPLE_RATE)
    .decodeAudioData(bytes)
    .catch(() => refuse('cannot be played: it is missing, damaged, or in a format that this browser does not know'));

  const { duration, numberOfChannels } = decoded;
  const [use, mostChannels] = loop ? (['tune', 2] as const) : (['effect', 1] as const);
  const lasts = `lasts ${Number(duration.toFixed(3))} seconds`;
  if (duration > MOST_SECONDS[use]) refuse(`${lasts}, and the limit for one ${use} is ${MOST_SECONDS[use]}`);
  if (loop && loop[0] >= duration) refuse(`${lasts}, so it cannot loop from ${loop[0]}`);
  const buffer = numberOfChannels > mostChannels ? await remix(decoded, mostChannels) : decoded;
  level(buffer, loop ? 0 : CLOSE);
  return buffer;
}
