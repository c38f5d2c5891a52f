// What a whole page costs: a frame at each big game's busiest, and memory from run to run.
import type { MomentName } from './ours/frames.ts';
import type { Lane, Track } from './pages.ts';
import type { Settings } from './side-tables.ts';
import { figure, median, printTable } from './table.ts';

const FRAMES = 90;
/** The page synthesises its sounds in its first seconds, so the first pass is shown apart and the second is left out. */
const PASSES = 5;
const OPENING_PASSES = 2;
const RUNS = 10;
const SYNTHESIS_MS = 5000;
const MOMENTS: readonly (readonly [title: string, name: MomentName, ticksInAFrame: number])[] = [
  ['Fuse, Hard', 'fuse', 1],
  ['Fuse, the last phase on Lunatic', 'finale', 1],
  ['Ember, wave 30', 'ember', 1],
  ['Enfilade, any map, at ×3', 'enfilade', 3],
];

async function openPage(track: Track): Promise<Lane> {
  const lane = await track.lane('ours/frames.ts');
  await lane.page.setViewportSize({ width: 800, height: 600 });
  return lane;
}

/** All that the main thread does is counted, by the processor time of its tasks: script, style, layout and paint. */
export async function frames(track: Track, { seed }: Settings): Promise<void> {
  const rows = [['Moment', 'Things', 'Mean', 'Slowest script', 'Mean on a page just opened']];
  for (const [title, name, ticks] of MOMENTS) {
    const lane = await openPage(track);
    const { page } = lane;
    const devTools = await page.context().newCDPSession(page);
    await devTools.send('Performance.enable', { timeDomain: 'threadTicks' });
    const busyMs = async (): Promise<number> => {
      const { metrics } = await devTools.send('Performance.getMetrics');
      return 1000 * (metrics.find((metric) => metric.name === 'TaskDuration')?.value ?? NaN);
    };
    const prepare = `bundle.prepare("${name}", ${seed}, ${FRAMES * ticks})`;
    const { from, things } = await page.evaluate<{ from: number; things: number }>(prepare);
    // A gesture lets the sound start.
    await page.keyboard.press('q');
    const [means, slowest]: number[][] = [[], []];
    for (let pass = 0; pass < PASSES; pass++) {
      await page.evaluate(`bundle.windTo(${from})`);
      const before = await busyMs();
      slowest.push(await page.evaluate<number>(`bundle.play(${FRAMES}, ${ticks})`));
      means.push(((await busyMs()) - before) / FRAMES);
    }
    const settled = [means, slowest].map((passes) => median(passes.slice(OPENING_PASSES)));
    rows.push([title, ...[things, ...settled, means[0]].map(figure)]);
    await lane.close();
  }
  printTable('The busiest moments, in milliseconds of main thread a frame', rows);
}

export async function runs(track: Track, { seed }: Settings): Promise<void> {
  const lane = await openPage(track);
  await lane.page.evaluate(`bundle.openFuse(${seed})`);
  // These runs take a second each, so the sounds would otherwise still be arriving during the first few.
  await lane.page.waitForTimeout(SYNTHESIS_MS);
  const megabytes: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    await lane.page.keyboard.down('z');
    await lane.page.evaluate('bundle.playOut()');
    await lane.page.keyboard.up('z');
    megabytes.push((await lane.call('memoryInUse')) / 1e6);
    await lane.page.getByRole('button', { name: 'Play again' }).dispatchEvent('click');
  }
  await lane.close();
  printTable('Megabytes in use after each run of Fuse in one page', [
    megabytes.map((_, run) => String(run + 1)),
    megabytes.map(figure),
  ]);
}
