import { play } from 'tamaya/bots';
import { describe, expect, test } from 'vitest';
import { bots } from '../../games/classics/boss/bots.ts';
import boss from '../../games/classics/boss/rules.ts';
import { commandLine } from '../support/command-line.ts';

const tamaya = commandLine();
const own = commandLine();

const rulesWith = (update, more = '') => `import { kit, type World } from 'tamaya';
const { game } = kit({ state: { score: 0 } });
export default game({ id: 'mine', field: [100, 100], difficulties: ['calm', 'wild'], update });
function update(w: World<{}, { score: number }>): void {
  ${update}
}
${more}`;

const COUNTING = rulesWith("w.state.score += w.difficulty === 'wild' ? 2 : 1; if (w.tick === 50) w.end('won');");

describe('tamaya run', () => {
  test('prints a line of JSON for each seed, the same as the library gives', () => {
    const { status, json } = tamaya('run boss --bot skilled --seed 7 --runs 2 --json');
    expect([status, json()]).toEqual([0, [7, 8].map((seed) => play(boss, { seed, bot: bots.skilled }))]);
    expect(Object.keys(json()[0])).toEqual(['seed', 'outcome', 'ticks', 'score', 'phase', 'hash']);
  });

  test('plays idle by default, and sums up where the runs ended', () => {
    expect(tamaya('run boss --runs 3').stdout).toMatch(
      /seed 3: lost in "stage".*\nWon 0 of 3\..*\nLost in: stage ×3\.\n$/,
    );
  });

  test('stops at --ticks', () => {
    expect(tamaya('run cannons --ticks 100 --difficulty hard --json').json()).toMatchObject([
      { outcome: 'timeout', ticks: 100 },
    ]);
  });

  test.each([
    ['run', "missing required argument 'game'"],
    ['run boss --seed x', 'It must be a whole number'],
    ['run boss --runs 0', 'It must be a whole number from 1'],
    ['run boss --bot clever', 'boss has no bot "clever"; choose from idle, naive, skilled'],
    ['run boss --difficulty silly', 'boss has no difficulty "silly"'],
    ['walk', "unknown command 'walk'"],
  ])('%s is wrong usage', (args, message) => {
    const { status, stderr } = tamaya(args);
    expect([status, stderr.trim().split('\n').length]).toEqual([2, 1]);
    expect(stderr).toContain(message);
  });
});

