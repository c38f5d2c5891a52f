import type { Game } from 'tamaya';
import { type Bots, play } from 'tamaya/bots';
import { clockTime, decodeReplay, encodeReplay, Timeline, verify } from 'tamaya/replay';
import { catalogue } from '../../games/catalogue.ts';
import { median } from '../table.ts';

const SEEKS = 100;

export interface ReplayTimes {
  length: string;
  /** The file's size, the median and the first speed of verifying, and the median and slowest seek. */
  figures: number[];
}

function milliseconds(job: () => void): number {
  const began = performance.now();
  job();
  return performance.now() - began;
}

/** Verifying is timed from the file's bytes. The first time includes compiling much of the engine. */
export async function measure(id: keyof typeof catalogue, seed: number): Promise<ReplayTimes> {
  const [{ default: rules }, { bots }] = await catalogue[id]();
  const game: Game = rules;
  let file: Uint8Array = new Uint8Array();
  const { ticks } = play(game, {
    seed,
    bot: (bots as Bots).skilled,
    onRecorded: (recording) => (file = encodeReplay(recording.replay())),
  });
  const speeds = Array.from({ length: 5 }, () => {
    const time = milliseconds(() => {
      if (!verify(game, decodeReplay(file)).ok) throw new Error(`the replay of ${id} does not verify`);
    });
    return (ticks * 1000) / 60 / time;
  });
  const timeline = new Timeline(game, decodeReplay(file));
  timeline.load();
  // Backwards, so that each seek starts from a copy; and to each tick just before a copy, which is the longest way.
  const evenly = Array.from({ length: SEEKS }, (_, i) => Math.round((i * ticks) / (SEEKS - 1)));
  const goals = [...evenly, ...timeline.copyTicks.map((tick) => tick - 1)].sort((a, b) => b - a);
  const seeks = goals.map((tick) => milliseconds(() => timeline.seek(tick))).sort((a, b) => a - b);
  return {
    length: clockTime(ticks),
    figures: [file.length, median(speeds), speeds[0], median(seeks), seeks[seeks.length - 1]],
  };
}
