// The mixer with a real AudioContext, in the places where a single-file game must run.
import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { bundle } from '../../scripts/bundle.mjs';

const POLICY = `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline'">`;
const PLAYED = '0 queued, 1 effect, music';

const framed = (html) =>
  `<iframe sandbox="allow-scripts" srcdoc="${html.replaceAll('&', '&amp;').replaceAll('"', '&quot;')}"></iframe>`;

for (const [place, wrap] of Object.entries({ 'a file': (html) => html, 'a sandboxed frame': framed })) {
  test(`in ${place}, blocked and then suspended audio starts on a tap, with no burst or noise`, async ({ page }) => {
    const script = await bundle(new URL('./support/sound-page.ts', import.meta.url));
    const path = test.info().outputPath('page.html');
    writeFileSync(path, `<meta charset="utf-8">${wrap(`${POLICY}<body><script>${script}</script>`)}`);
    const log = [];
    page.on('console', (message) => log.push(message.text().replace('report: ', '')));
    page.on('pageerror', (error) => log.push(error.message));
    page.on('worker', () => log.push('worker'));

    await page.goto(pathToFileURL(path).href);
    const expected = ['blocked'];
    await expect.poll(() => log).toEqual(expected);
    for (const next of [['context made', PLAYED], [PLAYED]]) {
      await page.mouse.click(50, 50);
      expected.push(...next, 'blocked');
      await expect.poll(() => log).toEqual(expected);
    }
  });
}
