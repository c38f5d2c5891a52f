import { resolve } from 'node:path';
import { runnerImport } from 'vite';
import { expect, test } from 'vitest';
import { tamaya } from '../../src/cli/project/vite.ts';

const PATTERN = resolve('apps/lab/gallery/patterns/pinwheel.xml');

test('a BulletML file is imported with ?raw, and an import without it says so', async () => {
  const load = (id) => runnerImport(id, { plugins: [tamaya()], logLevel: 'silent' });
  expect((await load(`${PATTERN}?raw`)).module.default).toContain('<bulletml');
  await expect(load(PATTERN)).rejects.toThrow('to get the text of pinwheel.xml, add ?raw');
});
