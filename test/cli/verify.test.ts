import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { encodeReplay, readReplay, replayText } from 'tamaya/replay';
import { expect, test } from 'vitest';
import { commandLine } from '../support/command-line.ts';

const tamaya = commandLine();
const read = (name) => readFileSync(join(tamaya.folder, name));
const [{ ticks, score, hash }] = tamaya('run boss --bot naive --seed 4 --record boss.tamaya --json').json();
const replay = readReplay(read('boss.tamaya'));

const counter = (variable) => `import { kit } from 'tamaya';
let outside = 0;
export default kit({ state: { score: 0 } }).game({
  id: 'mine', field: [99, 99], setup() { outside = 0; }, update(w) { w.state.score = 1 + ${variable}; },
  phases: [{ name: 'one', timeout: 90 }, { name: 'two', timeout: 90 }],
});`;

test('a recorded run verifies as a bare file, in a page however it was saved, and as a link', () => {
  const page = `<!doctype html>\r\n<script>throw 1</script>\r\n<script type="text/plain">${replayText(replay)}</script>`;
  const files = {
    'a.html': `\uFEFF${page}`,
    'b.html': Buffer.from(`\uFEFF${page}`, 'utf16le'),
    'c.txt': `file:///index.html#${replayText(replay)}\n`,
  };
  const { status, json } = tamaya('verify boss.tamaya a.html b.html c.txt --json', files);
  expect([status, json()]).toEqual([
    0,
    ['boss.tamaya', ...Object.keys(files)].map((file) => ({ file, ok: true, ticks, score, hash })),
  ]);
});

test('bad files are named with their causes, and do not stop the rest', () => {
  const files = {
    cut: read('boss.tamaya').subarray(0, 99),
    cheat: encodeReplay({ ...replay, score: 1e6 }),
    note: 'hello',
  };
  const { status, json } = tamaya('verify cut cheat note gone boss.tamaya --json', files);
  const causes = [
    'cut: the replay is cut short',
    `but is lost with a score of ${score}`,
    'note: this is not a Tamaya replay',
    'gone: no such file',
  ];
  expect(status).toBe(1);
  expect(json()).toMatchObject([
    ...causes.map((cause) => ({ ok: false, error: expect.stringContaining(cause) })),
    { ok: true },
  ]);
});

test('a replay cannot choose code to run', () => {
  const files = {
    'trap.ts': "import fs from 'node:fs'; fs.writeFileSync('sprung', '');",
    lure: encodeReplay({ ...replay, game: 'trap.ts' }),
  };
  expect(tamaya('verify lure', files).stderr).toBe(
    'tamaya: lure: it is a replay of "trap.ts"; give its rules with --game\n',
  );
  expect(existsSync(join(tamaya.folder, 'sprung'))).toBe(false);
});

test("an author's game verifies, until a rule changes or state hides", () => {
  const files = {
    'clean.ts': counter('w.state.score'),
    'leaky.ts': counter('outside++'),
    'changed.ts': counter('w.state.score + +(w.tick > 130)'),
  };
  tamaya('run clean.ts --record mine.tamaya', files);
  expect(tamaya('verify mine.tamaya --game clean.ts').stdout).toMatch(
    /^mine.tamaya: ok; mine, seed 1, won after 0:03, score 180/,
  );
  expect(tamaya('verify mine.tamaya --game leaky.ts').stderr).toContain(
    'the rules keep hidden state: resumed in phase "two" at tick 90',
  );
  expect(tamaya('verify mine.tamaya --game changed.ts').stderr).toMatch(
    /it first differs in second 3 \(0:03\) \(recorded with Tamaya \d/,
  );
});

test('--record overwrites a replay and nothing else, and keeps one run', () => {
  expect(tamaya('run circles --record notes.txt', { 'notes.txt': 'mine' })).toMatchObject({ status: 1, stdout: '' });
  expect(String(read('notes.txt'))).toBe('mine');
  expect([1, 2].map(() => tamaya('run circles --record again.tamaya').status)).toEqual([0, 0]);
  expect(tamaya('run circles --runs 2 --record two.tamaya').status).toBe(2);
});

test('a run on a level stops at its clear and verifies as won, unless it is to go on', () => {
  const maps = `import { kit } from 'tamaya';
export default kit({ state: { score: 0 } }).game({
  id: 'maps', field: [99, 99], levels: ['near', 'far'], update(w) { w.state.score += w.level.length; },
  phases: [{ name: 'wave', timeout: 90 }], endless: { name: 'endless', update: (w) => w.tick === 200 && w.end('lost') },
});`;
  const cleared = tamaya('run maps.ts --level far --record far.tamaya --json', { 'maps.ts': maps });
  expect(cleared.json()).toMatchObject([{ outcome: 'won', ticks: 90, score: 270 }]);
  expect(tamaya('verify far.tamaya --game maps.ts').stdout).toMatch(/ok; maps \(far\), seed 1, won after 0:02/);
  expect(tamaya('run maps.ts --endless --json').json()).toMatchObject([{ outcome: 'won', ticks: 200, score: 800 }]);
  for (const [args, advice] of [
    ['maps.ts --level moon', 'choose from near, far'],
    ['boss --level far', 'leave out --level'],
    ['boss --endless', 'leave out --endless'],
  ])
    expect(tamaya(`run ${args}`)).toMatchObject({ status: 2, stderr: expect.stringContaining(advice) });
});
