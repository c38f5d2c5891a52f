import type { Command } from 'commander';
import { REFUSED } from '../errors.ts';
import { forEachFile } from '../files.ts';
import { loadPattern } from '../load.ts';
import { fraction, seedNumber, wholeNumber } from '../options.ts';
import { showProgress } from '../progress.ts';
import { replayWriter } from '../replay-file.ts';

interface DodgeOptions {
  ticks: number;
  rank: number;
  seed: number;
  record?: string;
  json?: boolean;
}

const TEN_MINUTES = 36_000;

async function search(file: string, version: string, { record, json, ...setting }: DodgeOptions): Promise<void> {
  const [{ dodgePattern }, pattern] = await Promise.all([import('../../bots/index.ts'), loadPattern(file)]);
  const write = record === undefined ? undefined : await replayWriter(record, version);
  const onProgress = (ticks: number): void => showProgress(`through ${ticks} of ${setting.ticks} ticks`);
  const { found, ticks, clearance, recording } = dodgePattern(pattern, { ...setting, onProgress });
  showProgress();
  if (found) write?.(recording);
  else process.exitCode = REFUSED;
  const room = clearance === null ? 'and no bullet comes near' : `with ${clearance} px to spare`;
  const verdict = found ? `a way through ${ticks} ticks, ${room}` : `not found; every path ended by tick ${ticks}`;
  console.log(json ? JSON.stringify({ file, found, ticks, clearance }) : `${file}: ${verdict}`);
}

export function addDodge(program: Command, version: string): void {
  program
    .command('dodge')
    .description('search for a way through a pattern')
    .argument('<pattern>', 'a BulletML file, or a module whose default export is a pattern')
    .option('--ticks <n>', 'how long the ship must last', wholeNumber(1, TEN_MINUTES), 1800)
    .option('--rank <r>', 'how hard, from 0 to 1', fraction, 0.5)
    .option('--seed <n>', 'the seed of the random numbers', seedNumber, 1)
    .option('--record <file>', 'write the way through as a replay')
    .option('--json', 'print one line of JSON')
    .action((pattern: string, options: DodgeOptions) =>
      forEachFile(
        [pattern],
        (file) => search(file, version, options),
        options.json ? (file, error) => ({ file, error }) : undefined,
      ),
    );
}
