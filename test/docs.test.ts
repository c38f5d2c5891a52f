// The manual's code must compile against the built package, its games must run, and it must name every export.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { entryPoints, referencePage } from '../scripts/reference-page.mjs';
import { commandLine } from './support/command-line.ts';

const tamaya = commandLine();
const manual = readdirSync('docs', { recursive: true })
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name.replaceAll('\\', '/')}`);
const pages = ['README.md', ...manual];

/** A block that begins with a file's name starts that file, and any other goes on with it. */
function filesIn(page) {
  const files = {};
  let name = 'example.ts';
  for (const [, code] of readFileSync(page, 'utf8').matchAll(/^```ts\n([\s\S]*?)^```/gm)) {
    name = code.match(/^\/\/ (\S+\.ts)\n/)?.[1] ?? name;
    files[name] = (files[name] ?? '') + code;
  }
  return files;
}

function write(path, text) {
  mkdirSync(dirname(join(tamaya.folder, path)), { recursive: true });
  writeFileSync(join(tamaya.folder, path), text);
}

// Each page's files are a folder of their own, with the rules of the page on rules unless it has others.
for (const page of pages) {
  const files = { 'rules.ts': filesIn('docs/rules.md')['rules.ts'], ...filesIn(page) };
  for (const [name, code] of Object.entries(files)) write(`${page}/${name}`, code);
}
cpSync('apps/lab/gallery/patterns/lotus.ts', join(tamaya.folder, 'docs/lab.md/lotus.ts'));
cpSync('games', join(tamaya.folder, 'docs/games/ember.md/games'), { recursive: true });

test.each([
  ['rules.md/rules.ts', 'lost'],
  ['bulletml.md/spiral.ts', 'lost'],
  ['roads.md/creeps.ts', 'lost'],
  ['tutorial.md/circles.ts', 'lost'],
  ['tutorial.md/boss.ts', 'lost'],
  ['tutorial.md/machine-gun.ts', 'lost'],
  ['tutorial.md/cannons.ts', 'lost'],
])('the game in %s runs, and is %s by an idle player', (file, outcome) => {
  expect(tamaya(`run docs/${file} --json`).json()).toMatchObject([{ outcome }]);
});

test("the tutorial's bot plays better than nobody, and its replay verifies", () => {
  const game = 'docs/tutorial.md/machine-gun.ts';
  const [idle] = tamaya(`run ${game} --json`).json();
  const [skilled] = tamaya(`run ${game} --bot skilled --record run.tamaya --json`).json();
  expect(skilled.score).toBeGreaterThan(idle.score + 5);
  expect(tamaya(`verify run.tamaya --game ${game} --json`).json()).toMatchObject([{ ok: true, hash: skilled.hash }]);
});

test("the command line's pattern is traced", () => {
  const traced = tamaya('trace docs/command-line.md/petals.ts --at 21 --json');
  expect(traced.json()).toMatchObject([{ samples: [{ fired: 32 }] }]);
});

test('all code passes strict type checks', () => {
  const compilerOptions = {
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    module: 'nodenext',
    allowImportingTsExtensions: true,
    types: ['vite/client'],
  };
  write('package.json', '{ "type": "module" }');
  write('tsconfig.json', JSON.stringify({ compilerOptions, exclude: ['docs/games/*/games'] }));
  mkdirSync(join(tamaya.folder, 'node_modules'));
  symlinkSync(resolve('.'), join(tamaya.folder, 'node_modules/tamaya'), 'junction');
  symlinkSync(resolve('node_modules/vite'), join(tamaya.folder, 'node_modules/vite'), 'junction');
  const tsc = resolve('node_modules/typescript/bin/tsc');
  const { status, stdout } = spawnSync(process.execPath, [tsc, '-p', tamaya.folder], { encoding: 'utf8' });
  expect([status, stdout]).toEqual([0, '']);
});

test('every export has a doc comment, and the reference is up to date', () => {
  for (const { name, exports } of entryPoints()) {
    expect(exports.length, name).toBeGreaterThan(0);
    expect(exports.filter(({ doc }) => doc === '').map((entry) => `${name}: ${entry.name}`)).toEqual([]);
  }
  expect(readFileSync('docs/reference.md', 'utf8'), 'run npm run docs').toBe(referencePage());
});

test('every link between pages leads to a file, and the README lists every page', () => {
  for (const page of pages) {
    for (const [, path] of readFileSync(page, 'utf8').matchAll(/\]\((?!http)([^)#]+)/g))
      expect(existsSync(join(dirname(page), path)), `${path} in ${page}`).toBe(true);
  }
  for (const page of manual) expect(readFileSync('README.md', 'utf8')).toContain(`(${page})`);
});
