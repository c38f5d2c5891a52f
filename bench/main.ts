import { cpus } from 'node:os';
import { Command, InvalidArgumentError, Option } from 'commander';
import { raceBulletml } from './bulletml-row.ts';
import { Track } from './pages.ts';
import { type Result, race } from './race.ts';
import { type Settings, SIDE_TABLES } from './side-tables.ts';
import { figure, printTable } from './table.ts';
import { WORKLOADS, type Workload } from './workloads.ts';

/** A peer that sweeps must agree with us on the number of contacts to within this share, or one side is doing less. */
const AGREEMENT = 0.1;

interface Row {
  workload: string;
  size: number;
  ours: number;
  peer: number;
  peerName: string;
  ratio: number;
}

function numberWhere(isValid: (value: number) => boolean, expected: string): (text: string) => number {
  return (text) => {
    if (isValid(Number(text))) return Number(text);
    throw new InvalidArgumentError(`It must be ${expected}.`);
  };
}

const options = new Command('npm run bench --')
  .addOption(
    new Option('--only <name>', 'one workload or table').choices([
      ...WORKLOADS.map(({ name }) => name),
      'bulletml',
      ...Object.keys(SIDE_TABLES),
    ]),
  )
  .option('--seed <n>', 'the seed of every scene', numberWhere(Number.isSafeInteger, 'a whole number'), 1)
  .option(
    '--scale <x>',
    'multiplies every size',
    numberWhere((scale) => scale > 0 && scale <= 5, 'above 0, and 5 at most'),
    1,
  )
  .option('--json', 'print one line of JSON for each row that has a peer')
  .parse()
  .opts<{ only?: string; seed: number; scale: number; json?: boolean }>();

const settings: Settings = { seed: options.seed, scaled: (size) => Math.max(1, Math.round(size * options.scale)) };
const isWanted = (name: string): boolean => (options.only ?? name) === name;
const fastest = (results: readonly Result[]): Result =>
  results.reduce((best, result) => (result.time < best.time ? result : best));

const summary = [['Workload', 'Size', 'Tamaya', 'Slowest tick', 'Fastest peer', 'Ratio', 'Fastest engine', 'Ratio']];
const details = [['Workload', 'Size', 'Contender', 'Time', "Contacts, as a share of Tamaya's"]];

function report(row: Row, slowest = '', engine = ['', '']): void {
  const { workload, size, ours, peer, peerName, ratio } = row;
  if (options.json) console.log(JSON.stringify(row));
  else if (process.stderr.isTTY) console.error(`${workload} ${size}: ${figure(ratio)}×`);
  summary.push([
    workload,
    figure(size),
    figure(ours),
    slowest,
    `${peerName} ${figure(peer)}`,
    `${ratio.toFixed(1)}×`,
    ...engine,
  ]);
}

async function runRow(track: Track, { name, scene, ours, peers }: Workload, size: number): Promise<void> {
  const { results, slowest } = await race(track, [ours, ...peers], scene, size, settings.seed);
  const [{ time }, ...others] = results;
  const peer = fastest(others.filter(({ entrant }) => !entrant.tunnels && !entrant.isAside));
  const engine = fastest(others.filter(({ entrant }) => entrant.isEngine));
  if (Math.abs(peer.contacts - 1) > AGREEMENT) {
    console.error(
      `${name} ${size}: ${peer.entrant.name} had ${figure(100 * peer.contacts)}% of our contacts, so the row is unsound`,
    );
    process.exitCode = 1;
  }
  const engineCells = [
    `${engine.entrant.name} ${figure(engine.time)}${engine.entrant.tunnels ? ', tunnels' : ''}`,
    `${figure(engine.time / time)}×`,
  ];
  report(
    { workload: name, size, ours: time, peer: peer.time, peerName: peer.entrant.name, ratio: peer.time / time },
    figure(slowest),
    engineCells,
  );
  for (const other of others) {
    details.push([
      name,
      figure(size),
      other.entrant.name,
      figure(other.time),
      name === 'draw' ? '' : `${(100 * other.contacts).toFixed(1)}%`,
    ]);
  }
}

async function runBulletml(track: Track): Promise<void> {
  const result = await raceBulletml(track, process.env.BULLETML_DIR);
  if (typeof result === 'string') {
    console.error(`Skipped bulletml: ${result}.`);
    return;
  }
  const { size, skipped, ours, peer } = result;
  if (skipped > 0) console.error(`bulletml: left out ${skipped} of the files, which the two do not run alike.`);
  report({ workload: 'bulletml', size, ours, peer, peerName: 'libbulletml', ratio: peer / ours });
}

const track = await Track.open();
try {
  if (!options.json)
    console.log(
      `Chromium ${track.browser.version()} on ${cpus()[0].model}; seed ${settings.seed}, scale ${options.scale}`,
    );
  for (const workload of WORKLOADS.filter(({ name }) => isWanted(name))) {
    for (const size of workload.sizes) await runRow(track, workload, settings.scaled(size));
  }
  if (isWanted('bulletml')) await runBulletml(track);
  if (!options.json && summary.length > 1) printTable('Milliseconds a tick', summary);
  if (!options.json && details.length > 1) printTable('Every peer', details);
  for (const [name, print] of Object.entries(SIDE_TABLES))
    if (isWanted(name) && !options.json) await print(track, settings);
} finally {
  await track.close();
}
