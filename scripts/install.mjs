// Installs a folder's packages when they are missing or older than its lock file.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';

const cwd = process.argv[2] ?? '.';
const modified = (file) => statSync(join(cwd, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (modified('node_modules/.package-lock.json') < modified('package-lock.json')) {
  execSync('npm ci --include=dev --ignore-scripts', { cwd, stdio: ['ignore', process.stderr, 'inherit'] });
}
