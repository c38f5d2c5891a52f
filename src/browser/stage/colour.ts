import { lerp } from '../../index.ts';

/** Red, green and blue, each from 0 to 1. */
export type Channels = readonly [red: number, green: number, blue: number];

/** A look may make up colours as it goes, so the cache has to be emptied now and then. */
const MOST_REMEMBERED = 4096;
const parsed = new Map<string, Channels>();

export function channelsOf(colour: string): Channels {
  const known = parsed.get(colour);
  if (known) return known;
  if (!/^#[\da-f]{6}$/i.test(colour)) throw new RangeError(`a colour must look like "#4FE3F0", but is "${colour}"`);
  if (parsed.size >= MOST_REMEMBERED) parsed.clear();
  const bits = Number.parseInt(colour.slice(1), 16);
  const channels: Channels = [(bits >> 16) / 255, ((bits >> 8) & 255) / 255, (bits & 255) / 255];
  parsed.set(colour, channels);
  return channels;
}

function hex(share: number): string {
  return Math.round(255 * Math.min(1, Math.max(0, share)))
    .toString(16)
    .padStart(2, '0');
}

/** The colour `share` of the way from one `#rrggbb` colour to another. */
export function mix(from: string, to: string, share: number): string {
  const goal = channelsOf(to);
  return `#${channelsOf(from)
    .map((value, channel) => hex(lerp(value, goal[channel], share)))
    .join('')}`;
}

/** A `#rrggbb` colour made see-through, for painting sprites. */
export function fade(colour: string, alpha: number): string {
  return colour + hex(alpha);
}

/** A smooth run through some colours, for a particle that cools as it ages. */
export function ramp(...stops: readonly string[]): readonly string[] {
  return stops.flatMap((from, stop) =>
    stop === stops.length - 1 ? [from] : [0, 1, 2, 3, 4, 5].map((step) => mix(from, stops[stop + 1], step / 6)),
  );
}
