import { expect } from '@playwright/test';
import boss from '../../games/classics/boss/rules.ts';
import { play } from '../../src/bots/index.ts';
import { expectSoundMenu } from './support/shell-checks.ts';
import { authorPage, PAD, storedKeys, test } from './support/shell-page.ts';

const named = (page, name) => page.locator(`[data-name="${name}"]`);

for (const [locale, viewport] of [
  ['en', { width: 740, height: 360 }],
  ['ja', { width: 360, height: 740 }],
]) {
  test.describe(`in a browser whose language is ${locale}`, () => {
    test.use({ locale, viewport });

    test('every menu is accessible, translated, and fits a phone', async ({ arcade, page, site }) => {
      async function check(screen) {
        expect(await arcade.screen()).toBe(screen);
        await expectSoundMenu(page, locale);
      }
      async function visit(...sheets) {
        for (const sheet of sheets) {
          await named(page, sheet).click();
          await check(sheet);
        }
        for (const _ of sheets) await page.keyboard.press('Escape');
      }
      await arcade.open(site.url);
      await check('front');
      await visit('records');
      await named(page, 'boss').click();
      await check('title');
      await visit('how-to');
      await visit('options', 'controls');
      await page.locator('.primary').click();
      await page.keyboard.press('Escape');
      await check('paused');
      await page.keyboard.press('Escape');
      await arcade.playOut();
      await check('over');
      await visit('records');
    });
  });
}

test('an untouched game ends as the idle bot does, with results, a link to its seed, and a retry', async ({
  arcade,
  context,
  page,
  site,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await arcade.open(`${site.url}?game=boss&seed=3&play`);
  await arcade.playOut();
  const { ticks, score, hash } = play(boss, { seed: 3 });
  expect(await arcade.status()).toMatchObject({ screen: 'over', tick: ticks, score, hash });
  await expect(page.getByRole('heading', { name: 'Game over' })).toBeVisible();
  await expect(page.locator('.total')).toContainText(`${score}New high score!`);
  await arcade.button('Copy link').click();
  await expect(page.getByText('Link copied.')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`${site.url}?game=boss&seed=3`);
  await arcade.button('Play again').click();
  expect(await arcade.status()).toMatchObject({ screen: 'playing', tick: 0 });
});

test('every card of the front page gets a moving picture, from one WebGL context', async ({ arcade, page, site }) => {
  await page.addInitScript(() => {
    window.contexts = new Set();
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (type, ...options) {
      if (type === 'webgl2') window.contexts.add(this);
      return getContext.call(this, type, ...options);
    };
  });
  await arcade.open(site.url);
  const pictures = () => page.locator('.card canvas').evaluateAll((cards) => cards.map((card) => card.toDataURL()));
  await arcade.frames(8, { drawn: Infinity });
  const posters = await pictures();
  expect(new Set(posters).size).toBe(8);
  // The last card is filmed last.
  while ((await pictures())[7] === posters[7]) await arcade.frames(40, { drawn: Infinity });
  await arcade.frames(48, { drawn: Infinity });
  const before = await pictures();
  await arcade.frames(30);
  expect(new Set([...before, ...(await pictures())]).size).toBe(16);
  await expect(page.locator('.large strong')).toHaveText(['Fuse', 'Ember', 'Enfilade']);
  await expect(page.getByRole('link', { name: 'Pattern lab' })).toHaveAttribute('href', 'lab.html?lang=en');
  expect(await page.evaluate(() => window.contexts.size)).toBe(1);
});

for (const viewport of [
  { width: 740, height: 360 },
  { width: 360, height: 740 },
]) {
  test(`at ${viewport.width}×${viewport.height}, directions alone reach every control of every menu`, async ({
    arcade,
    page,
    site,
  }) => {
    const unreached = () =>
      page.evaluate(() => {
        const reached = new Set([document.activeElement]);
        for (const from of reached) {
          for (const code of ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight']) {
            from.focus();
            // Text that scrolls keeps the focus until its end.
            for (let press = 0; press < 5 && document.activeElement === from; press++) {
              dispatchEvent(new KeyboardEvent('keydown', { code }));
            }
            reached.add(document.activeElement);
          }
        }
        const controls = document.querySelectorAll('[data-menu] :is(a, button, input:not([hidden]), [tabindex])');
        return [...controls].filter((control) => !reached.has(control)).map(({ outerHTML }) => outerHTML);
      });
    await page.setViewportSize(viewport);
    await arcade.open(site.url);
    expect(await unreached()).toEqual([]);
    for (const name of ['records', '', 'boss', 'how-to', '', 'options', 'controls']) {
      await (name ? named(page, name) : arcade.button('Back')).click();
      expect(await unreached(), name).toEqual([]);
    }
  });
}

test('options are worked by a pad, a key is remapped, and both outlast a reload', async ({ arcade, page, site }) => {
  await arcade.open(`${site.url}?game=boss&lang=ja`);
  await named(page, 'options').click();
  await arcade.button('English').click();
  await expect(page).toHaveURL(/\?game=boss$/);
  await page.getByLabel('Volume').focus();
  await arcade.tapPad(PAD.DOWN, PAD.LEFT, PAD.LEFT);
  await named(page, 'controls').click();
  await arcade.button('Left: A').click();
  await page.keyboard.press('KeyQ');
  await expect(arcade.button('Left: Q')).toBeVisible();
  await expect.poll(() => storedKeys(page)).toEqual(['setting:keys', 'setting:language', 'setting:music']);

  await arcade.open(`${site.url}?game=boss&play`);
  await page.keyboard.down('KeyQ');
  await arcade.frames(6);
  expect((await arcade.status()).player.x).toBe(180);
  await page.keyboard.press('Escape');
  await named(page, 'options').click();
  await expect(page.getByLabel('Music')).toHaveValue('50');
  await page.getByRole('switch', { name: 'Full screen' }).click();
  await expect(page.getByRole('switch', { name: 'Full screen' })).toBeChecked();
});

test("the browser's Back button leaves a game, and a bad link says what is wrong with it", async ({
  arcade,
  page,
  site,
}) => {
  await arcade.open(`${site.url}?game=<b>nope`);
  await expect(page.getByRole('status')).toContainText('game=<b>nope');
  await named(page, 'cannons').click();
  await expect(page).toHaveTitle('Cannons · Tamaya');
  await page.goBack();
  await expect.poll(arcade.screen).toBe('front');
});

test('rules alone make a whole game, and an exception shows its message, tick and seed', async ({
  arcade,
  errors,
  page,
  site,
}) => {
  await arcade.open(`${await authorPage(site, 'shell-author.ts')}?seed=42`);
  await expect(page.getByRole('heading')).toHaveText('First flight');
  await expectSoundMenu(page, 'en');
  await arcade.button('Hard').click();
  await arcade.button('Play').click();
  await expect(page.locator('.rows')).toHaveText('Lives3');
  await expect(page.locator('.cabinet .hints')).toContainText('Drop BombRight button');
  await page.mouse.click(320, 200, { button: 'right' });
  await arcade.frames(200);
  expect(await arcade.status()).toMatchObject({ screen: 'error', tick: 90, score: 200 });
  await expect(page.getByRole('alert')).toContainText('TypeError: <b>no</b> such wingTick90Seed42');
  expect(errors.splice(0)).toEqual([expect.stringContaining('such wing')]);
  await expectSoundMenu(page, 'en');
  await arcade.button('Restart').click();
  expect(await arcade.screen()).toBe('playing');
});
