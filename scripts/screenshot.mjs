// Takes the manual's pictures.
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { bundleWithStyle } from './bundle.mjs';
import { BROWSER_ARGS, findBrowser } from './find-browser.mjs';

const SAVING = { quality: 88, timeout: 300_000 };
const { script, style } = await bundleWithStyle(new URL('screenshot.scenes.ts', import.meta.url));
const browser = await chromium.launch({ executablePath: findBrowser(), args: BROWSER_ARGS });

async function stage(scene, viewport) {
  const page = await browser.newPage({ viewport });
  await page.route('**/*', (route) => route.fulfill({ contentType: 'text/html', body: '<!doctype html><body>' }));
  await page.goto('http://localhost/?seed=3&lang=en&play');
  await page.addStyleTag({ content: style });
  await page.addScriptTag({ content: script });
  await page.evaluate(`bundle.${scene}()`);
  return page;
}

// Drawing in software is slow, so the window stays small until the moment has come.
const fuse = await stage('fuse', { width: 200, height: 200 });
await fuse.setViewportSize({ width: 1280, height: 720 });
await fuse.waitForTimeout(3000);
await fuse.evaluate('bundle.frame(0)');
await fuse.screenshot({ path: 'docs/games/fuse.jpg', ...SAVING });

for (const game of ['ember', 'enfilade']) {
  const page = await stage(game, { width: 1000, height: 1000 });
  await page.locator('canvas').screenshot({ path: `docs/games/${game}.jpg`, ...SAVING });
}

// With reduced motion the lab stands still, at its first pattern's best moment.
const lab = await browser.newPage({ viewport: { width: 1440, height: 860 }, reducedMotion: 'reduce' });
await lab.goto(`${pathToFileURL('site/lab.html')}?lang=en`);
await lab.getByText(/^Peak [1-9]/).waitFor();
await lab.screenshot({ path: 'docs/lab.jpg', ...SAVING });
await browser.close();
