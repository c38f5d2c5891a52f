import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll } from 'vitest';

export const BIN = resolve('dist/apps/cli/main.js');

/** Runs the built command in an empty folder outside the project, after writing `files` there. */
export function commandLine() {
  const folder = mkdtempSync(join(tmpdir(), 'tamaya-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  const tamaya = (args, files = {}) => {
    for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
    const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args.split(' ')], {
      cwd: folder,
      encoding: 'utf8',
    });
    return {
      status,
      stdout,
      stderr,
      json: () =>
        stdout
          .trim()
          .split('\n')
          .map((line) => JSON.parse(line)),
    };
  };
  return Object.assign(tamaya, { folder });
}
