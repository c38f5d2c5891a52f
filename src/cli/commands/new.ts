import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import { Refusal, WRONG_USAGE } from '../errors.ts';

/** A path as it has to be typed after `cd`. */
function typed(path: string): string {
  const safe = path.startsWith('-') ? `./${path}` : path;
  if (/^[\p{L}\p{N}_./-]+$/u.test(safe)) return safe;
  return process.platform === 'win32' ? `"${safe}"` : `'${safe.replaceAll("'", "'\\''")}'`;
}

async function create(folder: string, root: URL): Promise<void> {
  if (folder.trim() === '') throw new Refusal('the folder needs a name', WRONG_USAGE);
  const { createProject } = await import('../project/create.ts');
  const title = createProject(folder, resolve(fileURLToPath(root)));
  const steps = [...(resolve(folder) === resolve() ? [] : [`cd ${typed(folder)}`]), 'npm install', 'npm run dev'];
  console.log(`Wrote "${title}". To play it, and see each change to src/rules.ts at once:\n\n  ${steps.join('\n  ')}`);
}

export function addNew(program: Command, root: URL): void {
  program
    .command('new')
    .description('write a small, complete game to start from')
    .argument('<dir>', 'its folder, after which the game is named; no file in it is overwritten')
    .action((folder: string) => create(folder, root));
}
