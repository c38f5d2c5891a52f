import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseXml } from '@rgrove/parse-xml';
import { expect, test } from 'vitest';
import { bullet, direction, file, fire, repeat, speed, top } from '../support/bulletml.ts';
import { commandLine } from '../support/command-line.ts';

const tamaya = commandLine();

const files = {
  'ring.xml': file(top(repeat('8*$rank', fire(direction(90, 'sequence'), speed('4*$rand'), bullet())))),
  'ring.ts': `import { bullet, type Actor, type PatternSetting } from 'tamaya';
const Orb = bullet('orb');
export default function* (self: Actor, { rank, target }: PatternSetting) {
  self.fire(Orb, { aim: target, ring: 8 * rank, speed: 4 * self.world.rng.next() });
}`,
  'broken.xml': file(top('\n<wait/>')),
};

test('tamaya trace samples BulletML and TypeScript patterns alike, far past the edge', () => {
  const { status, json } = tamaya('trace ring.xml ring.ts --at 301,0 --rank 0.5 --fixed-rand 0.5 --json', files);
  const samples = [
    { tick: 0, fired: 0, alive: 0, meanX: null, meanY: null, rms: null },
    { tick: 301, fired: 4, alive: 4, meanX: 200, meanY: 100, rms: 600 },
  ];
  expect([status, json()]).toEqual([
    0,
    [
      { file: 'ring.xml', samples },
      { file: 'ring.ts', samples },
    ],
  ]);
});

test('one bad file does not stop the rest', () => {
  const { status, json } = tamaya('trace broken.xml missing.xml . ring.xml --json', files);
  expect(status).toBe(1);
  expect(json().map(({ error, samples }) => error ?? samples.length)).toEqual([
    'broken.xml:2:1: a number is missing in <wait>',
    'missing.xml: no such file',
    '.: this is a folder; name the files in it',
    7,
  ]);
  expect(tamaya('trace broken.xml ring.xml')).toMatchObject({
    stderr: 'tamaya: broken.xml:2:1: a number is missing in <wait>\n',
    stdout: expect.stringContaining('mean x'),
  });
});

test("--svg draws a path for each bullet, and a file's name stays text", () => {
  const name = '<b>&ring.xml';
  expect(tamaya(`trace ${name} --svg paths.svg`, { [name]: files['ring.xml'] }).status).toBe(0);
  const svg = readFileSync(join(tamaya.folder, 'paths.svg'), 'utf8');
  expect([svg.match(/<polyline/g).length, parseXml(svg).text.trim()]).toEqual([4, name]);
});

test.each(['trace', 'trace ring.xml --at 1,x', 'trace ring.xml --rank 2', 'trace --svg ring.xml broken.xml'])(
  '%s is wrong usage',
  (args) => {
    expect(tamaya(args, files).status).toBe(2);
    expect(readFileSync(join(tamaya.folder, 'ring.xml'), 'utf8')).toBe(files['ring.xml']);
  },
);
