import { expect } from '@playwright/test';
import { Rng } from '../../src/index.ts';
import { labIn, rings, test } from './support/lab-page.ts';

const XML = `<?xml version="1.0" encoding="Shift_JIS"?>
<!-- 弾幕 -->
<bulletml><action label="top">
<repeat><times>9</times><action><fire><speed>0.1</speed><bullet/></fire></action></repeat>
</action></bulletml>`;
const [before, after] = XML.replaceAll('\n', '\r\n').split('弾幕');
const SHIFT_JIS = Buffer.concat([Buffer.from(before), Buffer.from('9265968b', 'hex'), Buffer.from(after)]);

test('a link carries the pattern and its moment to another browser, and spares the draft there', async ({
  lab,
  page,
  browser,
  site,
}) => {
  const source = `// 弾幕 🎆 </script>\n${rings('Math.round(100 * rank) + self.world.rng.int(0, 900)')}`;
  await lab.write(source);
  await lab.name.fill('<b>shared</b>');
  await page.getByRole('slider', { name: 'Rank' }).fill('0.31');
  await page.getByLabel('Seed number').fill('123456');
  await lab.seek(333);
  const rng = new Rng(123456);
  const bullets = 31 + [1, 101, 201, 301].map(() => rng.int(0, 900))[3];
  await lab.shows(333, bullets);
  await lab.button('Link').click();
  const field = page.getByRole('textbox', { name: 'Link' });
  await expect(field).toHaveValue(/lab\.html#pattern=[\w-]+$/);
  const link = await field.inputValue();

  const context = await browser.newContext({ viewport: page.viewportSize(), reducedMotion: 'reduce' });
  const friend = labIn(await context.newPage());
  await friend.open(`${site.url}lab.html`);
  await friend.write(rings(3));
  await friend.open(link.slice(0, -9));
  await expect(friend.notice).toContainText('damaged or cut short');
  expect(await friend.code()).toBe(rings(3));

  await friend.open(link);
  await friend.shows(333, bullets);
  await expect(friend.notice).toBeEmpty();
  expect(await friend.code()).toBe(source);
  await friend.write(rings(4));
  expect(await friend.draftNames()).toEqual(['-b-shared-b-.ts', 'lotus.ts']);
  await context.close();
});

test('a BulletML file opens as it was saved, is edited, and is saved as UTF-8', async ({ lab, page }) => {
  await page.locator('input[type=file]').setInputFiles({ name: 'nine.xml', mimeType: 'text/xml', buffer: SHIFT_JIS });
  await expect(lab.name).toHaveValue('nine');
  expect(await lab.code()).toBe(XML);
  await lab.seek(20);
  await lab.shows(20, 9);
  const { name, bytes } = await lab.download('Save');
  expect([name, String(bytes)]).toEqual(['nine.xml', XML.replace('Shift_JIS', 'UTF-8')]);

  await lab.write(XML.replace('<times>9</times>', ''));
  await expect(lab.fault).toHaveText('Line 4<repeat> has no <times>');
  await lab.shows(20, 9);
  await lab.write('<bulletml><action><repeat>');
  await page.keyboard.type('<');
  await expect(page.locator('.cm-completionLabel')).toHaveText(['action', 'actionRef', 'times']);

  const picture = await lab.download('Picture');
  expect([picture.name, picture.bytes.readUInt32BE(16), picture.bytes.readUInt32BE(20)]).toEqual([
    'nine-20.png',
    1200,
    1500,
  ]);
  expect(picture.bytes.length).toBeGreaterThan(100_000);
});

test('drafts survive a reload, a dropped file, the gallery and a second tab', async ({ lab, page, context, site }) => {
  await lab.write(rings(5));
  await lab.name.fill('mine');
  await lab.seek(222);
  await page.reload();
  await lab.shows(222, 5);

  const dataTransfer = await page.evaluateHandle((source) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([source], 'mine.ts'));
    return transfer;
  }, rings(6));
  await lab.editor.dispatchEvent('drop', { dataTransfer });
  await expect(lab.name).toHaveValue('mine 2');
  expect(await lab.code()).toBe(rings(6));

  const other = labIn(await context.newPage());
  await other.open(`${site.url}lab.html`);
  await expect(other.name).toHaveValue('mine 2');
  await other.write(rings(7));
  await page.bringToFront();
  await expect(lab.notice).toContainText('Another tab changed this draft');
  await page.reload();
  await expect(lab.name).toHaveValue('mine 3');
  expect(await lab.code()).toBe(rings(6));

  await lab.button('Gallery').click();
  await page.getByRole('button', { name: 'First shot' }).click();
  await expect(lab.name).toHaveValue('first-shot');
  await lab.write(rings(8));
  expect(await lab.draftNames()).toEqual(['first-shot.ts', 'mine 2.ts', 'mine 3.ts', 'mine.ts']);

  await lab.button('Drafts').click();
  await lab.button('Delete mine').click();
  await lab.button('Undo').click();
  await page.getByRole('button', { name: /^mine\.ts/ }).click();
  await lab.shows(222, 5);
  expect(await lab.code()).toBe(rings(5));
});
