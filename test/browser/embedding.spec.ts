// The example that drives the headless engine from a plain canvas.
import { fileURLToPath } from 'node:url';
import { expect } from '@playwright/test';
import { build } from 'vite';
import { alias } from '../../scripts/bundle.mjs';
import { test } from './support/shell-page.ts';

let output = [];

test.beforeAll(async () => {
  const root = fileURLToPath(new URL('../../examples/canvas', import.meta.url));
  const options = { root, base: './', configFile: false, logLevel: 'error', resolve: { alias } };
  ({ output } = await build({ ...options, build: { write: false } }));
});

test.beforeEach(async ({ arcade: _frames, page, site }) => {
  for (const { fileName, code, source } of output) site.files.set(fileName, code ?? source);
  await page.goto(site.url);
});

/** Runs in the page: how much of a colour is in some rows of the canvas, and its mean x. */
function find([colour, top, rows]) {
  const { data } = document.querySelector('canvas').getContext('2d').getImageData(0, top, 400, rows);
  const xs = [];
  for (let at = 0; at < data.length; at += 4) if (data.subarray(at, at + 3).join() === colour) xs.push((at / 4) % 400);
  return { count: xs.length, x: Math.round(0.5 + xs.reduce((sum, x) => sum + x, 0) / xs.length) };
}

test('its bundle holds the headless engine alone: no Pixi, no Tone, no other package', () => {
  const modules = output.flatMap(({ moduleIds = [] }) => moduleIds);
  expect(modules.filter((id) => id.includes('/src/sim/')).length).toBeGreaterThan(10);
  expect(modules.filter((id) => /node_modules|\/src\/browser\//.test(id))).toEqual([]);
});

test('keys move the ship at one speed on any screen, smoothly between ticks', async ({ arcade, page }) => {
  await arcade.frames();
  await page.keyboard.down('ArrowRight');
  const places = [];
  for (const [count, hz] of [
    [1, 48],
    [1, 240],
    [1, 240],
    [5, 30],
    [20, 120],
  ]) {
    await arcade.frames(count, { hz });
    places.push((await page.evaluate(find, ['79,227,240', 430, 20])).x);
  }
  expect(places).toEqual([201, 202, 203, 243, 283]);
});

test('bullets fly, a hit scores and its cue is drawn, and the game ends and starts again', async ({ arcade, page }) => {
  const ripples = async () => (await page.evaluate(find, ['255,210,90', 0, 200])).count;
  await page.keyboard.press('z');
  await arcade.frames(20);
  expect(await page.evaluate(find, ['79,227,240', 200, 200])).toMatchObject({ x: 200 });
  expect(await ripples()).toBe(0);
  await arcade.frames(18);
  expect(await ripples()).toBeGreaterThan(20);
  await expect(page.getByRole('status')).toHaveText('Score 10');

  await page.keyboard.down('ArrowUp');
  await arcade.frames(50);
  await page.keyboard.up('ArrowUp');
  await arcade.frames(300, { hz: 10 });
  await expect(page.getByRole('status')).toHaveText('Score 10: you lost');
  await page.keyboard.press('Enter');
  await arcade.frames(2);
  await expect(page.getByRole('status')).toHaveText('Score 0');
});
