// Works the pattern lab as an author does: by its editor, its buttons and what it shows.
import { createHash } from 'node:crypto';
import { expect } from '@playwright/test';
import { test as base } from './shell-page.ts';

/** A ring of `ring` bullets in tick 1, and again every 100 ticks. Each lives for 50. */
export const rings = (ring = 12, rest = '') => `import { bullet } from 'tamaya';
const Orb = bullet('orb', { radius: 4, speed: 1, lifetime: 50 });
export default function* (self, { rank, target }) {
  while (true) {
    self.fire(Orb, { ring: ${ring} });
    yield 100;
    ${rest}
  }
}`;

export function labIn(page) {
  const editor = page.locator('.cm-content');
  const picture = page.locator('.lab-field [role=img]');
  const timeline = page.getByRole('slider', { name: /^(Tick|フレーム)$/ });
  return {
    editor,
    picture,
    timeline,
    fault: page.getByRole('alert'),
    notice: page.locator('.lab-notices'),
    name: page.getByRole('textbox', { name: 'Name' }),
    button: (name) => page.getByRole('button', { name, exact: true }),
    shows: (tick, bullets) => expect(picture).toHaveAccessibleName(new RegExp(`^Tick ${tick}: ${bullets} bullets?$`)),
    seek: (tick) => timeline.fill(String(tick)),
    code: async () => (await editor.locator('.cm-line').allTextContents()).join('\n'),
    pixels: async () =>
      createHash('sha256')
        .update(await page.locator('.lab-field').screenshot())
        .digest('hex'),
    async open(url) {
      await page.goto(url);
      await editor.waitFor();
    },
    async write(source) {
      await editor.focus();
      await page.keyboard.press('ControlOrMeta+a');
      await page.keyboard.insertText(source);
    },
    async download(button) {
      const [download] = await Promise.all([page.waitForEvent('download'), this.button(button).click()]);
      const bytes = Buffer.concat(await (await download.createReadStream()).toArray());
      return { name: download.suggestedFilename(), bytes };
    },
    async draftNames() {
      await this.button('Drafts').click();
      await page.getByRole('dialog').waitFor();
      const names = await page.locator('.lab-draft-list b').allTextContents();
      await page.keyboard.press('Escape');
      await expect(page.getByRole('dialog')).toHaveCount(0);
      return names.sort();
    },
  };
}

export const test = base.extend({
  viewport: { width: 1120, height: 640 },
  // With reduced motion nothing plays until it is asked to.
  contextOptions: { reducedMotion: 'reduce' },
  lab: async ({ page, site, errors: _errors }, use) => {
    const lab = labIn(page);
    await lab.open(`${site.url}lab.html`);
    await use(lab);
  },
});
