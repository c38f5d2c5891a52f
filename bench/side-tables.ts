// The tables that are no race against a peer.
import { catalogue } from '../games/catalogue.ts';
import { frames, runs } from './frame-tables.ts';
import { timeLab } from './lab-row.ts';
import type { DodgeTimes } from './ours/dodging.ts';
import type { ReplayTimes } from './ours/replays.ts';
import type { Track } from './pages.ts';
import { race } from './race.ts';
import { figure, printTable } from './table.ts';
import { MIXES, SWARM, WORKLOADS } from './workloads.ts';

export interface Settings {
  readonly seed: number;
  scaled(size: number): number;
}

async function tunnelling(track: Track, { seed, scaled }: Settings): Promise<void> {
  const speeds = [10, 40, 100];
  const rows = [['Contender', ...speeds.map((speed) => `${speed} px a tick`)]];
  for (const entrant of [SWARM.ours, ...SWARM.peers]) {
    const row = [entrant.name];
    for (const speed of speeds) {
      const lane = await (await track.lane(entrant.module)).setUp(entrant, `gallery-${speed}`, scaled(2000), seed);
      row.push(`${(100 * (await lane.call('shareMissed'))).toFixed(1)}%`);
      await lane.close();
    }
    rows.push(row);
  }
  printTable('True hits that were missed', rows);
}

async function mixes(track: Track, { seed, scaled }: Settings): Promise<void> {
  const rows = [['Mix', 'Bullets', 'Median', 'Slowest', 'Plain workload']];
  for (const { title, scene, size, mixed, plain } of MIXES) {
    const { results, slowest } = await race(track, [mixed, plain], scene, scaled(size), seed);
    rows.push([
      title,
      figure(scaled(size)),
      figure(results[0].time),
      figure(slowest),
      `${scene} ${figure(results[1].time)}`,
    ]);
  }
  printTable('What real games mix, in milliseconds a tick', rows);
}

async function memory(track: Track, { seed, scaled }: Settings): Promise<void> {
  const rows = [['Workload', 'Bullets', 'Bytes a live bullet', 'Garbage in a step, bytes', 'With the firing']];
  for (const { name, scene, sizes, ours } of WORKLOADS.filter((workload) => workload.name !== 'draw')) {
    const size = scaled(sizes[sizes.length - 1]);
    const lane = await track.lane(ours.module);
    // A small scene first, so that compiled code is not counted as bullets.
    await (await lane.setUp(ours, scene, 200, seed)).call('round', 400);
    const before = await lane.call('memoryInUse');
    await (await lane.setUp(ours, scene, size, seed)).call('round', 600);
    const bytes = (await lane.call('memoryInUse')) - before;
    const garbage = [await lane.call('garbagePerTick', 'step'), await lane.call('garbagePerTick', 'tick')];
    rows.push([
      name,
      figure(size),
      ['curtain', 'curve'].includes(name) ? figure(bytes / size) : '',
      ...garbage.map(figure),
    ]);
    await lane.close();
  }
  printTable('Memory', rows);
}

async function replays(track: Track, { seed }: Settings): Promise<void> {
  const rows = [
    [
      'Game',
      'Length',
      'File, bytes',
      'Verifying, × real time',
      'The first time',
      'Median seek, ms',
      'Slowest seek, ms',
    ],
  ];
  for (const id of Object.keys(catalogue)) {
    const lane = await track.lane('ours/replays.ts');
    const { length, figures } = await lane.page.evaluate<ReplayTimes>(`bundle.measure("${id}", ${seed})`);
    rows.push([id, length, ...figures.map(figure)]);
    await lane.close();
  }
  printTable("Replays of the skilled bot's whole run", rows);
}

async function dodge(track: Track, { seed }: Settings): Promise<void> {
  const lane = await track.lane('ours/dodging.ts');
  const results = await lane.page.evaluate<DodgeTimes[]>(`bundle.measure(${seed})`);
  await lane.close();
  printTable('The dodge search, on thirty seconds of each pattern', [
    ['Pattern', 'Bullets, on average', 'Way found', 'Seconds'],
    ...results.map(({ name, bullets, found, seconds }) => [
      name,
      figure(bullets),
      found ? 'yes' : 'no',
      figure(seconds),
    ]),
  ]);
}

async function lab({ browser }: Track): Promise<void> {
  const { median, slowest } = await timeLab(browser);
  printTable('The lab, in milliseconds from an edit to the picture at tick 600 of 2,000 bullets or more', [
    ['Median', 'Slowest'],
    [median, slowest].map(figure),
  ]);
}

export const SIDE_TABLES = { tunnelling, mixes, memory, replays, frames, runs, dodge, lab };
