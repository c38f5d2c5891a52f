// Compiles the library and the command line into dist/, with the style sheets that the compiler leaves behind.
import { execSync } from 'node:child_process';
import { chmodSync, cpSync, rmSync, statSync } from 'node:fs';

rmSync('dist', { recursive: true, force: true });
execSync('tsc -p tsconfig.build.json', { stdio: 'inherit' });
cpSync('src', 'dist/src', { recursive: true, filter: (path) => path.endsWith('.css') || statSync(path).isDirectory() });
chmodSync('dist/apps/cli/main.js', 0o755);
