// Plays, watches and exports runs in the built arcade.
import { execFileSync } from 'node:child_process';
import { expect } from '@playwright/test';
import { storedKeys } from './shell-page.ts';

/** Steps frames until a screen is up: loading takes as many as it needs. */
export async function reach(arcade, screen) {
  await expect.poll(() => arcade.frames(5, { hz: Infinity }).then(arcade.screen), { intervals: [20] }).toBe(screen);
}

/** Plays the boss game with real keys for a while, and then lets it end. It returns the last status. */
export async function playByKeys(arcade, page, url) {
  await arcade.open(`${url}?game=boss&seed=3&play`);
  await page.keyboard.down('z');
  for (const key of ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowRight', 'ArrowLeft']) {
    await page.keyboard.down(key);
    await arcade.frames(4, { hz: 8 });
    await page.keyboard.up(key);
    await arcade.frames(10, { hz: 8 });
  }
  await page.keyboard.up('z');
  await arcade.playOut();
  const status = await arcade.status();
  expect(status.score).toBeGreaterThan(0);
  return status;
}

/** Plays the replay that is in the viewer to its end at the top speed. */
export async function watchToEnd(arcade) {
  await reach(arcade, 'watching');
  for (let press = 0; press < 4; press++) await arcade.button('Faster').click();
  while (await arcade.button('Pause').isVisible()) await arcade.frames(10, { hz: 8 });
  const { tick, score, hash } = await arcade.status();
  return { tick, score, hash };
}

export async function downloaded(page, button, path) {
  const download = page.waitForEvent('download');
  await button.click();
  await (await download).saveAs(path);
  return path;
}

export async function chooseFile(page, button, file) {
  const chooser = page.waitForEvent('filechooser');
  await button.click();
  await (await chooser).setFiles(file);
}

export async function keysOf(page, kind) {
  return (await storedKeys(page)).filter((key) => key.startsWith(`${kind}:`));
}

export function verified(file) {
  return JSON.parse(
    execFileSync(process.execPath, ['dist/apps/cli/main.js', 'verify', '--json', file], { encoding: 'utf8' }),
  );
}