describe("an author's own rules", () => {
  test('run from TypeScript with no project around them', () => {
    const { json } = tamaya('run mine.ts --difficulty wild --json', { 'mine.ts': COUNTING });
    expect(json()).toMatchObject([{ outcome: 'won', ticks: 50, score: 100 }]);
  });

  test('run the same with a byte-order mark and Windows line ends', () => {
    const saved = tamaya('run saved.ts --json', { 'saved.ts': `\uFEFF${COUNTING.replaceAll('\n', '\r\n')}` });
    expect(saved.json()).toEqual(tamaya('run mine.ts --json', { 'mine.ts': COUNTING }).json());
  });

  test('import files as they would under Vite', () => {
    const imports = `import { one } from './one';
import { two } from './two.js';
import three from './three.json';
import four from './four.xml?raw';
const five = await Promise.resolve(5);`;
    const { json } = tamaya('run parts.ts --ticks 1 --json', {
      'parts.ts': rulesWith("w.state.score = Number([one, two, three.value, four.length, five].join(''));", imports),
      'one.js': 'export const one = 1;',
      'two.ts': 'enum Count { None, One, Two }\nexport const two: number = Count.Two;',
      'three.json': '\uFEFF{ "value": 3 }',
      'four.xml': '<a/>',
    });
    expect(json()).toMatchObject([{ score: 12345 }]);
  });

  test('name a JSON file that is broken', () => {
    const { stderr } = tamaya('run data.ts', { 'data.ts': "import './waves.json';", 'waves.json': '{' });
    expect(stderr).toMatch(/^tamaya: waves.json: .* at position 1.*\n$/);
  });

  test('bring their own bots', () => {
    const files = { 'played.ts': `${COUNTING}\nexport const bots = { skilled: () => () => ({ jump: true }) };` };
    expect(tamaya('run played.ts --bot skilled', files).stderr).toContain('there is no input "jump"');
  });

  test('are told how to have bots, and which seed met a mistake outside a tick', () => {
    expect(tamaya('run mine.ts --bot skilled', { 'mine.ts': COUNTING }).stderr).toContain('no bots; export "bots"');
    const files = { 'jumpy.ts': `${COUNTING}\nexport const bots = { skilled: () => () => ({ jump: true }) };` };
    expect(tamaya('run jumpy.ts --bot skilled', files).stderr).toMatch(/, with seed 1\n$/);
  });

  test('run and verify beside bots that no longer fit them', () => {
    const files = { 'rules.ts': COUNTING, 'bots.ts': "import { Wasp } from './rules.ts';\nexport const bots = Wasp;" };
    expect(own('run rules.ts --record run.tamaya', files).status).toBe(0);
    expect(own('verify run.tamaya --game rules.ts').status).toBe(0);
    expect(own('run rules.ts --bot skilled').stderr).toContain("export named 'Wasp'");
  });

  test('are told to add ?raw to a file that is not code', () => {
    const { stderr } = tamaya('run plain.ts', { 'plain.ts': "import './boss.xml';", 'boss.xml': '<bulletml/>' });
    expect(stderr).toMatch(/^tamaya: plain.ts: '.\/boss.xml' is not code; add \?raw.*\n$/);
  });

  test.each([
    ['missing.ts', undefined, /^tamaya: missing.ts: no such game or file; the games are fuse, .*, cannons\n/],
    ['notes.txt', 'hello', /^tamaya: notes.txt: a game's rules must be a module/],
    ['empty.ts', '', /^tamaya: empty.ts: its default export must be a game/],
    ['broken.ts', 'const a = 1;\nconst b = ;', /^tamaya: broken.ts:2:11: Unexpected token/],
    ['wide.ts', Buffer.from(`\uFEFF${COUNTING}`, 'utf16le'), /^tamaya: wide.ts:1:1: .*save the file as UTF-8/],
    ['bare.ts', "import 'left-pad';", /^tamaya: bare.ts: Cannot find package 'left-pad'/],
    ['typo.ts', "import { bulet } from 'tamaya';\nbulet();", /^tamaya: typo.ts:1: .* export named 'bulet'/],
    ['page.ts', "import 'tamaya/browser';", /^tamaya: page.ts: tamaya\/browser works only in a page; keep rules/],
    [
      'chance.ts',
      rulesWith('if (w.tick === 3) w.state.score += Math.random();'),
      /^tamaya: chance.ts:5:43: Math.random\(\) differs from run to run; use world.rng.* at tick 3 of seed 1/,
    ],
    [
      'kept.ts',
      rulesWith('w.state.score = sin(1);', 'const { sin } = Math;'),
      /^tamaya: kept.ts:5:19: Math.sin\(\) differs between browsers; use sin\(angle\) from tamaya/,
    ],
    ['lonely.ts', "import './friend.ts';", /^tamaya: lonely.ts: Cannot find module '.\/friend.ts'/],
    [
      'wrong.ts',
      rulesWith("if (w.tick === 9) w.end('drawn');"),
      /^tamaya: wrong.ts:5:\d+: the outcome must be .* at tick 9 of seed 1/,
    ],
  ])('%s is refused in one line', (name, content, message) => {
    const { status, stderr } = tamaya(`run ${name}`, content === undefined ? {} : { [name]: content });
    expect(stderr).toMatch(message);
    expect([status, stderr.trim().split('\n').length]).toEqual([1, 1]);
  });

  test('show a stack trace for their own exception', () => {
    const { status, stderr } = tamaya('run throws.ts', { 'throws.ts': rulesWith("throw new Error('mine');") });
    expect(status).toBe(1);
    expect(stderr).toMatch(/Error: mine\n\s+at .*throws.ts:5:/);
  });
});
