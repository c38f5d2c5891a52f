// What the looks of machine-gun and cannons have to tell the player.
import { expect, test } from '@playwright/test';
import { bundle as bundleModule } from '../../scripts/bundle.mjs';

let script: Promise<string> | undefined;

test.beforeEach(async ({ page }) => {
  script ??= bundleModule(new URL('./support/ground-harness.ts', import.meta.url));
  await page.addScriptTag({ content: await script });
});

test('rounds leave their marks where they land, after the aim has moved on', async ({ page }) => {
  const [before, after] = await page.evaluate(async () => {
    const game = await bundle.open('machine-gun');
    const [target, away] = [{ aim: { x: 400, y: 240 } }, { aim: { x: 240, y: 100 } }];
    const darkIn = (picture) => bundle.countNear(picture, target.aim, 16, ([, , blue]) => blue < 55);
    const clean = darkIn(game.play(away, 1));
    game.play(target, 120);
    return [clean, darkIn(game.play(away, 200))];
  });
  expect(after).toBeGreaterThan(before + 80);
});

test('an enemy shows less armour as its hit points go', async ({ page }) => {
  const armour = await page.evaluate(async () => {
    const game = await bundle.open('machine-gun');
    game.play({}, 200);
    const [enemy] = game.enemies();
    const isPale = ([red, , blue]) => red > 140 && blue > 140;
    return [40, 32, 24, 16, 8].map((hp) => {
      enemy.hp = hp;
      return bundle.countNear(game.play({}, 0), enemy, 16, isPale);
    });
  });
  for (const [i, less] of armour.slice(1).entries()) expect(less).toBeLessThan(armour[i] - 15);
});

test('a held cannon is framed where it fits and crossed out on the road', async ({ page }) => {
  const seen = await page.evaluate(async () => {
    const game = await bundle.open('cannons');
    game.play({ cursor: { x: 60, y: 545 }, grab: true }, 1);
    return [200, 300].map((y) => {
      const picture = game.play({ cursor: { x: 200, y }, grab: true }, 30);
      const isLit = (x, y) => bundle.countNear(picture, { x, y }, 1, (pixel) => Math.max(...pixel) > 200) > 0;
      return { corner: isLit(177, y - 23), diagonal: isLit(184, y + 31) };
    });
  });
  expect(seen).toEqual([
    { corner: true, diagonal: false },
    { corner: false, diagonal: true },
  ]);
});
