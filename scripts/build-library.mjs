// Compiles the library into dist/src, with the style sheets that the compiler leaves behind, and bundles the command line.
import { execSync } from 'node:child_process';
import { chmodSync, cpSync, rmSync } from 'node:fs';
import { build } from 'vite';
import { alias } from './bundle.mjs';

rmSync('dist', { recursive: true, force: true });
execSync('tsc -p tsconfig.build.json', { stdio: 'inherit' });
cpSync('src/browser/styles', 'dist/src/browser/styles', { recursive: true });

// A few large files load much faster than a hundred small ones. The `tamaya-` entries are what authors' modules import.
const input = {
  main: 'apps/cli/main.ts',
  'module-hooks': 'src/cli/module-hooks.ts',
  'tamaya-engine': 'src/index.ts',
  ...Object.fromEntries(
    ['bots', 'bulletml', 'replay', 'roads'].map((name) => [`tamaya-${name}`, `src/${name}/index.ts`]),
  ),
};
await build({
  configFile: false,
  logLevel: 'warn',
  resolve: { alias },
  ssr: { noExternal: true },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/apps/cli',
    license: { fileName: 'LICENSES.md' },
    rolldownOptions: { input, output: { chunkFileNames: '[name]-[hash].js' } },
  },
});
chmodSync('dist/apps/cli/main.js', 0o755);
