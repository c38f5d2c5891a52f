// Whatever part of a beam or a curved laser can hit is drawn solid, and nothing else is.
import { expect } from '@playwright/test';
import { test } from './support/stage-fixture.ts';

test('a beam is a hairline while it warns, and is never thinner than it collides while it burns', async ({ page }) => {
  const widths = await page.evaluate(async () => {
    const { toy, beam, RED } = bundle;
    const Ray = beam('ray', { radius: 6, length: 160, warning: 10, lifetime: 20 });
    const setup = (w) => w.fire(Ray, { x: 20, y: 80, angle: 0 });
    const game = await toy({ setup }, (show) => show.laser(Ray, RED));
    return [5, 6, 9, 9, 3].map((ticks) => {
      game.step(ticks);
      const picture = game.shoot();
      return Array.from({ length: 160 }, (_, y) => picture.at(120, y)[0]).filter((red) => red > 200).length;
    });
  });
  const [warning, kindling, burning, fading, gone] = widths;
  expect(warning).toBeLessThanOrEqual(2);
  expect(Math.min(kindling, fading)).toBeGreaterThanOrEqual(12);
  expect(burning).toBeGreaterThan(Math.max(kindling, fading));
  expect(burning).toBeLessThan(24);
  expect(gone).toBe(0);
});

test('a fast, tightly curved laser has a white core from end to end, with no joint across it', async ({ page }) => {
  const { dimmest, samples } = await page.evaluate(async () => {
    const { toy, laser, turn, RED } = bundle;
    const Whip = laser('whip', { radius: 4, speed: 9, trail: 25, steps: [turn(10)] });
    const setup = (w) => w.fire(Whip, { x: 100, y: 25, angle: 0 });
    const game = await toy({ setup }, (show) => show.laser(Whip, RED), { zoom: 3 });
    game.step(30);
    const picture = game.shoot();
    const greens = [];
    game.run.world.each(Whip, ({ x, y, angle }) => {
      const [dx, dy] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
      for (let along = -4; along <= 4; along++) greens.push(picture.at(x + along * dx, y + along * dy)[1]);
    });
    return { dimmest: Math.min(...greens), samples: greens.length };
  });
  expect(samples).toBeGreaterThan(200);
  expect(dimmest).toBeGreaterThan(220);
});
