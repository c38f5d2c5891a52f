import type { Lane, Track } from './pages.ts';
import { median } from './table.ts';
import type { Entrant } from './workloads.ts';

const WARM_UP_ROUNDS = 4;
const ROUNDS = 9;
const ROUND_MS = 50;
/** One this many times slower than the fastest cannot be the peer, and gets only three rounds. */
const OUTCLASSED = 10;

export interface Result {
  readonly entrant: Entrant;
  /** Milliseconds a tick: the median of the rounds' means. */
  readonly time: number;
  /** Its hits and grazes as a share of the first entrant's, over the ticks that both played. */
  readonly contacts: number;
}

function shareOf(theirs: readonly number[], ours: readonly number[]): number {
  const last = Math.min(theirs.length, ours.length) - 1;
  return theirs[last] === ours[last] ? 1 : theirs[last] / ours[last];
}

/** Times entrants on one scene, taking turns so that all meet the same machine. `slowest` is the first one's. */
export async function race(
  track: Track,
  entrants: readonly Entrant[],
  scene: string,
  size: number,
  seed: number,
): Promise<{ results: Result[]; slowest: number }> {
  const lanes: Lane[] = [];
  const warm: number[] = [];
  for (const entrant of entrants) {
    const lane = await (await track.lane(entrant.module)).setUp(entrant, scene, size, seed);
    const times: number[] = [];
    for (let round = 0; round < WARM_UP_ROUNDS; round++) times.push(await lane.call('round', 3 * ROUND_MS));
    lanes.push(lane);
    warm.push(Math.min(...times));
  }
  const times = lanes.map((): number[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [i, lane] of lanes.entries()) {
      if (round % 4 === 0 || warm[i] < OUTCLASSED * Math.min(...warm))
        times[i].push(await lane.call('round', ROUND_MS));
    }
  }
  const slowest = await lanes[0].call('slowestTick', 1000);
  const histories = await Promise.all(lanes.map((lane) => lane.call('contactHistory')));
  await Promise.all(lanes.map((lane) => lane.close()));
  return {
    slowest,
    results: entrants.map((entrant, i) => ({
      entrant,
      time: median(times[i]),
      contacts: shareOf(histories[i], histories[0]),
    })),
  };
}
