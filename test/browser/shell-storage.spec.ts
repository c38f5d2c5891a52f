import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { arcadeIn, inStorage, storedKeys, test } from './support/shell-page.ts';

const SAMPLE = 'test/shell/fixtures/save-v1.json';
const fileOf = (name, text) => ({ name, mimeType: 'application/json', buffer: Buffer.from(text) });

test('with storage full, the game plays and says that it cannot save', async ({ arcade, page, site }) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  });
  await arcade.open(`${site.url}?game=boss&seed=3&play`);
  await arcade.playOut();
  await expect(page.getByText('Cannot save')).toBeVisible();
  await arcade.button('Records').click();
  await expect(page.locator('tbody tr')).toHaveCount(1);
});

test('two tabs keep both scores, and a damaged record spoils no other and is left alone', async ({
  arcade,
  context,
  page,
  site,
}) => {
  const other = arcadeIn(await context.newPage());
  await arcade.open(`${site.url}?game=boss&seed=3`);
  await other.open(`${site.url}?game=boss&seed=4`);
  await inStorage(page, 'put', { version: 1, record: 'rubbish' }, 'record:damaged');
  for (const tab of [other, arcade]) {
    await tab.button('Play').click();
    await tab.playOut();
  }
  await expect.poll(async () => (await storedKeys(page)).filter((key) => key.startsWith('record:'))).toHaveLength(3);
  await arcade.button('Records').click();
  await expect(page.locator('tbody tr')).toHaveCount(2);
  await expect(page.getByText('1 saved entry could not be read')).toBeVisible();
  expect(await inStorage(page, 'get', 'record:damaged')).toEqual({ version: 1, record: 'rubbish' });
});

test('a bad file is refused by name and changes nothing; a good one is imported, and exported the same', async ({
  arcade,
  page,
  site,
}) => {
  const sample = readFileSync(SAMPLE, 'utf8');
  async function choose(file) {
    const chooser = page.waitForEvent('filechooser');
    await arcade.button('Import').click();
    await (await chooser).setFiles(file);
  }
  await arcade.open(site.url);
  await arcade.button('Options').click();
  await choose(fileOf('spoilt.json', sample.replace('4310', 'null')));
  await expect(page.getByRole('status')).toContainText(
    '“spoilt.json” was not imported: it is damaged at records.1.score',
  );
  expect(await storedKeys(page)).toEqual([]);
  await choose(SAMPLE);
  await expect(page.getByRole('status')).toHaveText('Added 2 records and 2 settings. Replays added: 1.');

  await arcade.open(site.url);
  await expect(page.getByRole('button', { name: 'Boss Fight' })).toContainText('24,680');
  await arcade.button('Options').click();
  const download = page.waitForEvent('download');
  await arcade.button('Export').click();
  expect(JSON.parse(readFileSync(await (await download).path(), 'utf8'))).toEqual(JSON.parse(sample));

  await choose(fileOf('other.json', sample.replace('normal', 'Normal')));
  await expect(page.getByRole('status')).toContainText('Added 1 record and 0 settings. Kept but not listed');
});
