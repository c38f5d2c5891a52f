import { expect } from '@playwright/test';
import { test } from './support/lab-page.ts';

const firing = (volley, options = 'radius: 6, speed: 5') => `import { bullet } from 'tamaya';
const Orb = bullet('orb', { ${options} });
export default function* (self, { target }) {
  ${volley}
}`;

test('a flight is recorded, so it can be scrubbed like the rest', async ({ lab, page }) => {
  await lab.write(firing('yield () => target.x < 150; self.fire(Orb, { ring: 7, speed: 0 });'));
  await lab.seek(0);
  await lab.button('Fly the ship').click();
  await page.keyboard.down('ArrowLeft');
  await lab.shows('\\d+', 7);
  await page.keyboard.up('ArrowLeft');
  await page.keyboard.press('Escape');
  await expect(lab.button('Fly the ship')).toBeVisible();
  await lab.seek(5);
  await lab.shows(5, 0);
  await lab.seek(1200);
  await lab.shows(1200, 7);
});

test('the search finds a way past shots that hit a still ship, and plays it', async ({ lab, page }) => {
  await page.getByLabel('Length').selectOption('5 s');
  await lab.write(firing('for (let shot = 0; shot < 3; shot++) { self.fire(Orb, { aim: target }); yield 40; }'));
  await lab.seek(300);
  await expect(page.locator('.lab-hits')).toHaveText('3 hits');

  await lab.button('Can it be dodged?').click();
  await expect(page.locator('.lab-verdict')).toContainText('This path lasts all 5 s');
  await expect(page.locator('.lab-verdict')).toBeInViewport({ ratio: 0.9 });
  await expect(lab.button('Pause')).toBeVisible();
  await lab.seek(300);
  await lab.shows(300, 0);
  await expect(page.locator('.lab-hits')).toHaveCount(0);

  await lab.write(firing('self.fire(Orb, { x: 200, y: -20 });', 'box: [500, 20], speed: 5'));
  await expect(page.locator('.lab-verdict')).toBeEmpty();
  await lab.button('Can it be dodged?').click();
  await expect(page.locator('.lab-verdict')).toContainText('No way found');
});

test('a search shows its progress and can be cancelled', async ({ lab, page }) => {
  // Each tick takes 5 ms, so the search cannot be over before it is cancelled.
  await page.getByLabel('Length').selectOption('60 s');
  const now = "new Event('').timeStamp";
  await lab.write(firing(`while (true) { for (const end = ${now} + 5; ${now} < end; ); yield; }`));
  await lab.button('Can it be dodged?').click();
  await expect(page.getByRole('progressbar', { name: 'Searching…' })).toBeVisible();
  await expect(page.locator('iframe')).toHaveCount(2);
  await lab.button('Cancel').click();
  await expect(page.locator('iframe')).toHaveCount(1);
  await expect(lab.button('Can it be dodged?')).toBeVisible();
  await expect(page.locator('.lab-verdict')).toBeEmpty();
});
