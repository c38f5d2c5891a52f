// An author's files, all the way from Vite's imports to a page on a disk and an exported replay.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import { build } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { alias } from '../../scripts/bundle.mjs';
import { png, wav } from './support/own-files.ts';
import { downloaded, reach } from './support/replay-page.ts';
import { test } from './support/shell-page.ts';

let built: string;

test.beforeAll(async ({ browser }, { project }) => {
  const root = join(project.outputDir, 'own-files');
  mkdirSync(root, { recursive: true });
  const page = await browser.newPage();
  const image = await page.evaluate(`const INKS = { R: 'red', G: 'lime' }; (${png})('RG')`);
  await page.close();
  for (const [name, url] of [
    ['ships.png', image],
    ['ping.wav', wav([[880, 0.26]])],
    ['theme.wav', wav([[220, 1.5]])],
  ])
    writeFileSync(join(root, name), url.split(',')[1], 'base64');
  copyFileSync(new URL('./support/own-files-game.ts', import.meta.url), join(root, 'main.ts'));
  const html = '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">';
  writeFileSync(join(root, 'index.html'), `${html}<script type="module" src="./main.ts"></script>`);
  await build({ root, configFile: false, logLevel: 'error', resolve: { alias }, plugins: [viteSingleFile()] });
  built = join(root, 'dist/index.html');
});

/** Runs in the page: notes the length of every buffer that is played. */
function listen() {
  window.heard = new Set();
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...args) {
    if (this.context instanceof AudioContext) window.heard.add(this.buffer.duration.toFixed(2));
    start.apply(this, args);
  };
}

function middlePixel(page) {
  return page.evaluate(() => {
    window.stepFrames(2, 1000 / 60, 1);
    const canvas = document.querySelector('.field canvas');
    const ctx = new OffscreenCanvas(1, 1).getContext('2d');
    ctx.drawImage(canvas, -canvas.width >> 1, -canvas.height >> 1);
    return ctx.getImageData(0, 0, 1, 1).data.join();
  });
}

async function expectSeenAndHeard(arcade, page) {
  expect(await middlePixel(page)).toBe('0,255,0,255');
  await page.keyboard.press('q');
  const heard = () => arcade.frames(10).then(() => page.evaluate(() => [...window.heard]));
  await expect.poll(heard, { intervals: [200] }).toEqual(expect.arrayContaining(['0.26', '1.50']));
}

test('images and sounds work in one file from a disk, and in an exported replay', async ({ arcade, page }, info) => {
  await page.addInitScript(listen);
  await arcade.open(`${pathToFileURL(built)}?play`);
  await expectSeenAndHeard(arcade, page);
  await arcade.playOut();
  await arcade.button('Watch').click();
  await reach(arcade, 'watching');
  await arcade.button('Share').click();
  const replay = await downloaded(page, arcade.button('Save as a page'), info.outputPath('run.html'));
  await arcade.open(pathToFileURL(replay).href);
  await reach(arcade, 'watching');
  await expectSeenAndHeard(arcade, page);
});

test('the game waits for a slow image, and names a file that is missing', async ({ arcade, errors, page, site }) => {
  site.files.set('game.html', readFileSync(built));
  const held = new Promise((resolve) => page.route('**/slow.png', resolve));
  await page.goto(`${site.url}game.html?play&image=slow.png`, { waitUntil: 'commit' });
  const request = await held;
  await arcade.frames(5);
  expect(await arcade.screen()).toBe('loading');
  await request.fulfill({ path: join(built, '../../ships.png') });
  await arcade.ready();
  expect(await middlePixel(page)).toBe('0,255,0,255');

  for (const [query, message] of [
    ['image=art/gone.png', 'the image "art/gone.png" did not load'],
    ['sound=gone.ogg', 'the sound file "gone.ogg" did not load: the server answered 404'],
  ]) {
    await arcade.open(`${site.url}game.html?play&${query}`);
    await reach(arcade, 'error');
    await expect(page.getByRole('alert')).toContainText(message);
  }
  errors.length = 0;
});
