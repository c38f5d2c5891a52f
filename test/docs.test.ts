// The manual's whole examples must compile against the built package, and run.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { commandLine } from './support/command-line.ts';

const tamaya = commandLine();
const examplesIn = (page) =>
  [...readFileSync(page, 'utf8').matchAll(/^```ts\n([\s\S]*?)^```/gm)].map(([, code]) => code);

const [duel, host] = examplesIn('docs/rules.md');
const files = {
  'duel.ts': duel,
  'host.ts': host,
  'spiral.ts': examplesIn('docs/bulletml.md')[0],
  'petals.ts': examplesIn('docs/command-line.md')[0],
  'creeps.ts': examplesIn('docs/roads.md')[0],
  'readme.ts': examplesIn('README.md')[0],
};

test('the examples run', () => {
  for (const game of ['duel.ts', 'spiral.ts', 'creeps.ts'])
    expect(tamaya(`run ${game} --json`, files).json()).toMatchObject([{ outcome: 'lost' }]);
  expect(tamaya('trace petals.ts --at 21 --json').json()).toMatchObject([{ samples: [{ fired: 32 }] }]);
});

test('the examples pass strict type checks', () => {
  const compilerOptions = {
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    module: 'nodenext',
    allowImportingTsExtensions: true,
    types: [],
  };
  const project = {
    ...files,
    'package.json': '{ "type": "module" }',
    'tsconfig.json': JSON.stringify({ compilerOptions }),
  };
  for (const [name, text] of Object.entries(project)) writeFileSync(join(tamaya.folder, name), text);
  mkdirSync(join(tamaya.folder, 'node_modules'));
  symlinkSync(resolve('.'), join(tamaya.folder, 'node_modules/tamaya'), 'junction');
  const { status, stdout } = spawnSync(
    process.execPath,
    [resolve('node_modules/typescript/bin/tsc'), '-p', tamaya.folder],
    { encoding: 'utf8' },
  );
  expect([status, stdout]).toEqual([0, '']);
});

test('every link between pages leads to a file, and the README lists every page', () => {
  const pages = readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`);
  for (const page of ['README.md', ...pages]) {
    for (const [, path] of readFileSync(page, 'utf8').matchAll(/\]\((?!http)([^)#]+)/g))
      expect(existsSync(join(dirname(page), path)), `${path} in ${page}`).toBe(true);
  }
  for (const page of pages) expect(readFileSync('README.md', 'utf8')).toContain(`(${page})`);
});
