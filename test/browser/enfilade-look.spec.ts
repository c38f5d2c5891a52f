// What Enfilade's picture and sound have to tell the player.
import { expect } from '@playwright/test';
import { bundle as bundleModule } from '../../scripts/bundle.mjs';
import { test } from './support/stage-fixture.ts';

let script: Promise<string> | undefined;

test.beforeEach(async ({ page }) => {
  script ??= bundleModule(new URL('./support/enfilade-look-harness.ts', import.meta.url));
  await page.addScriptTag({ content: await script });
});

for (const level of ['switchback', 'crossroads', 'quarry', 'spiral', 'prism', 'gate']) {
  test(`${level} is drawn and scored to the end of its boss, over a road that is darker than its terraces`, async ({
    page,
  }) => {
    const tour = await page.evaluate((level) => bundle.tour(level, 1), level);
    const death = `died ${tour.boss === 'train' ? 'engine' : tour.boss}`;
    expect(tour.seen).toEqual(expect.arrayContaining(['skewer', 'warning', 'act 2', 'act 3', death, 'victory']));
    expect(tour.unscored).toEqual([]);
    expect(tour.whitest).toBeLessThan(0.03);
    expect(tour.terrace).toBeGreaterThan(1.5 * tour.road);
  });
}

test('a shell stands out 3:1, and turns from cyan to fire as it pierces or banks', async ({ page }) => {
  const [cold, ...hot] = await page.evaluate(() => bundle.shellsAfter([{}, { pierced: 5 }, { banks: 2 }]));
  expect(hot).toHaveLength(2);
  for (const { head, ground } of [cold, ...hot]) expect((head + 0.05) / (ground + 0.05)).toBeGreaterThan(3);
  expect(cold.tail[2] - cold.tail[0]).toBeGreaterThan(50);
  for (const { tail } of hot) expect(tail[0] - tail[2]).toBeGreaterThan(30);
});

test('a preview draws every leg of the planned flight, and the range', async ({ page }) => {
  const { legs, range } = await page.evaluate(async () => {
    const game = await bundle.open('prism');
    const { world } = game.run;
    const plans = Array.from({ length: 150 }, (_, tile) => bundle.planOf(world, { verb: 'cannon', tile, to: 0 }));
    const plan = plans.find((plan) => plan && !plan.refusal && plan.shots[0]?.points.length > 2);
    const before = game.shoot();
    game.stage.overlay = (pen) => bundle.guides.preview(pen, world, plan);
    const after = game.shoot();
    const gainAt = (place) => bundle.luminance(after.at(place)) / bundle.luminance(before.at(place));
    const { points } = plan.shots[0];
    const between = (from, to, share) => ({ x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) });
    const towardsMiddle = plan.range / Math.hypot(200 - plan.at.x, 300 - plan.at.y);
    return {
      legs: points
        .slice(1)
        .map((to, i) => Math.max(...[0.6, 0.8].map((share) => gainAt(between(points[i], to, share))))),
      range: gainAt(between(plan.at, { x: 200, y: 300 }, towardsMiddle)),
    };
  });
  expect(legs.length).toBeGreaterThan(1);
  for (const gain of [...legs, range]) expect(gain).toBeGreaterThan(2);
});

test('every icon and map picture is painted, and no two are alike', async ({ page }) => {
  const pictures = await page.evaluate(() => bundle.paintMenus());
  expect(pictures.filter(({ cover }) => cover < 0.1)).toEqual([]);
  expect(new Set(pictures.map(({ print }) => print)).size).toBe(pictures.length);
});

test('the loudest moment peaks under 1.0, and the guns are 12 dB below a warning', async ({ page }) => {
  const { peak, level, margin } = await page.evaluate(() => bundle.listen());
  expect(peak).toBeLessThan(1);
  expect(level).toBeGreaterThan(-24);
  expect(margin).toBeGreaterThanOrEqual(12);
});

test('a skewer climbs the pentatonic scale of D minor', async ({ page }) => {
  expect(await page.evaluate(() => bundle.skewerNotes(7))).toEqual([5, 7, 9, 12, 14, 17]);
});
