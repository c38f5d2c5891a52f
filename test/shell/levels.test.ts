import { verify } from 'tamaya/replay';
import { expect, test } from 'vitest';
import { furthestPhase } from '../../src/browser/replays/practice.ts';
import { readSaveFile, writeSaveFile } from '../../src/browser/store/save-file.ts';
import { yard } from '../browser/support/shell-toys.ts';
import { memoryShelf, rig } from './rig.ts';

const MARSH = { difficulty: 'lunatic', level: 'marsh' };
const settled = () => new Promise((resolve) => setTimeout(resolve));

async function tab(query = '?play&seed=5&level=marsh&difficulty=lunatic', shelf = memoryShelf()) {
  const page = rig(yard.rules, yard, query, shelf);
  const { machine, store } = page.shell;
  await store.load();
  function playTo(tick) {
    while (page.status().tick < tick - 6 && page.status().screen === 'playing') page.frames(1, 10);
    while (page.status().tick < tick && page.status().screen === 'playing') page.frames(1);
  }
  const records = () => store.ranking('yard', MARSH).map(({ outcome, score, stars }) => [outcome, score, stars]);
  return { ...page, machine, store, playTo, records };
}

async function resumed(shelf) {
  const page = await tab('', shelf);
  const { theatre } = page.shell;
  await theatre.resume(page.machine, theatre.interrupted(page.machine));
  while (page.status().screen === 'preparing') page.frames(1);
  return page;
}

test('records, stars and practice belong to one level and difficulty, and travel in a save file', async () => {
  const first = await tab();
  first.down('KeyC');
  first.playTo(Infinity);
  await settled();
  const file = writeSaveFile(first.store.saved, await first.store.library.collect());
  const { saved, collection } = await readSaveFile(new File([file], 'save.json'));
  const { store, records } = await tab('');
  await store.merge(saved);
  await store.library.merge(collection);

  expect(records()).toEqual([['won', 4800, 2]]);
  const courses = [MARSH, { ...MARSH, level: 'meadow' }, { ...MARSH, difficulty: 'easy' }];
  expect(courses.map((course) => store.stars('yard', course))).toEqual([2, 0, 0]);
  expect(courses.map((course) => furthestPhase(store.library.all, yard.rules, course))).toEqual([3, -1, -1]);
  expect(verify(yard.rules, collection.replays[0].replay).ok).toBe(true);
  expect(verify(yard.rules, { ...collection.replays[0].replay, level: 'moor' }).error).toMatch(/no level "moor"/);
});

test('a link to a level that is not there says so, and opens the first', async () => {
  const { shell, machine } = await tab('?level=moor');
  expect([shell.notice.en, machine.setup.level]).toEqual([expect.stringContaining('level=moor'), 'meadow']);
});

test.each([
  ['goes back to the title', ({ shell }) => shell.showTitle()],
  ['starts again', ({ shell }) => shell.play()],
  ['finishes', ({ machine }) => machine.retire()],
])('a player who %s in endless play keeps the win, the score, and the stars of the clear', async (_, quit) => {
  const page = await tab();
  page.playTo(2100);
  const { attempt } = page.machine;
  page.machine.pause();
  quit(page);
  page.frames(30);
  expect([page.records(), attempt.session.run.world.tick]).toEqual([[['won', 4200, 3]], 2100]);
  const replay = await page.store.library.open(attempt.log);
  expect([replay.outcome, verify(yard.rules, replay).ok]).toEqual(['won', true]);
});

test('a tab that closes in endless play has its win, and continuing makes no second record', async () => {
  const first = await tab();
  first.playTo(1800);
  await settled();
  first.playTo(1900);
  const page = await resumed(first.shelf);
  expect([page.records(), page.status().tick]).toEqual([[['won', 3600, 3]], 1800]);
  page.playTo(Infinity);
  expect([page.records(), page.machine.state.isBest]).toEqual([[['won', 4800, 3]], true]);
});

test('a retry is the run as it was at that phase; it can be resumed, earns stars, and is marked', async () => {
  const first = await tab();
  first.playTo(1200);
  const { hash } = first.status();
  first.down('KeyC');
  first.playTo(1500);
  first.machine.pause();
  first.shell.rewind(first.machine.session.run.checkpoints[2]);
  expect(first.status()).toMatchObject({ screen: 'playing', tick: 1200, hash });
  first.playTo(1300);
  first.machine.pause();
  await settled();

  const { playTo, machine, store } = await resumed(first.shelf);
  playTo(Infinity);
  expect(store.ranking('yard', MARSH)).toMatchObject([{ stars: 3, retries: 1 }]);
  const replay = await store.library.open(machine.attempt.log);
  expect([replay.assisted, verify(yard.rules, replay).ok]).toEqual([true, true]);
});

test('going back to the start of endless play and leaving at once adds no record', async () => {
  const { playTo, machine, shell, records, frames } = await tab();
  playTo(Infinity);
  shell.rewind(machine.session.run.checkpoints[3]);
  frames(5);
  shell.showTitle();
  expect(records()).toEqual([['won', 4800, 3]]);
});

test('a retry within a practice is still no record', async () => {
  const { playTo, machine, shell, records, status, frames } = await tab();
  playTo(1300);
  shell.showTitle();
  await settled();
  await shell.theatre.practise(machine, 2);
  while (status().screen === 'preparing') frames(1);
  shell.rewind(machine.session.run.checkpoints[0]);
  playTo(Infinity);
  expect([status().screen, records()]).toEqual(['over', []]);
});
