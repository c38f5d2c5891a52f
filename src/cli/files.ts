import { createReadStream, statSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { explain, REFUSED, Refusal, report } from './errors.ts';
import { showProgress } from './progress.ts';

export function checkIsFile(file: string): void {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats || stats.isDirectory())
    throw new Refusal(`${file}: ${stats ? 'this is a folder; name the files in it' : 'no such file'}`);
}

/** Reads at most one byte past a limit, which is enough to be refused however large the file is. */
export function readUpTo(file: string, limit: number): Promise<Buffer> {
  checkIsFile(file);
  return buffer(createReadStream(file, { end: limit, highWaterMark: 1 << 20 }));
}

/** Does a job for each file, and reports those that fail without stopping. `json` makes the line for a failure. */
export async function forEachFile(
  files: readonly string[],
  job: (file: string, index: number) => Promise<void>,
  json?: (file: string, error: string) => object,
): Promise<void> {
  for (const [index, file] of files.entries()) {
    try {
      await job(file, index);
    } catch (error) {
      showProgress();
      const line = explain(error);
      const named = line === undefined || line.includes(`${file}:`) ? line : `${file}: ${line}`;
      if (json) console.log(JSON.stringify(json(file, named ?? String(error))));
      if (!json || named === undefined) report(named === undefined ? error : new Refusal(named));
      process.exitCode = REFUSED;
    }
  }
}
