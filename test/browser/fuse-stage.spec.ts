// Fuse's picture and sound, through a whole run.
import { test as base, expect } from '@playwright/test';
import { bundle as bundleOf } from '../../scripts/bundle.mjs';

let script: Promise<string> | undefined;

const test = base.extend({
  async page({ page }, use) {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on(
      'console',
      (message) => /INVALID_|PixiJS (Error|Warning)/.test(message.text()) && errors.push(message.text()),
    );
    script ??= bundleOf(new URL('./support/fuse-harness.ts', import.meta.url));
    await page.addScriptTag({ content: await script });
    await use(page);
    expect(errors).toEqual([]);
  },
});

test('every stage, boss and attack is drawn, under 3% white, and watching changes nothing', async ({ page }) => {
  const { pictures, scenes, outcome, hashes } = await page.evaluate(async () => {
    const game = await bundle.mount({ zoom: 0.5 });
    const ages = { waves: 2400, arrival: 190, attack: 180, fall: 100, ending: 600 };
    const pictures = bundle.SCENES.map(({ part }, index) => {
      game.until(({ phase }) => phase.index === index && phase.age >= ages[part]);
      const pixels = bundle.luminances(game.draw());
      const share = (least) => pixels.filter((luminance) => luminance > least).length / pixels.length;
      return { name: game.run.world.phase.name, lit: share(0.2), white: share(0.95) };
    });
    game.until(() => false);
    const unwatched = bundle.tour();
    while (!unwatched.run.world.outcome) unwatched.step();
    const hashes = [game, unwatched].map(({ run }) => run.hash());
    return { pictures, scenes: bundle.SCENES.map(({ name }) => name), outcome: game.run.world.outcome, hashes };
  });
  expect(pictures.map(({ name }) => name)).toEqual(scenes);
  expect(pictures.filter(({ lit, white }) => lit < 0.002 || white >= 0.03)).toEqual([]);
  expect(outcome).toBe('won');
  expect(hashes[0]).toBe(hashes[1]);
});

test('bullets stand out from every scenery by 3:1', async ({ page }) => {
  const contrasts = await page.evaluate(() => bundle.sceneryContrasts());
  expect(contrasts).toHaveLength(4);
  expect(Math.min(...contrasts)).toBeGreaterThanOrEqual(3);
});

test('the loudest moment peaks under 1.0, and gunfire is 12 dB below a warning', async ({ page }) => {
  const { peak, level, margin } = await page.evaluate(async () => {
    const moment = await bundle.recordLoudestMoment();
    const { warning, gunfire } = await bundle.measureGunfire();
    return { peak: moment.peak, level: moment.level(), margin: warning - gunfire };
  });
  expect(peak).toBeLessThan(1);
  expect(level).toBeGreaterThan(-24);
  expect(margin).toBeGreaterThanOrEqual(12);
});
