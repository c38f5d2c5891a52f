import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import { chooseFile, downloaded, keysOf, playByKeys, reach, verified, watchToEnd } from './support/replay-page.ts';
import { expectSoundMenu } from './support/shell-checks.ts';
import { arcadeIn, storedKeys, takeOverFrames, test } from './support/shell-page.ts';

test('a run played with keys verifies on the command line, and travels as a file, a page and a link', async ({
  arcade,
  browser,
  page,
  site,
}, info) => {
  const { tick, score, hash } = await playByKeys(arcade, page, site.url);
  await arcade.button('Watch').click();
  expect(await watchToEnd(arcade)).toEqual({ tick, score, hash });
  await arcade.button('Share').click();
  const bare = await downloaded(page, arcade.button('Save as a file'), info.outputPath('run.tamaya'));
  const whole = await downloaded(page, arcade.button('Save as a page'), info.outputPath('run.html'));
  const link = await page.getByLabel('Link to this replay').inputValue();
  for (const file of [bare, whole]) expect(verified(file)).toEqual({ file, ok: true, ticks: tick, score, hash });

  const elsewhere = await browser.newContext({ viewport: page.viewportSize(), serviceWorkers: 'block' });
  await elsewhere.addInitScript(takeOverFrames);
  const tab = await elsewhere.newPage();
  const friend = arcadeIn(tab);
  const heard = [];
  tab.on('request', (request) => heard.push(request.url()));
  tab.on('console', (message) => message.type() === 'error' && heard.push(message.text()));
  await friend.open(pathToFileURL(whole).href);
  expect(await watchToEnd(friend)).toEqual({ tick, score, hash });
  expect(heard.filter((each) => !each.startsWith('data:'))).toEqual([pathToFileURL(whole).href]);

  await friend.open(link);
  expect(await watchToEnd(friend)).toEqual({ tick, score, hash });
  await friend.button('Back').click();
  await friend.button('Replays').click();
  await expect(tab.getByRole('listitem')).toContainText(['Imported']);
  for (const file of [bare, whole]) {
    await chooseFile(tab, friend.button('Import a file'), {
      name: 'cut',
      mimeType: '',
      buffer: readFileSync(bare).subarray(0, 60),
    });
    await expect(tab.getByRole('status')).toContainText('“cut” was not imported: the replay is cut short');
    await chooseFile(tab, friend.button('Import a file'), file);
    await expect(tab.getByRole('status')).toHaveText('That replay is already here.');
  }
  await tab.getByLabel('Paste a replay link').fill(link.slice(0, -9));
  await tab.keyboard.press('Enter');
  await expect(tab.getByRole('status')).toContainText('The link was not imported: the replay is cut short');
  expect([await keysOf(tab, 'replay'), await keysOf(tab, 'record')]).toEqual([[expect.any(String)], []]);
  await elsewhere.close();
});

test('a run goes on after a reload, counts, is linked from the records, and can be deleted', async ({
  arcade,
  page,
  site,
}) => {
  await arcade.open(`${site.url}?game=boss&seed=3&play`);
  await arcade.frames(181);
  const saved = await arcade.status();
  await expect.poll(() => keysOf(page, 'replay')).toHaveLength(1);
  await arcade.open(`${site.url}?game=boss`);
  await page.getByRole('button', { name: 'Continue' }).click();
  await reach(arcade, 'playing');
  expect(await arcade.status()).toEqual(saved);
  await arcade.playOut();
  const { tick, score, hash } = await arcade.status();

  await arcade.button('Records').click();
  await page.getByRole('row').getByRole('button', { name: 'Watch' }).click();
  expect(await watchToEnd(arcade)).toEqual({ tick, score, hash });
  await arcade.open(site.url);
  await arcade.button('Replays').click();
  await expect(page.getByRole('listitem')).toHaveCount(1);
  await arcade.button('Delete').click();
  await arcade.button('Cancel').click();
  expect(await keysOf(page, 'build')).toHaveLength(1);
  await arcade.button('Delete').click();
  await expect(page.getByRole('alert')).toContainText('for good?');
  await arcade.button('Delete').click();
  await expect(page.getByText('No replays yet')).toBeVisible();
  await expect.poll(async () => (await storedKeys(page)).filter((key) => key.includes('build'))).toEqual([]);
  expect(await keysOf(page, 'record')).toHaveLength(1);
});

test('the timeline follows the mouse, the keys and the pad, and taking over goes on from there', async ({
  arcade,
  page,
  site,
}) => {
  const end = await playByKeys(arcade, page, site.url);
  await arcade.button('Watch').click();
  await reach(arcade, 'watching');
  await page.keyboard.press('Enter');
  const timeline = page.getByRole('slider', { name: 'Timeline' });
  const { x, y, width, height } = await timeline.boundingBox();
  const now = () => arcade.frames().then(async () => (await arcade.status()).tick);
  await page.mouse.move(x + 0.8 * width, y + height / 2);
  await page.mouse.down();
  expect((await now()) / end.tick).toBeCloseTo(0.8, 1);
  await page.mouse.move(x + 0.3 * width, y + height / 2);
  await page.mouse.up();
  const dragged = await now();
  expect(dragged / end.tick).toBeCloseTo(0.3, 1);
  await page.keyboard.press('Comma');
  expect(await now()).toBe(dragged - 1);
  const stride = Number(await timeline.getAttribute('data-stride'));
  await arcade.tapPad(15);
  expect(await now()).toBe(dragged - 1 + stride);
  expect(await page.locator('.marks > .death').count()).toBe(5);

  const { hash } = await arcade.status();
  await arcade.button('Take over').click();
  await arcade.frames(30);
  await expect(page.getByText('Get ready')).toBeVisible();
  expect(await arcade.status()).toMatchObject({ screen: 'playing', hash });
  await arcade.playOut();
  await expect(page.getByText('Not counted in the records')).toBeVisible();
  await arcade.button('Records').click();
  await expect(page.locator('tbody tr')).toHaveCount(1);
  expect(await keysOf(page, 'replay')).toHaveLength(2);
});

for (const [language, viewport] of [
  ['en', { width: 1280, height: 800 }],
  ['ja', { width: 360, height: 740 }],
]) {
  test(`the replay screens are sound in ${language}, ${viewport.width} pixels wide`, async ({ arcade, page, site }) => {
    const named = (name) => page.locator(`[data-name="${name}"]`);
    await playByKeys(arcade, page, site.url);
    await expect.poll(() => keysOf(page, 'record')).toHaveLength(1);
    await page.setViewportSize(viewport);
    await arcade.open(`${site.url}?game=boss&lang=${language}`);
    await named('practice').click();
    await expectSoundMenu(page, language);
    await page.keyboard.press('Escape');
    await named('replays').click();
    await expectSoundMenu(page, language);
    await page.locator('li .button').last().click();
    await expectSoundMenu(page, language);
    await page.keyboard.press('Enter');
    await page.locator('li .button').first().click();
    await reach(arcade, 'watching');
    await page.locator('.deck .choice > button').first().click();
    await expectSoundMenu(page, language);
    await named('share').click();
    await expect(page.locator('.way')).toHaveCount(3);
    await expectSoundMenu(page, language);
  });
}
