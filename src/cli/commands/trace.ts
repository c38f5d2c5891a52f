import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Command } from 'commander';
import type { Sample } from '../../bots/index.ts';
import type { Run } from '../../index.ts';
import { Refusal, WRONG_USAGE } from '../errors.ts';
import { forEachFile } from '../files.ts';
import { loadPattern } from '../load.ts';
import { fraction, seedNumber, wholeNumber } from '../options.ts';
import { showProgress } from '../progress.ts';

interface TraceOptions {
  at: number[];
  rank: number;
  seed: number;
  fixedRand?: number;
  svg?: string;
  json?: boolean;
}

const USUAL_TICKS = [1, 2, 10, 30, 60, 120, 300];
const SIX_HOURS = 6 * 60 * 60 * 60;

function table(file: string, samples: readonly Sample[]): string {
  const rows = samples.map(({ tick, fired, alive, meanX, meanY, rms }) => [
    tick,
    fired,
    alive,
    ...[meanX, meanY, rms].map((value) => value?.toFixed(2) ?? '-'),
  ]);
  const lines = [['tick', 'fired', 'alive', 'mean x', 'mean y', 'rms'], ...rows].map((cells) =>
    cells.map((cell) => String(cell).padStart(9)).join(' '),
  );
  return [file, ...lines].join('\n');
}

async function traceAll(files: string[], { at, svg, json = false, ...setting }: TraceOptions): Promise<void> {
  // A shell's wildcard after --svg would otherwise overwrite the first pattern.
  if (svg !== undefined && (!/\.svg$/i.test(svg) || files.some((file) => resolve(file) === resolve(svg)))) {
    throw new Refusal(`--svg needs the name of the .svg file to write, but got "${svg}"`, WRONG_USAGE);
  }
  const [{ trace }, { PathRecorder, picture }] = await Promise.all([
    import('../../bots/index.ts'),
    import('../paths-picture.ts'),
  ]);
  const panels: string[] = [];
  async function traceOne(file: string, index: number): Promise<void> {
    const recorder = svg === undefined ? undefined : new PathRecorder(file);
    const afterTick = (run: Run): void => {
      recorder?.record(run);
      if (run.world.tick % 300 === 1) showProgress(`pattern ${index + 1} of ${files.length}, tick ${run.world.tick}`);
    };
    const samples = trace(await loadPattern(file), at, { ...setting, afterTick });
    showProgress();
    console.log(json ? JSON.stringify({ file, samples }) : table(file, samples));
    if (recorder) panels.push(recorder.panel());
  }
  await forEachFile(files, traceOne, json ? (file, error) => ({ file, error }) : undefined);
  if (svg !== undefined && panels.length > 0) writeFileSync(svg, picture(panels));
}

export function addTrace(program: Command): void {
  const ticks = (text: string): number[] => text.split(',').map((tick) => wholeNumber(0, SIX_HOURS)(tick.trim()));
  program
    .command('trace')
    .description('run patterns by themselves, and say where their bullets are')
    .argument('<pattern...>', 'BulletML files, or modules whose default export is a pattern')
    .option('--at <ticks>', 'the ticks to report, separated by commas', ticks, USUAL_TICKS)
    .option('--rank <r>', 'how hard, from 0 to 1', fraction, 0.5)
    .option('--fixed-rand <c>', 'make every random number this one, from 0 to 1', fraction)
    .option('--seed <n>', 'the seed of the random numbers', seedNumber, 1)
    .option('--svg <file>', "draw the bullets' paths, up to the last tick")
    .option('--json', 'print one line of JSON for each pattern')
    .action(traceAll);
}
