import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { bullet, direction, file, fire, repeat, speed, top } from '../support/bulletml.ts';
import { commandLine } from '../support/command-line.ts';

const tamaya = commandLine();

const files = {
  'stream.xml': file(top(repeat(99, fire(direction(0, 'aim'), speed('2+4*$rank'), bullet()), '<wait>9</wait>'))),
  'flood.ts': `import { bullet } from 'tamaya';
const Flood = bullet('flood', { radius: 900, speed: 0 });
export default function* (self) { yield 9; self.fire(Flood); }`,
};

test('tamaya dodge writes a proof that verifies with its pattern, at the rank that it was found for', () => {
  const found = tamaya('dodge stream.xml --ticks 300 --rank 0.75 --record way.tamaya --json', files);
  const [{ clearance, ...rest }] = found.json();
  expect([found.status, rest]).toEqual([0, { file: 'stream.xml', found: true, ticks: 300 }]);
  expect(clearance).toBeGreaterThan(0);
  const proof = tamaya('verify way.tamaya --game stream.xml --json');
  expect([proof.status, proof.json()[0].ticks]).toEqual([0, 300]);
  expect(tamaya('verify way.tamaya').stderr).toContain('give its file with --game');
});

test('no way through is the answer no, with the tick, and writes no proof', () => {
  const { status, json } = tamaya('dodge flood.ts --record none.tamaya --json', files);
  expect([status, json()]).toEqual([1, [{ file: 'flood.ts', found: false, ticks: 11, clearance: null }]]);
  expect(existsSync(join(tamaya.folder, 'none.tamaya'))).toBe(false);
  expect(tamaya('dodge flood.ts').stdout).toBe('flood.ts: not found; every path ended by tick 11\n');
});

test('it refuses a missing file, too many ticks, and overwriting the pattern', () => {
  expect(tamaya('dodge gone.xml').stderr).toContain('gone.xml: no such file');
  expect(tamaya('dodge stream.xml --ticks 36001', files).status).toBe(2);
  expect(tamaya('dodge stream.xml --record stream.xml').stderr).toContain('was not overwritten');
});

test.each([
  ['trace', 0],
  ['trace', 5],
  ['dodge', 0],
  ['dodge', 5],
])('%s stops a pattern that breaks determinism after %i ticks', (command, ticks) => {
  const { status, stderr } = tamaya(`${command} chancy.ts`, {
    'chancy.ts': `export default function* () {\n  for (let i = 0; i < ${ticks}; i++) yield;\n  Math.random();\n}`,
  });
  expect(stderr).toMatch(/chancy.ts:3:\d+: Math.random\(\) differs from run to run/);
  expect(status).toBe(1);
});
