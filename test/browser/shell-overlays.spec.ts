import { expect } from '@playwright/test';
import { expectSoundMenu, pixelsOf } from './support/shell-checks.ts';
import { authorPage, fingerOn, PAD, test } from './support/shell-page.ts';

const UPRIGHT = { width: 360, height: 740 };
const ON_ITS_SIDE = { width: 740, height: 360 };
const action = (page, name) => page.locator(`[data-action="${name}"]`);
const gold = (page) => page.locator('.rows dd');

async function open(arcade, site, query) {
  await arcade.open(`${await authorPage(site, 'shell-toy-arcade.ts')}?seed=5&${query}`);
  await arcade.frames(1);
}

async function middleOf(arcade, column, row) {
  const { x, y, width, height } = await arcade.fieldBox();
  return [x + ((column + 0.5) * width) / 10, y + ((row + 0.5) * height) / 15];
}

test('a hint names the key, cards ignore early clicks, and a story follows the pick', async ({
  arcade,
  page,
  site,
}) => {
  await open(arcade, site, 'game=gifts&play');
  await expect(page.locator('.lesson')).toHaveText('ShootZSpace');
  await page.mouse.move(5, 5);
  await expect(page.locator('.lesson')).toHaveText('ShootLeft button');
  await arcade.frames(35);
  await expect(page.locator('.gauge').getByRole('timer')).toHaveText('10');
  await expect(page.getByRole('img', { name: '2 more bars' })).toBeVisible();
  const { x, y } = await arcade.button('Gem').boundingBox();
  for (let click = 0; click < 4; click++) {
    await page.mouse.click(x + 30, y + 30);
    await arcade.frames(20);
  }
  await arcade.frames(20);
  expect((await arcade.status()).score).toBe(0);
  await expectSoundMenu(page, 'en', '.offer');
  await arcade.button('Gem').click();
  await arcade.frames(2);
  expect((await arcade.status()).score).toBe(10);
  await expect(page.locator('.story')).toHaveText('<b>The end</b>');
});

test('the mouse previews by hovering, builds by clicking, and a double click sells nothing', async ({
  arcade,
  page,
  site,
}) => {
  await open(arcade, site, 'game=yard&play');
  await action(page, 'hut').click();
  await page.mouse.move(...(await middleOf(arcade, 2, 3)));
  const { at, width } = await pixelsOf(page);
  expect(at(0.25 * width, 0.35 * width)).toEqual([0, 255, 0]);
  await page.mouse.click(...(await middleOf(arcade, 2, 3)));
  await arcade.frames(1);
  await action(page, 'move').click();
  await page.mouse.click(...(await middleOf(arcade, 2, 3)));
  await expect(page.locator('.refusal')).toHaveText('Taken');
  await page.mouse.click(...(await middleOf(arcade, 6, 6)), { button: 'right' });
  await action(page, 'aim').click();
  await action(page, 'near').dblclick();
  await arcade.frames(1);
  await expect(gold(page)).toHaveText('70');
  await action(page, 'sell').click();
  await arcade.frames(1);
  await expect(gold(page)).toHaveText('80');
});

for (const [device, keys] of [
  ['keyboard', { ok: 'KeyZ', right: 'ArrowRight', hold: 'KeyB' }],
  ['pad', { ok: PAD.A, right: PAD.RIGHT, hold: 4 }],
]) {
  test(`by ${device} alone, with time held, a piece is built, raised and given another aim`, async ({
    arcade,
    page,
    site,
  }) => {
    async function press(...names) {
      for (const name of names) await (device === 'pad' ? arcade.tapPad(keys[name]) : page.keyboard.press(keys[name]));
    }
    await open(arcade, site, 'game=yard&play');
    await press('hold', 'right', 'ok');
    const { tick } = await arcade.status();
    await expect(action(page, 'hut')).toBeFocused();
    await press('ok', 'ok', 'ok', 'ok');
    await expect(gold(page)).toHaveText('50');
    await press('right', 'ok');
    await expect(action(page, 'near')).toBeFocused();
    await press('right', 'ok');
    await expect(action(page, 'aim')).toBeFocused();
    await press('ok');
    await expect(action(page, 'far')).toHaveAttribute('aria-pressed', 'true');
    expect((await arcade.status()).tick).toBe(tick + 3);
  });
}

for (const [language, viewport] of [
  ['ja', UPRIGHT],
  ['en', ON_ITS_SIDE],
]) {
  test.describe(`on a phone of ${viewport.width}×${viewport.height}`, () => {
    test.use({ viewport, hasTouch: true });

    test('a finger previews before it builds or sells, and every panel fits', async ({ arcade, page, site }) => {
      const finger = await fingerOn(page);
      async function drag(from, to) {
        await finger.down(...(await middleOf(arcade, ...from)));
        if (to) await finger.move(...(await middleOf(arcade, ...to)));
        await finger.up();
        await arcade.frames(1);
      }
      await open(arcade, site, `game=yard&play&lang=${language}`);
      expect((await arcade.fieldBox()).height).toBeGreaterThan(0.64 * viewport.height);
      await action(page, 'hut').tap();
      await drag([2, 3]);
      await drag([2, 3], [5, 3]);
      await expect(page.locator('.subject dd')).toHaveText('35');
      await expect(gold(page)).toHaveText('100');
      await expectSoundMenu(page, language);
      await drag([5, 3]);
      await expect(gold(page)).toHaveText('70');
      await drag([5, 3]);
      await action(page, 'sell').tap();
      await arcade.frames(1);
      await expect(gold(page)).toHaveText('70');
      await expectSoundMenu(page, language);
      await action(page, 'sell').tap();
      await arcade.frames(1);
      await expect(gold(page)).toHaveText('80');
    });

    test('a level is chosen, won for stars, retried from a wave, and leads to the next', async ({
      arcade,
      page,
      site,
    }) => {
      await open(arcade, site, `game=yard&level=marsh&lang=${language}`);
      await page.locator('[data-name="levels"]').tap();
      await expectSoundMenu(page, language);
      await page.locator('[data-level="meadow"]').tap();
      await page.locator('.primary').tap();
      await arcade.playOut();
      await expect(page.locator('.results .stars .lit')).toHaveCount(3);
      await expect(page.locator('.link')).toHaveValue(/level=meadow/);
      await expectSoundMenu(page, language);
      await page.locator('[data-name="rewind"]').tap();
      await expect(page.locator('.phases button')).toHaveText([/1/, /3/, /4/]);
      await page.locator('.phases button').nth(1).tap();
      expect(await arcade.status()).toMatchObject({ screen: 'playing', tick: 1200, score: 1200 });
      await arcade.playOut();
      await page.locator('.primary').tap();
      await arcade.frames(11);
      expect(await arcade.status()).toMatchObject({ screen: 'playing', tick: 10, score: 20 });
    });
  });
}
