import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { BIN, commandLine } from '../support/command-line.ts';

const { folder } = commandLine();
const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
const read = (path) => readFileSync(join(folder, path), 'utf8');
const tamaya = (args, bin = BIN) => spawnSync(process.execPath, [bin, ...args], { cwd: folder, encoding: 'utf8' });

test('it writes a game that is named after its folder, and says how to start it', () => {
  const { status, stdout } = tamaya(['new', 'games/star-fall']);
  expect([status, stdout]).toEqual([0, expect.stringContaining('cd games/star-fall\n  npm install\n  npm run dev\n')]);
  expect(readdirSync(join(folder, 'games/star-fall'))).toContain('.gitignore');
  expect(JSON.parse(read('games/star-fall/package.json')).dependencies).toEqual({ tamaya: `file:${resolve('.')}` });
  const { stdout: line } = tamaya(['run', 'games/star-fall/src/rules.ts', '--bot', 'skilled', '--json']);
  expect(JSON.parse(line)).toMatchObject({ outcome: 'won', phase: 'queen' });
});

test.each([
  ["Zoë's <b> $& game", 'Zoë’s B Game', 'zoes-b-game'],
  ['弾幕', '弾幕', 'my-game'],
  ['...', 'My Game', 'my-game'],
  ['x'.repeat(200), `X${'x'.repeat(39)}`, 'x'.repeat(40)],
])('the folder %s gives names that are safe in code and markup', (name, title, id) => {
  expect(tamaya(['new', name]).status).toBe(0);
  expect(read(`${name}/index.html`)).toContain(`<title>${title}</title>`);
  expect(read(`${name}/src/main.ts`)).toContain(`title: '${title}',`);
  expect(read(`${name}/src/rules.ts`)).toContain(`id: '${id}',`);
});

describe('it never overwrites', () => {
  test('but writes beside other files', () => {
    mkdirSync(join(folder, 'begun/src'), { recursive: true });
    writeFileSync(join(folder, 'begun/src/notes.txt'), 'mine');
    expect([tamaya(['new', 'begun']).status, read('begun/src/notes.txt')]).toEqual([0, 'mine']);
  });

  test.each([
    ['vite.config.ts', (path) => writeFileSync(path, 'mine')],
    ['test', (path) => writeFileSync(path, 'mine')],
    ['index.html', (path) => symlinkSync('nowhere', path)],
    ['src', (path) => symlinkSync(folder, path)],
  ])('and writes nothing if %s is in the way', (name, make) => {
    const project = `has-${name}`;
    mkdirSync(join(folder, project));
    make(join(folder, project, name));
    expect(tamaya(['new', project])).toMatchObject({
      status: 1,
      stderr: `tamaya: ${project}: it already has ${name}, so nothing was written; choose another folder\n`,
    });
    expect(readdirSync(join(folder, project))).toEqual([name]);
  });
});

test.each([
  ['a-file', 1, 'this is a file'],
  ['a-file/game', 1, 'not a directory'],
  ['C# game', 1, 'a path that has "#" in it'],
  ['', 2, 'needs a name'],
])('"%s" is refused in one line', (name, code, message) => {
  writeFileSync(join(folder, 'a-file'), '');
  const { status, stderr } = tamaya(['new', name]);
  expect([status, stderr.trim().split('\n')]).toEqual([code, [expect.stringContaining(message)]]);
});

// Real installations from a tarball and from git are in test/package.
describe('the project depends on the Tamaya that made it', () => {
  const installed = join(folder, 'host/node_modules/tamaya');
  for (const part of ['package.json', 'template', 'dist/apps'])
    cpSync(part, join(installed, part), { recursive: true });
  writeFileSync(join(folder, 'host/saved.tgz'), 'packed');
  const integrity = `sha512-${createHash('sha512').update('packed').digest('base64')}`;

  test.each([
    ['a registry', { resolved: `https://registry.example/tamaya/-/tamaya-${version}.tgz` }, version],
    ['a registry that the lock leaves out', {}, version],
    ['git', { resolved: 'git+ssh://git@example.com/t.git#abc123' }, 'git+ssh://git@example.com/t.git#abc123'],
    ['an address', { resolved: 'https://example.com/latest.tgz' }, 'https://example.com/latest.tgz'],
    ['a tarball', { resolved: 'file:saved.tgz', integrity }, `file:vendor/tamaya-${version}.tgz`],
    ['a tarball that has changed', { resolved: 'file:saved.tgz', integrity: 'sha512-old' }, 'file:vendor/tamaya'],
    ['a tarball that is gone', { resolved: 'file:gone.tgz', integrity }, 'file:vendor/tamaya'],
    ['nobody knows where', undefined, 'file:vendor/tamaya'],
  ])('from %s', (name, entry, spec) => {
    writeFileSync(
      join(installed, '../.package-lock.json'),
      JSON.stringify({ packages: { 'node_modules/tamaya': entry } }),
    );
    expect(tamaya(['new', name], join(installed, 'dist/apps/cli/main.js')).stderr).toBe('');
    expect(JSON.parse(read(`${name}/package.json`)).dependencies).toEqual({ tamaya: spec });
    if (spec.endsWith('.tgz') && spec.startsWith('file:')) expect(read(`${name}/${spec.slice(5)}`)).toBe('packed');
    if (spec !== 'file:vendor/tamaya') return;
    expect(JSON.parse(read(`${name}/vendor/tamaya/package.json`))).not.toHaveProperty('scripts');
    expect(read(`${name}/vendor/tamaya/dist/apps/cli/main.js`)).toBe(readFileSync(BIN, 'utf8'));
  });
});
