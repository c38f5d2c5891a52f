import { readdirSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { AxeBuilder } from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { labIn, rings, test } from './support/lab-page.ts';
import { SITE } from './support/shell-page.ts';

async function expectAccessible(page) {
  await page.evaluate(() => document.getAnimations().forEach((animation) => void animation.finish()));
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().options({ iframes: false }).analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
  const overhanging = await page
    .locator(':is(button, a, input, select):visible')
    .evaluateAll((elements) =>
      elements
        .filter(
          (element) => element.getBoundingClientRect().left < 0 || element.getBoundingClientRect().right > innerWidth,
        )
        .map(({ outerHTML }) => outerHTML),
    );
  expect(overhanging).toEqual([]);
  expect(await page.locator('.lab-clock').evaluate((clock) => clock.scrollWidth - clock.clientWidth)).toBe(0);
}

test('it is one file under a strict policy, and its gallery runs from file://', async ({
  page,
  context,
  errors: _,
}) => {
  const [, policy] = readFileSync(`${SITE}/lab.html`, 'utf8').match(
    /http-equiv="Content-Security-Policy" content="([^"]*)"/,
  );
  expect(policy).toMatch(/^default-src 'none';/);
  expect(policy).not.toMatch(/unsafe|https?:|\*|'self'/);

  const url = pathToFileURL(`${SITE}/lab.html`).href;
  const requests = [];
  context.on('request', (request) => requests.push(request.url()));
  const lab = labIn(page);
  await lab.open(url);
  await lab.shows('\\d+', '\\d{3}');
  await expectAccessible(page);

  await lab.button('Gallery').click();
  const patterns = readdirSync('apps/lab/gallery/patterns').filter((name) => /\.(ts|xml)$/.test(name));
  await expect(page.locator('.lab-poster img')).toHaveCount(patterns.length);
  const posters = await page.locator('.lab-poster img').evaluateAll((images) => images.map(({ src }) => src));
  expect(new Set(posters).size).toBe(patterns.length);
  await expectAccessible(page);
  expect(requests.filter((each) => !/^(data|blob):/.test(each))).toEqual([url]);
});

test('the arcade and the lab lead to each other, and keep the language', async ({ arcade, page, site }) => {
  await arcade.open(`${site.url}index.html?lang=ja`);
  await page.getByRole('link', { name: '弾幕ラボ' }).click();
  await labIn(page).button('English').click();
  const back = await page.getByRole('link', { name: 'Arcade' }).evaluate(({ href }) => href);
  expect(back).toBe(`${site.url}index.html?lang=en`);
});

test('the keyboard alone gets through the editor to the field and the timeline', async ({ lab, page }) => {
  await lab.write(rings('target.x'));
  await page.keyboard.press('Tab');
  await expect(page.getByRole('application')).toBeFocused();
  await page.keyboard.press('ArrowLeft');
  await expect(async () => {
    await page.keyboard.press('Tab');
    await expect(lab.timeline).toBeFocused({ timeout: 1 });
  }).toPass({ intervals: [0] });
  await page.keyboard.press('Home');
  await page.keyboard.press('ArrowRight');
  await lab.shows(1, 192);
  await page.keyboard.press('Space');
  await expect(lab.button('Pause')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true });

  test('it fits and is accessible, in Japanese', async ({ page, site, errors: _ }) => {
    const lab = labIn(page);
    await lab.open(`${site.url}lab.html?lang=ja`);
    await expect(page.locator('html')).toHaveAttribute('lang', 'ja');
    await lab.write(rings(1, 'oops();'));
    await expect(lab.fault).toContainText('7 行目');
    await expectAccessible(page);
    await lab.button('設定').tap();
    expect(await page.locator('.lab-controls').innerText()).not.toMatch(/[A-Za-z]{2}/);
    await expectAccessible(page);
    for (const name of ['下書き', 'リンク']) {
      await lab.button(name).tap();
      await page.getByRole('dialog', { name }).waitFor();
      await expectAccessible(page);
      await lab.button('閉じる').tap();
    }
    await lab.button('English').tap();
    await expect(page.locator('html')).toHaveAttribute('lang', 'en');
  });
});
