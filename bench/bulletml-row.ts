import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Track } from './pages.ts';
import { median } from './table.ts';

/** Each file runs for 300 ticks at each of two ranks. */
const TICKS = 600;
const ROUNDS = 15;

function runPeer(peer: string, files: readonly string[]): { time: number; fired: number } | undefined {
  const { status, stdout } = spawnSync(peer, files, { encoding: 'utf8', timeout: 2000 + 100 * files.length });
  const [time, fired] = stdout.split(' ').map(Number);
  return status === 0 ? { time, fired } : undefined;
}

/** Milliseconds a tick on the files that both run to the same count of bullets, or why there is no such row. */
export async function raceBulletml(
  track: Track,
  folder: string | undefined,
): Promise<{ size: number; skipped: number; ours: number; peer: number } | string> {
  if (!folder) return 'name a folder of BulletML files in BULLETML_DIR';
  const scratch = mkdtempSync(join(tmpdir(), 'tamaya-bench-'));
  const lane = await track.lane('ours/bulletml.ts');
  try {
    const peer = join(scratch, 'peer');
    const source = fileURLToPath(new URL('peers/libbulletml.cpp', import.meta.url));
    if (spawnSync('g++', ['-O2', '-std=c++14', '-w', source, '-lbulletml', '-o', peer]).status !== 0)
      return 'its peer needs g++ and libbulletml-dev';
    const all = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.xml'));
    const files: string[] = [];
    for (const file of all.sort().map((name) => join(folder, name))) {
      const fired = runPeer(peer, [file])?.fired;
      if (fired !== undefined && (await lane.page.evaluate(`bundle.admit([${readFileSync(file).join()}], ${fired})`)))
        files.push(file);
    }
    if (files.length === 0) return `no file in ${folder} runs`;
    const [ours, theirs]: number[][] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      ours.push(await lane.page.evaluate('bundle.timeAll()'));
      theirs.push(runPeer(peer, files)?.time ?? NaN);
    }
    const perTick = (times: number[]): number => median(times) / (files.length * TICKS);
    return { size: files.length, skipped: all.length - files.length, ours: perTick(ours), peer: perTick(theirs) };
  } finally {
    await lane.close();
    rmSync(scratch, { recursive: true });
  }
}
