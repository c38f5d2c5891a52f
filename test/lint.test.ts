// The linter is what keeps the layers apart and the rules deterministic, so check that it really objects.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, expect, test } from 'vitest';

const biome = createRequire(import.meta.url).resolve('@biomejs/biome/bin/biome');
const folder = mkdtempSync(join(tmpdir(), 'tamaya-lint-'));
for (const path of ['biome.json', '.gitignore', 'scripts/lint']) cpSync(path, join(folder, path), { recursive: true });
afterAll(() => rmSync(folder, { recursive: true }));

function lint(path, code) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), `${code}\n`);
  const { status, stderr } = spawnSync(process.execPath, [biome, 'lint', path], { cwd: folder, encoding: 'utf8' });
  return status === 0 ? 'clean' : stderr;
}

const RULES = 'games/classics/demo/rules.ts';

test.each([
  ['src/sim/a.ts', 'Math.sin(1)', 'noJsRestrictedProperties'],
  ['src/math/a.ts', 'Math.hypot(1, 2)', 'noJsRestrictedProperties'],
  [RULES, 'Math.random()', 'noJsRestrictedProperties'],
  [RULES, 'Math.pow(2, 0.5)', 'noJsRestrictedProperties'],
  [RULES, '2 ** 0.5', 'differs between JavaScript engines'],
  [RULES, '([2][0] **= 0.5)', 'differs between JavaScript engines'],
  [RULES, 'Date.now()', 'noRestrictedGlobals'],
  ['games/classics/demo/bots.ts', 'Promise.resolve()', 'noRestrictedGlobals'],
])('%s may not use %s, though a look may', (path, expression, complaint) => {
  expect(lint(path, `export const value = ${expression};`)).toContain(complaint);
  expect(lint('games/classics/demo/look.ts', `export const value = ${expression};`)).toBe('clean');
});

test.each([
  ['src/math/a.ts', '../sim/world.ts', './trig.ts'],
  ['src/sim/a.ts', '../browser/index.ts', '../math/trig.ts'],
  ['src/sim/deep/a.ts', 'pixi.js', '../../math/trig.ts'],
  ['src/sim/a.ts', '../../games/catalogue.ts', './world.ts'],
  ['src/bots/a.ts', 'node:fs', '../index.ts'],
  ['src/browser/a.ts', '../sim/simulation.ts', '../index.ts'],
  ['src/browser/a.ts', 'node:fs', 'pixi.js'],
  ['src/cli/a.ts', '../browser/index.ts', 'node:fs'],
  [RULES, './look.ts', 'tamaya'],
  [RULES, 'tamaya/browser', './road.ts'],
  ['games/classics/demo/look.ts', '../../../src/browser/index.ts', 'tamaya/browser'],
  ['apps/arcade/a.ts', '../../src/index.ts', 'tamaya'],
])('%s may not import %s, but may import %s', (path, banned, allowed) => {
  expect(lint(path, `import '${banned}';`)).toMatch(/noRestrictedImports|noNodejsModules/);
  expect(lint(path, `import '${allowed}';`)).toBe('clean');
});
