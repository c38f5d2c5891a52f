import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { referenceOf } from '../../scripts/api-reference.mjs';
import { commandLine } from '../support/command-line.ts';

const FOLDER = resolve('apps/lab/gallery/patterns');
const files = readdirSync(FOLDER).filter((name) => /\.(ts|xml)$/.test(name));
const sources = files.map((name) => readFileSync(`${FOLDER}/${name}`, 'utf8'));
const tamaya = commandLine();

test.each([0, 1])('tamaya trace runs every pattern at rank %d, and each keeps firing', (rank) => {
  const copies = Object.fromEntries(files.map((name, index) => [name, sources[index]]));
  const results = tamaya(`trace ${files.join(' ')} --at 300,900 --rank ${rank} --json`, copies).json();
  expect(results.map(({ file, error }) => error ?? file)).toEqual(files);
  for (const { file, samples } of results) {
    expect(samples[0].fired, file).toBeGreaterThan(0);
    expect(samples[1].fired, file).toBeGreaterThan(samples[0].fired);
  }
});

test('at least twenty short patterns use every step and both kinds of laser', () => {
  const { exports } = referenceOf(new URL('../../src/index.ts', import.meta.url));
  const wanted = exports
    .filter(({ takes, gives }) => takes && ['Step', 'BulletKind'].includes(gives))
    .map(({ name }) => name);
  expect(wanted).toEqual(expect.arrayContaining(['wait', 'orbit', 'beam', 'laser']));
  const code = sources.join('\n').replace(/\/\/.*/g, '');
  expect(wanted.filter((name) => !new RegExp(`[^\\w.]${name}\\(`).test(code))).toEqual([]);
  expect(files.length).toBeGreaterThanOrEqual(20);
  expect(files.filter((_, index) => sources[index].split('\n').length > 100)).toEqual([]);
});
