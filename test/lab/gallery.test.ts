import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { bullet, kit, start } from 'tamaya';
import { dodgePattern } from 'tamaya/bots';
import { bulletml } from 'tamaya/bulletml';
import { expect, test } from 'vitest';
import { referenceOf } from '../../scripts/api-reference.mjs';
import { commandLine } from '../support/command-line.ts';

const FOLDER = resolve('apps/lab/gallery/patterns');
const files = readdirSync(FOLDER).filter((name) => /\.(ts|xml)$/.test(name));
const sources = files.map((name) => readFileSync(`${FOLDER}/${name}`, 'utf8'));
const tamaya = commandLine();

async function patternIn(name) {
  const path = `${FOLDER}/${name}`;
  return name.endsWith('.xml') ? bulletml(readFileSync(path), name) : (await import(path)).default;
}

test('tamaya trace takes every file as it is, and each keeps firing at the top rank', () => {
  const copies = Object.fromEntries(files.map((name, index) => [name, sources[index]]));
  const results = tamaya(`trace ${files.join(' ')} --at 300,900 --rank 1 --json`, copies).json();
  expect(results.map(({ file, error }) => error ?? file)).toEqual(files);
  for (const { file, samples } of results) {
    expect(samples[0].fired, file).toBeGreaterThan(0);
    expect(samples[1].fired, file).toBeGreaterThan(samples[0].fired);
  }
});

test.each(files)("%s can be a boss's attack in a game, and its opening can be dodged", async (name) => {
  const pattern = await patternIn(name);
  const { actor, game } = kit();
  const [Boss, Hero, Plain] = [actor('boss', { radius: 30 }), actor('hero', { radius: 2 }), bullet('plain')];
  function enter(w) {
    const target = w.spawn(Hero, { x: 100, y: 560 });
    w.spawn(Boss, { x: 240, y: 80 }).run(pattern, { rank: 0, target, bullet: Plain });
  }
  const run = start(game({ id: 'host', field: [480, 640], player: Hero, phases: [{ name: 'attack', enter }] }));
  for (let tick = 0; tick < 200; tick++) run.step({});
  expect(run.bullets.some(({ count }) => count > 0)).toBe(true);

  expect(dodgePattern(pattern, { ticks: 150 })).toMatchObject({ found: true, ticks: 150 });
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
