// Takes the manual's pictures: the built arcade, with the skilled bot's moves sent as key events, and the lab.
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { bots } from '../dist/games/classics/boss/bots.js';
import boss from '../dist/games/classics/boss/rules.js';
import { pilot } from '../dist/src/bots/index.js';
import { start } from '../dist/src/index.js';
import { BROWSER_ARGS, findBrowser } from './find-browser.mjs';

const SEED = 2;
const MOMENT = { phase: 'triangle', age: 262 };

/** The keys held in each tick. Keys have no half measures, so a gentle move is made of short taps. */
function keysOfBot() {
  const run = start(boss, { seed: SEED });
  const nextInput = pilot(run, bots.skilled);
  const owed = { x: 0, y: 0 };
  const ticks = [];
  while (!run.world.outcome && (run.world.phase.name !== MOMENT.phase || run.world.phase.age < MOMENT.age)) {
    const { move: wanted = { x: 0, y: 0 } } = nextInput();
    const move = {};
    for (const axis of ['x', 'y']) {
      move[axis] = Math.sign(Math.round(owed[axis] + wanted[axis]));
      owed[axis] += wanted[axis] - move[axis];
    }
    run.step({ move, fire: true });
    ticks.push({
      KeyZ: true,
      ArrowLeft: move.x < 0,
      ArrowRight: move.x > 0,
      ArrowUp: move.y < 0,
      ArrowDown: move.y > 0,
    });
  }
  return ticks;
}

function stepFramesByHand() {
  let waiting = [];
  let now = 0;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.playThrough = (ticks) => {
    for (let tick = 0; tick < ticks.length; tick = window.tamaya.status().tick) {
      for (const [code, isDown] of Object.entries(ticks[tick])) {
        if (isDown !== (ticks.held?.[code] ?? false))
          document.body.dispatchEvent(new KeyboardEvent(isDown ? 'keydown' : 'keyup', { code, bubbles: true }));
      }
      ticks.held = ticks[tick];
      window.frame(1000 / 60);
    }
  };
  window.frame = (elapsed) => {
    now += elapsed;
    const due = waiting;
    waiting = [];
    for (const callback of due) callback(now);
  };
}

const browser = await chromium.launch({ executablePath: findBrowser(), args: BROWSER_ARGS });
// Drawing in software is slow, so the window stays small until the moment has come.
const page = await browser.newPage({ viewport: { width: 200, height: 200 } });
await page.addInitScript(stepFramesByHand);
await page.goto(`${pathToFileURL(process.argv[2] ?? 'site/index.html')}?game=boss&seed=${SEED}&lang=en&play`);
while ((await page.evaluate(() => window.tamaya?.status().screen)) !== 'playing') await page.waitForTimeout(100);
await page.evaluate((ticks) => window.playThrough(ticks), keysOfBot());
await page.setViewportSize({ width: 1280, height: 800 });
await page.waitForTimeout(1000);
await page.evaluate(() => window.frame(0));
await page.screenshot({ path: 'docs/boss.jpg', quality: 88, timeout: 300_000 });
await page.close();

// With reduced motion the lab stands still, at its first pattern's best moment.
const lab = await browser.newPage({ viewport: { width: 1440, height: 860 }, reducedMotion: 'reduce' });
await lab.goto(`${pathToFileURL('site/lab.html')}?lang=en`);
await lab.getByText(/^Peak [1-9]/).waitFor();
await lab.screenshot({ path: 'docs/lab.jpg', quality: 88 });
await browser.close();
