import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { DEFAULT_KEYS, DEFAULT_PAD } from '../../src/browser/devices/bindings.ts';
import { readSaveFile, writeSaveFile } from '../../src/browser/store/save-file.ts';
import { Store } from '../../src/browser/store/store.ts';
import { memoryShelf } from './rig.ts';

const SAMPLE = readFileSync(new URL('fixtures/save-v1.json', import.meta.url), 'utf8');
const { settings, records } = JSON.parse(SAMPLE);
const run = (score) => ({ ...records[0], score });
const scores = (store) => store.ranking('boss', { difficulty: 'normal' }).map(({ score }) => score);
const read = (content) => readSaveFile(new File([content], 'mine.json'));

async function opened(shelf = memoryShelf()) {
  const store = new Store(shelf, () => undefined);
  await store.load();
  return store;
}

test('with storage blocked, records last for the visit and the store says that it is failing', async () => {
  const blocked = () => {
    throw new DOMException('denied', 'SecurityError');
  };
  const store = await opened({ entries: blocked, setMany: blocked });
  await store.addRecord(run(10));
  expect(store.failing).toBe(true);
  expect(scores(store)).toEqual([10]);
});

test('what could not be saved to full storage is saved once there is room', async () => {
  const shelf = memoryShelf();
  const store = await opened(shelf);
  shelf.isFull = true;
  await store.addRecord(run(10));
  expect(store.failing).toBe(true);
  shelf.isFull = false;
  await store.addRecord(run(20));
  expect(store.failing).toBe(false);
  expect(scores(await opened(shelf))).toEqual([20, 10]);
});

test('two tabs keep both of their scores and both of their settings', async () => {
  const shelf = memoryShelf();
  const [one, other] = [await opened(shelf), await opened(shelf)];
  await Promise.all([
    one.addRecord(run(10)),
    other.addRecord(run(20)),
    one.choose({ music: 0 }),
    other.choose({ speed: 0.5 }),
  ]);
  await one.load();
  expect(scores(one)).toEqual([20, 10]);
  expect(one.settings).toMatchObject({ music: 0, speed: 0.5 });
});

test('a setting that is changed while storage is being read keeps its new value', async () => {
  const shelf = memoryShelf();
  const store = await opened(shelf);
  await store.choose({ music: 0.1 });
  await Promise.all([store.load(), store.choose({ music: 0.2 })]);
  expect([store.settings.music, (await opened(shelf)).settings.music]).toEqual([0.2, 0.2]);
});

test.each([
  ['damaged', { version: 1, record: { score: 'many' } }],
  ['newer', { version: 2, record: run(10) }],
  ['not an object', 'rubbish'],
])('an entry that is %s is skipped, counted and never written over', async (_, bad) => {
  const shelf = memoryShelf();
  await (await opened(shelf)).merge({ settings: { music: 0.1 }, records: [run(10), run(20)] });
  const spoilt = [...shelf.table.keys()].slice(0, 2);
  for (const key of spoilt) shelf.table.set(key, bad);

  const store = await opened(shelf);
  expect([scores(store), store.unreadable, store.settings.music]).toEqual([[20], 2, 0.7]);
  await store.addRecord(run(10));
  await store.choose({ music: 0.2 });
  expect(spoilt.map((key) => shelf.table.get(key))).toEqual([bad, bad]);
  const later = await opened(shelf);
  expect([scores(later), later.settings.music]).toEqual([[20, 10], 0.2]);
});

test('export and import bring everything to another browser', async () => {
  const old = await opened();
  await old.merge({ settings, records });
  await old.choose({ language: 'ja', keys: { ...DEFAULT_KEYS, fire: ['KeyM'] }, pad: { ...DEFAULT_PAD, fire: [11] } });
  const shelf = memoryShelf();
  await (await opened(shelf)).merge((await read(writeSaveFile(old.saved, await old.library.collect()))).saved);
  expect((await opened(shelf)).saved).toEqual(old.saved);
});

test('an import adds to what is there, overrules nothing, and adds nothing the second time', async () => {
  const store = await opened();
  await store.addRecord(run(10));
  await store.choose({ music: 1 });
  expect(await store.merge({ settings, records })).toEqual({ records: 2, settings: 1, kept: 1 });
  expect(await store.merge({ settings, records })).toEqual({ records: 0, settings: 0, kept: 1 });
  expect(scores(store)).toEqual([24680, 10]);
  expect(store.settings).toMatchObject({ music: 1, shake: false });
});

describe('an exported file', () => {
  test('is written as the sample is', async () => {
    const { saved, collection } = await read(SAMPLE);
    expect(writeSaveFile(saved, collection)).toBe(SAMPLE.replaceAll('\r', ''));
  });

  test.each([
    ['as it is', SAMPLE],
    ['with a byte order mark', `\ufeff${SAMPLE}`],
    ['with a date in another zone', SAMPLE.replace('09:30:00.000Z', '18:30:00+09:00')],
    ['with CRLF', SAMPLE.replaceAll('\n', '\r\n')],
  ])('is read %s', async (_, content) => {
    expect(await read(content)).toMatchObject({ saved: { settings, records } });
  });

  test.each([
    ['in UTF-16', Buffer.from(`\ufeff${SAMPLE}`, 'utf16le'), 'not UTF-8'],
    ['empty', '', 'cut short'],
    ['cut', SAMPLE.slice(0, 200), 'cut short'],
    ['of something else', '[1, 2]', 'not a Tamaya save file'],
    ['null', 'null', 'not a Tamaya save file'],
    ['newer', SAMPLE.replace('"version": 1', '"version": 2'), 'newer version (format 2)'],
    ['with a version that is text', SAMPLE.replace('1,', '"1",'), 'damaged at version'],
    ['with a score that is text', SAMPLE.replace('4310', '"4310"'), 'damaged at records.1.score'],
    ['with an endless score', SAMPLE.replace('4310', '1e999'), 'damaged at records.1.score'],
    ['with a bad date', SAMPLE.replace('2027-01', '2027-13'), 'damaged at records.0.date'],
    ['with a volume of 30', SAMPLE.replace('0.3', '30'), 'damaged at settings.music'],
    ['with a misspelt setting', SAMPLE.replace('shake', 'shaek'), 'damaged at settings.shaek'],
    ['with an altered replay', SAMPLE.replace(/(replay=.{60})./, '$1'), 'damaged at replays.0.data'],
    ['with a build under the id of another', SAMPLE.replace('An old', 'Another'), 'damaged at builds.0'],
    ['with a build that ends its own element', SAMPLE.replace('An old', '</script>'), 'damaged at builds.0.script'],
  ])('%s is refused, with its name and the cause', async (_, content, cause) => {
    const { refusal } = await read(content);
    expect(refusal.en).toContain(cause);
    for (const words of Object.values(refusal)) expect(words).toContain('mine.json');
  });

  test('over 256 MB is refused unread', async () => {
    expect((await readSaveFile({ name: 'mine.json', size: 256_000_001 })).refusal.en).toContain('larger than 256 MB');
  });
});
