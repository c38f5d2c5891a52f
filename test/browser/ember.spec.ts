import { expect } from '@playwright/test';
import rules from '../../games/ember/rules/index.ts';
import { bundle } from '../../scripts/bundle.mjs';
import { play } from '../../src/bots/index.ts';
import { polar } from '../../src/index.ts';
import { keysOf, reach } from './support/replay-page.ts';
import { expectSoundMenu } from './support/shell-checks.ts';
import { authorPage, fingerOn, inStorage, PAD, test } from './support/shell-page.ts';

let harness: Promise<string> | undefined;

/** Starts a game whose world the test can read. */
async function openWatched(arcade, site, query = '') {
  await arcade.open(`${await authorPage(site, 'ember-page.ts')}?play&seed=3${query}`);
  await arcade.frames(2);
}

async function openHarness(page) {
  harness ??= bundle(new URL('support/ember-harness.ts', import.meta.url));
  await page.addScriptTag({ content: await harness });
}

async function onScreen(arcade, { x, y }) {
  const box = await arcade.fieldBox();
  return [box.x + (x * box.width) / 640, box.y + (y * box.height) / 360];
}

const seconds = (arcade, count) => arcade.frames(10 * count, { hz: 10 });
const stateOf = (page, name) => page.evaluate((key) => world.state[key], name);

async function savedLengths(page) {
  const notes = await Promise.all((await keysOf(page, 'replay')).map((key) => inStorage(page, 'get', key)));
  return notes.map((note) => note?.replay.ticks);
}

test('an untouched page ends as the idle bot does', async ({ arcade, site }) => {
  await arcade.open(`${site.url}?game=ember&play&seed=3`);
  await arcade.playOut();
  const { hash, ticks } = play(rules, { seed: 3 });
  expect(await arcade.status()).toMatchObject({ screen: 'over', hash, tick: ticks });
});

test('the first wave is taught and won, and its upgrade survives a reload and is in the replay', async ({
  arcade,
  page,
  site,
}) => {
  const fitted = async () => Object.entries(await stateOf(page, 'ranks')).filter(([, rank]) => rank > 0);
  async function holdAt(bearing, count) {
    await page.mouse.move(...(await onScreen(arcade, polar({ x: 320, y: 180 }, bearing, 100))));
    await seconds(arcade, count);
  }
  async function reloadAndContinue() {
    await page.keyboard.press('Escape');
    const { tick, hash } = await arcade.status();
    await expect.poll(() => savedLengths(page)).toContain(tick);
    await arcade.open(`${site.url}author.html?lang=ja`);
    await page.getByRole('button', { name: '続きから' }).click();
    await reach(arcade, 'playing');
    expect(await arcade.status()).toMatchObject({ tick, hash });
    await seconds(arcade, 3);
  }

  await openWatched(arcade, site, '&lang=ja');
  await holdAt(300, 4);
  await expect(page.getByText('射撃は自動です。敵をねらいましょう。')).toBeVisible();
  await holdAt(300, 7);
  await holdAt(245, 9);
  await holdAt(305, 16);

  const cards = page.locator('.option');
  await expect(cards).toHaveCount(3);
  await seconds(arcade, 12);
  await expectSoundMenu(page, 'ja', '.offer');
  const [, second] = await stateOf(page, 'offer');
  await reloadAndContinue();
  await cards.nth(1).click();
  await seconds(arcade, 2);
  await expect(cards).toHaveCount(0);
  await reloadAndContinue();
  expect([await fitted(), await stateOf(page, 'wave')]).toEqual([[[second, 1]], 2]);

  await arcade.playOut();
  const { tick, hash } = await arcade.status();
  await arcade.button('リプレイ').click();
  await reach(arcade, 'watching');
  while ((await arcade.status()).tick < tick) await seconds(arcade, 10);
  expect(await arcade.status()).toMatchObject({ tick, hash });
});

/** Each moves the crosshair from 100 px right of the turret to somewhere above it. */
const DEVICES = {
  mouse: {
    aim: async (arcade, page) => page.mouse.move(...(await onScreen(arcade, { x: 320, y: 80 }))),
    detonate: (_arcade, { mouse }) => mouse.down(),
  },
  keys: {
    async aim(arcade, { keyboard }) {
      for (const key of ['ArrowLeft', 'ArrowUp']) await keyboard.down(key);
      await arcade.frames(27);
      for (const key of ['ArrowLeft', 'ArrowUp']) await keyboard.up(key);
    },
    detonate: (_arcade, { keyboard }) => keyboard.press('Space'),
  },
  stick: {
    async aim(arcade) {
      await arcade.holdPad([], [0, -0.62, 0, 0]);
      await arcade.frames(5);
      await arcade.holdPad();
    },
    detonate: (arcade) => arcade.tapPad(PAD.A),
  },
  touch: {
    // The drag is well away from the crosshair, which follows it one to one.
    async aim(arcade, page) {
      const finger = await fingerOn(page);
      await finger.down(...(await onScreen(arcade, { x: 200, y: 280 })));
      await arcade.frames(2);
      await finger.move(...(await onScreen(arcade, { x: 100, y: 180 })));
      await arcade.frames(2);
      await finger.up();
    },
    detonate: (arcade) => arcade.button('Detonate').tap(),
  },
};

for (const [device, { aim, detonate }] of Object.entries(DEVICES)) {
  test.describe(device, () => {
    test.use({ hasTouch: device === 'touch' });

    test('aims without detonating, and then detonates', async ({ arcade, page, site }) => {
      await openWatched(arcade, site);
      await seconds(arcade, 2);
      await aim(arcade, page);
      await arcade.frames(2);
      const { x, y } = await page.evaluate(() => world.input.aim);
      expect(Math.hypot(x - 320, y - 80)).toBeLessThan(15);
      expect(await stateOf(page, 'recharge')).toBe(0);
      await detonate(arcade, page);
      await arcade.frames(2);
      expect(await stateOf(page, 'recharge')).toBeGreaterThan(590);
    });
  });
}

test('the gun stays 12 dB under a warning, and a battle is loud without clipping', async ({ page }) => {
  await openHarness(page);
  const { gun, warning, battle, peak } = await page.evaluate(() => bundle.levels());
  expect(warning - gun).toBeGreaterThan(12);
  expect(gun).toBeGreaterThan(-50);
  expect(battle).toBeGreaterThan(gun + 6);
  expect(peak).toBeLessThan(0.97);
});

test('every rank of every upgrade shows on the turret, and every enemy shows less armour when hurt', async ({
  page,
}) => {
  await openHarness(page);
  const { upgrades, armour } = await page.evaluate(() => bundle.changes());
  expect(upgrades.filter(([, pixels]) => pixels < 60)).toEqual([]);
  expect(armour.filter(([, pixels]) => pixels < 8)).toEqual([]);
});
