import { expect } from '@playwright/test';
import machineGun from '../../games/classics/machine-gun/rules.ts';
import { start } from '../../src/index.ts';
import { expectSoundMenu, pixelsOf } from './support/shell-checks.ts';
import { test } from './support/shell-page.ts';

test('through changes of pixel ratio and window shape, the field is sharp and the pointer aims where it points', async ({
  arcade,
  context,
  page,
  site,
}) => {
  const session = await context.newCDPSession(page);
  await arcade.open(`${site.url}?game=machine-gun&seed=3&play`);
  await arcade.frames(1);
  const run = start(machineGun, { seed: 3 });
  for (const [width, height, ratio, aim] of [
    [640, 420, 1, { x: 100, y: 50 }],
    [640, 420, 1.5, { x: 600, y: 300 }],
    [400, 700, 2, { x: 33, y: 333 }],
  ]) {
    await session.send('Emulation.setDeviceMetricsOverride', {
      width,
      height,
      deviceScaleFactor: ratio,
      mobile: false,
    });
    await expect
      .poll(async () => {
        await arcade.frames(1, { hz: Infinity });
        return page.locator('.field canvas').evaluate((canvas) => {
          const box = canvas.getBoundingClientRect();
          return { ratio: Number((canvas.width / box.width).toFixed(3)), fits: box.right <= innerWidth, innerWidth };
        });
      })
      .toEqual({ ratio, fits: true, innerWidth: width });
    const box = await arcade.fieldBox();
    await page.mouse.move(box.x + (aim.x * box.width) / 640, box.y + (aim.y * box.height) / 360);
    await arcade.frames(30);
    for (let tick = 0; tick < 30; tick++) run.step({ aim });
    expect((await arcade.status()).hash).toBe(run.hash());
  }
});

test('losing the WebGL context pauses, and the same picture comes back', async ({ arcade, page, site }) => {
  await arcade.open(`${site.url}?game=circles&seed=3&play`);
  await arcade.frames(100);
  const before = await pixelsOf(page);
  expect(new Set(before.bytes).size).toBeGreaterThan(100);
  const switcher = await page
    .locator('.field canvas')
    .evaluateHandle((canvas) => canvas.getContext('webgl2').getExtension('WEBGL_lose_context'));
  await switcher.evaluate((extension) => extension.loseContext());
  await expect(page.getByRole('status')).toContainText('took the picture away');
  await arcade.frames(10);
  expect(await arcade.status()).toMatchObject({ screen: 'paused', tick: 99 });
  await switcher.evaluate((extension) => extension.restoreContext());
  await expect(page.getByRole('status')).toBeEmpty();
  expect((await pixelsOf(page)).bytes.equals(before.bytes)).toBe(true);
});

for (const [language, heading] of [
  ['en', 'WebGL 2 is needed'],
  ['ja', 'WebGL 2 が必要です'],
]) {
  test(`with no WebGL 2, the page says so (${language})`, async ({ arcade, page, site }) => {
    await page.addInitScript(() => {
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (type, ...options) {
        return type === 'webgl2' ? null : getContext.call(this, type, ...options);
      };
    });
    await arcade.open(`${site.url}?game=boss&play&lang=${language}`);
    await expect(page.getByRole('heading')).toHaveText(heading);
    await expectSoundMenu(page, language);
  });
}

test('with reduced motion, the demo behind a title stands still', async ({ arcade, page, site }) => {
  await arcade.open(`${site.url}?game=stress`);
  const before = await arcade.status();
  await arcade.frames(11);
  expect((await arcade.status()).tick).toBeGreaterThan(before.tick);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect
    .poll(async () => {
      const { tick } = await arcade.status();
      await arcade.frames(5);
      return (await arcade.status()).tick - tick;
    })
    .toBe(0);
});
