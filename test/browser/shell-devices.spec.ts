import { expect } from '@playwright/test';
import boss from '../../games/classics/boss/rules.ts';
import { start } from '../../src/index.ts';
import { pixelsOf } from './support/shell-checks.ts';
import { fingerOn, PAD, test } from './support/shell-page.ts';

const hints = (page) => page.locator('.cabinet .hints');

test('real keys play the boss game: the score rises, and bullets are drawn where the rules have them', async ({
  arcade,
  page,
  site,
}) => {
  await arcade.open(`${site.url}?game=boss&seed=3`);
  await page.keyboard.press('Enter');
  await page.keyboard.down('KeyZ');
  await arcade.frames(1);
  await arcade.frames(260);

  const run = start(boss, { seed: 3 });
  while (run.world.tick < 260) run.step({ fire: true });
  expect(run.score).toBeGreaterThan(0);
  expect(await arcade.status()).toMatchObject({ screen: 'playing', score: run.score, hash: run.hash() });
  await expect(page.locator('.scores dd').first()).toHaveText(run.score.toLocaleString('en'));

  const { width, at } = await pixelsOf(page);
  const zoom = width / boss.field[0];
  const brightness = (x, y) => Math.max(...at(x * zoom, y * zoom));
  const bullets = run.bullets
    .filter(({ kind }) => ['shot', 'needle'].includes(kind.name))
    .flatMap(({ kind }) => run.world.all(kind))
    // The picture is half a tick behind the world.
    .map(({ x, y, vx, vy }) => ({ x: x - vx / 2, y: y - vy / 2 }))
    .filter(({ y }) => y > 250 && y < 400);
  expect(bullets.length).toBeGreaterThanOrEqual(2);
  for (const { x, y } of bullets) expect(brightness(x, y)).toBeGreaterThan(140);
  for (const { y } of bullets) expect(brightness(300, y)).toBeLessThan(140);
});

test('the keyboard alone goes from the front page into play in two presses, pauses and comes back', async ({
  arcade,
  page,
  site,
}) => {
  await arcade.open(site.url);
  await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  await page.keyboard.down('ArrowLeft');
  await arcade.frames(11);
  expect(await arcade.status()).toMatchObject({ screen: 'playing', player: { x: 150 } });
  await page.keyboard.up('ArrowLeft');
  await expect(hints(page)).toContainText('W A S D');
  for (const key of ['Escape', 'ArrowDown', 'ArrowDown', 'ArrowRight', 'Enter', 'Escape'])
    await page.keyboard.press(key);
  expect(await arcade.screen()).toBe('front');
  await expect(page.getByRole('button', { name: /^Fuse/ })).toBeFocused();
});

test('the mouse alone goes from the front page into play, flies, fires and pauses', async ({ arcade, page, site }) => {
  await arcade.open(site.url);
  await page.getByRole('button', { name: 'Circles' }).click();
  await arcade.button('Play').click();
  const box = await arcade.fieldBox();
  await page.mouse.move(box.x + box.width / 4, box.y + box.height * 0.9);
  await arcade.frames(60);
  const { player } = await arcade.status();
  expect(Math.hypot(player.x - 160, player.y - 432)).toBeLessThan(2);
  await page.mouse.down();
  for (let step = 0; step <= 20; step++) {
    await page.mouse.move(box.x + (box.width * step) / 20, box.y + box.height * 0.9);
    await arcade.frames(8);
  }
  expect((await arcade.status()).score).toBeGreaterThan(0);
  await page.mouse.down({ button: 'right' });
  expect(await arcade.screen()).toBe('paused');
  await page.mouse.up({ button: 'right' });
  await page.mouse.up();
  await arcade.button('Resume').click();
  await arcade.button('Pause').click();
  expect(await arcade.screen()).toBe('paused');
});

