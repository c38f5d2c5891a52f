import { expect } from '@playwright/test';
import { rings, test } from './support/lab-page.ts';

test('an edit redraws the same tick, and undoing it brings back the same picture', async ({ lab, page }) => {
  await lab.write(rings(12));
  await lab.seek(140);
  await lab.shows(140, 12);
  const twelve = await lab.pixels();

  await lab.editor.getByText('12', { exact: true }).click();
  await page.keyboard.press('Alt+Shift+ArrowUp');
  await lab.shows(140, 22);
  expect(await lab.pixels()).not.toEqual(twelve);

  await page.keyboard.press('ControlOrMeta+z');
  await lab.shows(140, 12);
  expect(await lab.pixels()).toEqual(twelve);
});

test('completion offers the API with its doc comments, imports what is chosen, and doubts a misspelt option', async ({
  lab,
  page,
}) => {
  const chosen = page.getByRole('option', { selected: true }).and(page.locator('li'));
  await lab.write("import { bullet } from 'tamaya';\nconst step = ");
  await page.keyboard.type('gravi');
  await expect(chosen).toContainText('gravity');
  await expect(page.locator('.cm-doc')).toContainText('From now on is pulled by this much a tick');
  await chosen.click();
  expect(await lab.code()).toBe("import { bullet, gravity } from 'tamaya';\nconst step = gravity");

  await page.keyboard.insertText('(1, { topSped: 2 });');
  await page.locator('.cm-lintRange-warning', { hasText: 'topSped' }).hover();
  await expect(page.locator('.cm-diagnostic-warning')).toContainText('There is no option named topSped');
});

test('every sort of error points at its line and leaves the last good picture', async ({ lab, page }) => {
  await lab.write(rings(12));
  await lab.seek(140);
  await lab.shows(140, 12);
  const errors = [
    ['self.fire(Orb, { ring: });', 'Unexpected token'],
    ['let twice; let twice;', "'twice' has already been declared"],
    ['self.explode();', 'self.explode is not a function (at tick 101)'],
    ['self.fire(Orb, { fan: 2.5 });', 'the fan of a volley of bullet "orb" must be a whole number'],
    ['yield 0.5;', 'a script must yield a whole number of ticks'],
    ['Math.random();', 'use self.world.rng'],
    ['Math.sin(1);', 'use sin(angle) from tamaya'],
  ];
  for (const [line, message] of errors) {
    await lab.write(rings(30, line));
    await expect(lab.fault).toContainText(message);
    await expect(lab.fault).toContainText('Line 7');
    await expect(page.locator('.cm-faulty')).toHaveText(line);
    await expect(page.locator('.cm-faulty :is(.cm-lintRange-error, .cm-lintPoint-error)').first()).toBeAttached();
    await expect(page.getByText('Last good picture')).toBeVisible();
    await lab.shows(140, 12);
  }

  // The ticks before the fault can still be looked at.
  await lab.seek(40);
  await lab.shows(40, 30);
  await expect(lab.fault).toContainText('Line 7');
  await lab.write(rings(5));
  await lab.shows(40, 5);
  await expect(lab.fault).toBeEmpty();
  await expect(page.locator('.cm-faulty')).toHaveCount(0);
});

test('the timeline is dragged either way, stepped and played, and a tick always looks the same', async ({
  lab,
  page,
}) => {
  await lab.write(rings('1 + Math.floor(self.world.tick / 100), scatter: 30'));
  await expect(page.locator('.lab-peak')).toHaveText('Peak 12');
  const { x, y, width } = await lab.timeline.boundingBox();
  const moveTo = (tick) => page.mouse.move(x + (width * tick) / 1200, y + 20);
  await moveTo(225);
  await page.mouse.down();
  await lab.shows('22\\d', 3);
  const early = await lab.pixels();
  await moveTo(925);
  await lab.shows('92\\d', 10);
  await moveTo(225);
  await page.mouse.up();
  await lab.shows('22\\d', 3);
  expect(await lab.pixels()).toEqual(early);

  await lab.seek(100);
  await lab.button('One tick on').click();
  await lab.shows(101, 2);
  await lab.button('One tick back').click();
  await lab.shows(100, 0);

  await lab.seek(1195);
  await lab.button('Play').click();
  await lab.shows('\\d\\d', '\\d');
  await lab.seek(1195);
  await lab.button('Loop').click();
  await lab.button('Play').click();
  await lab.shows(1200, 0);
  await expect(lab.button('Play')).toBeVisible();
});

test('rank, seed and the dragged target reach the pattern, and overlays reach the picture', async ({ lab, page }) => {
  await lab.write(rings('Math.round(100 * rank) + (target.x < 110 ? 1000 : 0), scatter: 9'));
  await lab.seek(40);
  await lab.shows(40, 50);
  await page.getByRole('slider', { name: 'Rank' }).fill('0.08');
  await lab.shows(40, 8);

  const seen = [await lab.pixels()];
  for (const change of [
    () => page.getByRole('slider', { name: 'Seed' }).fill('7'),
    () => page.getByLabel('Hitboxes').check(),
    () => page.getByLabel('Paths').check(),
  ]) {
    await change();
    await expect.poll(lab.pixels).not.toBe(seen[0]);
    seen.unshift(await lab.pixels());
  }

  const { x, y, width, height } = await lab.picture.boundingBox();
  await page.mouse.move(x + width / 2, y + 0.8 * height);
  await page.mouse.down();
  await page.mouse.move(x + width / 4, y + 0.8 * height);
  await page.mouse.up();
  await lab.shows(40, '1,008');
  await lab.button('Reset the ship').click();
  await lab.shows(40, 8);
});
