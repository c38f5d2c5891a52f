import { readdirSync, readFileSync } from 'node:fs';
import { parser } from '@lezer/javascript';
import { expect, test } from 'vitest';
import { importOf, Lookup, strayOptions } from '../../apps/lab/editor/lookup.ts';
import { nudged } from '../../apps/lab/editor/nudge.ts';
import { WATCH, watched } from '../../apps/lab/worker/watch.ts';
import { referenceOf } from '../../scripts/api-reference.mjs';
import * as tamaya from '../../src/index.ts';

const reference = referenceOf(new URL('../../src/index.ts', import.meta.url));

/** The names that are offered at the `|`. */
function offered(body) {
  const marked = `export default function* (self: Actor, { target }: PatternSetting) { ${body} }`;
  const code = marked.replace('|', '');
  const node = parser.configure({ dialect: 'ts' }).parse(code).resolveInner(marked.indexOf('|'), -1);
  return new Lookup(reference, code).entriesAt(node).map(({ name }) => name);
}

test('the reference has exactly the exports of the engine, each with its doc comment', () => {
  const values = reference.exports.filter(({ isType }) => !isType);
  expect(values.map(({ name }) => name).sort()).toEqual(Object.keys(tamaya).sort());
  expect(reference.exports.filter(({ doc }) => !doc)).toEqual([]);
  expect(values.find(({ name }) => name === 'wait').signature).toBe('wait(ticks: number): Step');
});

test.each([
  ['gra|', 'gravity', 'fire'],
  ['self.|', 'fire', 'gravity'],
  ['target.a|', 'angleTo', 'ring'],
  ['self.world.rng.|', 'spread', 'fire'],
  ['const { rng } = self.world; rng.p|', 'pick', 'fire'],
  ['const helper = self.world.spawn(Peg, self); helper.g|', 'glide', 'spawn'],
  ['self.fire(Orb, { r| });', 'ring', 'steps'],
  ['self.fire(Orb, { ring: 3, | });', 'gap', 'gravity'],
  ['self.fire(Orb, { angle: D| });', 'DOWN', 'ring'],
  ["bullet('orb', {|});", 'radius', 'ring'],
  ["laser('whip', { s| });", 'speed', 'box'],
  ["beam('ray', { s| });", 'steps', 'speed'],
  ['gravity(1, { t| });', 'topSpeed', 'turn'],
])('at %s it offers %s and not %s', (body, wanted, unwanted) => {
  expect(offered(body)).toContain(wanted);
  expect(offered(body)).not.toContain(unwanted);
});

function strays(code) {
  const tree = parser.configure({ dialect: 'ts' }).parse(code);
  return strayOptions(reference, code, tree).map(({ from, to }) => code.slice(from, to));
}

test("a misspelt option is found, but not in the author's own calls and data", () => {
  const code = `const Orb = bullet('orb', { raduis: 3, speed, data: { heat: 1 } });
    function burst(kind, options) {}
    export default function* (self) { burst(Orb, { mine: 1 }); self.fire(Orb, { ...rest, rign: 5, fan: 2 }); }`;
  expect(strays(code)).toEqual(['raduis', 'rign']);
});

test('no option is doubted in the gallery or in the games, which pass the type checker', () => {
  const files = ['apps/lab/gallery/patterns', 'games'].flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`),
  );
  const rules = files.filter((file) => /(patterns|rules).*\.ts$/.test(file));
  expect(rules.length).toBeGreaterThan(40);
  expect(rules.flatMap((file) => strays(readFileSync(file, 'utf8')).map((key) => `${file}: ${key}`))).toEqual([]);
});

test.each(['// gra|\n', "'gra|'", 'const gra|', 'const a = b, b = a; a.|', 'Math.|'])(
  'at %s it offers nothing',
  (body) => {
    expect(offered(body)).toEqual([]);
  },
);

test.each([
  ["import { a } from 'tamaya';", "import { a, turn } from 'tamaya';"],
  ["import {\n  a,\n} from 'tamaya';", "import {\n  a,\n  turn,\n} from 'tamaya';"],
  ["import { a, turn } from 'tamaya';", "import { a, turn } from 'tamaya';"],
  ["import type { A } from 'tamaya';", "import { turn } from 'tamaya';\nimport type { A } from 'tamaya';"],
])('an import is added to %j', (code, expected) => {
  const { from = 0, insert = '' } = importOf({ name: 'turn' }, code) ?? {};
  expect(code.slice(0, from) + insert + code.slice(from)).toBe(expected);
});

test.each([
  ['a(0.9|9)', 1, 'a(1.00)'],
  ['a(0|)', -1, 'a(-1)'],
  ['a(-0.1|)', 1, 'a(0.0)'],
  ['x -3|', 1, 'x -4'],
  ['<wait>|12</wait>', 10, '<wait>22</wait>'],
  ['atan2|', 1, 'atan2'],
  ['$1|', 1, '$1'],
])('nudging %s by %d gives %s', (marked, by, expected) => {
  const line = marked.replace('|', '');
  const { from = 0, to = 0, insert = '' } = nudged(line, marked.indexOf('|'), by) ?? {};
  expect(line.slice(0, from) + insert + line.slice(to)).toBe(expected);
});

test('watched code does what it did, and reports the lines of its loops and yields', () => {
  const code = `return function* (flag) {
    outer: for (let i = 0; i < 2; i++)
      for (const j of [1, 2]) { if (j === 2) continue outer; yield i + j }
    if (flag) while (flag--) yield 'while (true) {}'; else yield 'else'
    do yield
    while (false)
    yield* [7];
  }`;
  const reports = new Set();
  const watch = { loops: (line) => reports.add(`loop ${line}`), yields: (line) => reports.add(`yield ${line}`) };
  for (const flag of [0, 2])
    expect([...new Function(WATCH, watched(code))(watch)(flag)]).toEqual([...new Function(code)()(flag)]);
  expect([...reports].sort()).toEqual(['loop 2', 'loop 3', 'loop 4', 'loop 5', 'yield 3', 'yield 4', 'yield 5']);
});