test('a gamepad alone goes from the front page into play, and unplugging it pauses', async ({ arcade, page, site }) => {
  await arcade.open(site.url);
  await arcade.tapPad(PAD.DOWN, PAD.RIGHT, PAD.A, PAD.A);
  await expect(page).toHaveURL(/game=circles/);
  await arcade.holdPad([], [1, 0, 0, 0]);
  await arcade.frames(9);
  expect(await arcade.status()).toMatchObject({ screen: 'playing', player: { x: 370, y: 340 } });
  await page.evaluate(() => (window.pad = null));
  await arcade.frames(1);
  expect(await arcade.screen()).toBe('paused');
  await expect(page.getByText('The gamepad was disconnected.')).toBeVisible();
  await expect(page.locator('[data-menu] .hints')).toContainText('Left stick');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test('touch alone goes from the front page into play, drags the ship 1:1 from anywhere, and pauses', async ({
    arcade,
    page,
    site,
  }) => {
    await arcade.open(site.url);
    await page.getByRole('button', { name: 'Circles' }).tap();
    await arcade.button('Play').tap();
    await expect(hints(page)).toContainText('Drag anywhere');
    const zoom = (await arcade.fieldBox()).width / 640;
    const finger = await fingerOn(page);
    await finger.down(100, 600);
    await finger.move(160, 570);
    await arcade.frames(40);
    await finger.up();
    const { player } = await arcade.status();
    expect((player.x - 320) * zoom).toBeCloseTo(60, 0);
    expect((player.y - 340) * zoom).toBeCloseTo(-30, 0);
    await arcade.button('Pause').tap();
    expect(await arcade.screen()).toBe('paused');
  });

  test("the stress scene's slider answers to keys, pad, touch and mouse", async ({ arcade, page, site }) => {
    await arcade.open(`${site.url}?game=stress&play`);
    const slider = page.getByRole('slider');
    async function expectTarget(text) {
      await arcade.frames(20);
      await expect(slider).toHaveAttribute('aria-valuetext', text);
    }
    await page.keyboard.press('KeyC');
    await expectTarget('7,000');
    await arcade.tapPad(PAD.B);
    await expectTarget('5,000');
    await slider.tap({ position: { x: 4, y: 22 } });
    await expectTarget('1,000');
    await arcade.button('More').tap();
    await expectTarget('2,000');
    await slider.click({ position: { x: (await slider.boundingBox()).width - 4, y: 22 } });
    await expectTarget('200,000');
    await expect(page.locator('.rows')).toContainText(/Tick\d+\.\d\d msDraw\d+\.\d\d ms/);
  });

  test('a key, a click and a tap each start the sound', async ({ arcade, page, site }) => {
    await page.addInitScript(() => {
      window.resumes = 0;
      Object.defineProperty(AudioContext.prototype, 'state', { get: () => 'suspended' });
      AudioContext.prototype.resume = async () => window.resumes++;
    });
    await arcade.open(`${site.url}?game=boss`);
    for (const gesture of [
      () => page.keyboard.press('KeyQ'),
      () => page.mouse.click(5, 5),
      () => page.touchscreen.tap(5, 5),
    ]) {
      await page.evaluate(() => (window.resumes = 0));
      await gesture();
      await expect.poll(() => page.evaluate(() => window.resumes)).toBeGreaterThan(0);
    }
  });
});

test('keys work by position on AZERTY and under an input method, and shortcuts are left alone', async ({
  arcade,
  page,
  site,
}) => {
  await arcade.open(`${site.url}?game=boss&play`);
  await arcade.frames(1);
  const tap = (init) =>
    page.evaluate((init) => {
      const [down] = ['keydown', 'keyup'].map((type) =>
        dispatchEvent(new KeyboardEvent(type, { ...init, cancelable: true })),
      );
      window.stepFrames(3, 1000 / 60, 0);
      return { isLeftAlone: down, ...window.tamaya.status().player };
    }, init);
  expect(await tap({ code: 'KeyA', key: 'q' })).toEqual({ isLeftAlone: false, x: 196, y: 440 });
  expect(await tap({ code: 'KeyW', key: 'Process', isComposing: true })).toEqual({
    isLeftAlone: false,
    x: 196,
    y: 436,
  });
  expect(await tap({ code: 'KeyD', key: 'd', ctrlKey: true })).toEqual({ isLeftAlone: true, x: 196, y: 436 });
});

test('losing focus and hiding the tab both pause, and a held key is let go', async ({ arcade, page, site }) => {
  await arcade.open(`${site.url}?game=boss&play`);
  await page.keyboard.down('ArrowLeft');
  await arcade.frames(6);
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  expect(await arcade.screen()).toBe('paused');
  await page.keyboard.press('Escape');
  await arcade.frames(11);
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await arcade.frames(2, { hz: 1 / 60 });
  expect(await arcade.status()).toMatchObject({ screen: 'paused', tick: 15, player: { x: 180, y: 440 } });
});
