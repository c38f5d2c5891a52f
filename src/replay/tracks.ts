// Between a tick's input and the whole numbers that a replay keeps of it.
import { type Control, clamp, type InputFrame, type InputSchema, type InputState, type Point } from '../index.ts';
import { inSteps, STICK_STEPS } from '../sim/input.ts';
import type { Track } from './replay.ts';

export interface GrowingTrack extends Track {
  readonly ticks: number[];
  readonly values: number[][];
}

export function widthOf({ type, fields = {} }: Pick<Track, 'type' | 'fields'>): number {
  return type === 'command' ? Object.keys(fields).length : type === 'button' ? 1 : 2;
}

function outline(
  name: string,
  control: Pick<Track, 'type' | 'fields'> | Control,
): Pick<Track, 'name' | 'type' | 'fields'> {
  return control.type === 'command'
    ? { name, type: control.type, fields: control.fields }
    : { name, type: control.type };
}

export function outlines(tracks: readonly Track[]): Pick<Track, 'name' | 'type' | 'fields'>[] {
  return tracks.map((track) => outline(track.name, track));
}

export function emptyTracks(schema: InputSchema): GrowingTrack[] {
  return Object.entries(schema).map(([name, control]) => ({
    ...outline(name, control),
    ticks: [],
    values: Array.from({ length: widthOf(control) }, () => []),
  }));
}

/** How many of a track's entries are at or before a tick. */
function countThrough({ ticks }: Track, tick: number): number {
  let low = 0;
  let high = ticks.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (ticks[middle] <= tick) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** A copy of a track up to and including a tick. With `from`, only what came after that, and counted from there. */
export function cutAfter(track: Track, tick: number, from = 0): GrowingTrack {
  const [first, end] = [countThrough(track, from), countThrough(track, tick)];
  const cut = (list: ArrayLike<number>): number[] => Array.prototype.slice.call(list, first, end);
  return { ...track, ticks: cut(track.ticks).map((each) => each - from), values: track.values.map(cut) };
}

function add(track: GrowingTrack, tick: number, values: readonly number[]): void {
  const isSame = values.every((value, part) => value === track.values[part].at(-1));
  if (isSame && track.type !== 'command') return;
  track.ticks.push(tick);
  for (const [part, value] of values.entries()) track.values[part].push(value + 0);
}

/** Notes a tick's input. Sticks are taken as sent, because what the rules see of them has been shortened to length 1. */
export function note(track: GrowingTrack, tick: number, sent: InputFrame, seen: InputState): void {
  const { name, type, fields = {} } = track;
  if (type === 'button') {
    add(track, tick, [Number(sent[name] ?? false)]);
  } else if (type === 'stick') {
    const { x, y } = (sent[name] as Point | undefined) ?? { x: 0, y: 0 };
    add(
      track,
      tick,
      [x, y].map((axis) => inSteps(clamp(axis, -1, 1), STICK_STEPS)),
    );
  } else if (type === 'pointer') {
    const { x, y } = seen[name] as Point;
    add(track, tick, [x, y]);
  } else {
    for (const order of seen[name] as readonly Record<string, number | string>[]) {
      const values = Object.entries(fields).map(([key, allowed]) => {
        const value = order[key];
        return typeof value === 'string' ? (allowed as readonly string[]).indexOf(value) : value;
      });
      add(track, tick, values);
    }
  }
}

function commandAt({ fields = {}, values }: Track, entry: number): Record<string, number | string> {
  return Object.fromEntries(
    Object.entries(fields).map(([key, allowed], part) => {
      const value = values[part][entry];
      return [key, typeof allowed[0] === 'string' ? allowed[value] : value];
    }),
  );
}

/** The input with which a tick was run. */
export function inputAt(tracks: readonly Track[], tick: number): InputFrame {
  const frame: Record<string, InputFrame[string]> = {};
  for (const track of tracks) {
    const { name, type, values } = track;
    const last = countThrough(track, tick) - 1;
    if (last < 0) continue;
    if (type === 'button') {
      frame[name] = values[0][last] === 1;
    } else if (type === 'command') {
      const first = countThrough(track, tick - 1);
      frame[name] = Array.from({ length: last + 1 - first }, (_, i) =>
        commandAt(track, first + i),
      ) as InputFrame[string];
    } else {
      const steps = type === 'stick' ? STICK_STEPS : 1;
      frame[name] = { x: values[0][last] / steps, y: values[1][last] / steps };
    }
  }
  return frame;
}
