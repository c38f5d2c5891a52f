// Serves the built arcade, and works its frames and its gamepad by hand.
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, resolve } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { bundle } from '../../../scripts/bundle.mjs';

export const SITE = resolve(process.env.TAMAYA_SITE ?? 'site');
export const PAD = { A: 0, B: 1, X: 2, Y: 3, START: 9, UP: 12, DOWN: 13, LEFT: 14, RIGHT: 15 };
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.json': 'application/json', '.svg': 'image/svg+xml' };
const FOLDER = '/some/folder/';

/** The site under a sub-path. `files` adds to it or overrules it, and `asked` lists the paths of requests. */
export async function serve() {
  const files = new Map();
  const asked = [];
  const server = createServer(async ({ url }, response) => {
    const { pathname } = new URL(url, 'http://127.0.0.1');
    asked.push(pathname);
    const name = pathname.slice(FOLDER.length) || 'index.html';
    const body = files.get(name) ?? (await readFile(join(SITE, name)).catch(() => undefined));
    if (body && pathname.startsWith(FOLDER))
      response.writeHead(200, { 'content-type': TYPES[extname(name)] }).end(body);
    else response.writeHead(404).end();
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  function close() {
    server.close();
    server.closeAllConnections();
  }
  return { url: `http://127.0.0.1:${server.address().port}${FOLDER}`, files, asked, close };
}

const bundles = new Map();

/** Adds a page that runs one of the support folder's modules, in the arcade's styles, and returns its address. */
export async function authorPage(site, module) {
  const html = await readFile(join(SITE, 'index.html'), 'utf8');
  const style = html.slice(html.lastIndexOf('<style'), html.lastIndexOf('</head>'));
  if (!bundles.has(module)) bundles.set(module, await bundle(new URL(module, import.meta.url)));
  site.files.set('author.js', bundles.get(module));
  site.files.set(
    'author.html',
    `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">${style}<body><script src="author.js"></script>`,
  );
  return `${site.url}author.html`;
}

/** Runs in the page before its own script. */
export function takeOverFrames() {
  const waiting = [];
  let now = 0;
  let isDrawing = true;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  // Drawing in software is slow, and only the last of many frames can be seen.
  for (const name of ['clear', 'drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced']) {
    const draw = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...args) {
      if (isDrawing) draw.apply(this, args);
    };
  }
  window.stepFrames = (count, ms, drawn) => {
    for (let left = count; left > 0; left--) {
      isDrawing = left <= drawn;
      now += ms;
      for (const callback of waiting.splice(0)) callback(now);
    }
  };
  window.pad = null;
  navigator.getGamepads = () => [window.pad];
}

/** A page or a frame with the arcade in it. */
export function arcadeIn(page) {
  const status = () => page.evaluate(() => window.tamaya.status());
  const frames = (count = 1, { hz = 60, drawn = 0 } = {}) =>
    page.evaluate((args) => window.stepFrames(...args), [count, 1000 / hz, drawn]);
  async function ready() {
    await page.waitForFunction(() => window.tamaya && window.tamaya.status().screen !== 'loading', null, {
      polling: 50,
    });
  }
  async function holdPad(buttons = [], axes = [0, 0, 0, 0]) {
    const pad = { index: 0, axes, buttons: Array.from({ length: 17 }, (_, i) => ({ pressed: buttons.includes(i) })) };
    await page.evaluate((state) => (window.pad = state), pad);
    await frames();
  }
  return {
    status,
    frames,
    ready,
    holdPad,
    screen: async () => (await status()).screen,
    button: (name) => page.getByRole('button', { name, exact: true }),
    fieldBox: () => page.locator('.field canvas').boundingBox(),
    async open(url) {
      await page.goto(url);
      await ready();
    },
    async tapPad(...buttons) {
      for (const button of buttons) {
        await holdPad([button]);
        await holdPad();
      }
    },
    /** Lets the run go on, as it is being played, until it ends and its results can be used. */
    async playOut() {
      while ((await status()).screen === 'playing') await frames(50, { hz: 8 });
      await frames(10, { hz: 8 });
    },
  };
}

/** Calls one method of the table in which the page stores things. */
export function inStorage(page, method, ...args) {
  return page.evaluate(
    async ([method, args]) => {
      const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await answer(indexedDB.open('tamaya'));
      return answer(
        database
          .transaction('saved', 'readwrite')
          .objectStore('saved')
          [method](...args),
      );
    },
    [method, args],
  );
}

export const storedKeys = (page) => inStorage(page, 'getAllKeys');

/** One real finger. */
export async function fingerOn(page) {
  const session = await page.context().newCDPSession(page);
  async function send(type, touchPoints) {
    const seen = await page.evaluateHandle(
      (name) => ({ event: new Promise((heard) => addEventListener(name, heard, { once: true })) }),
      { touchStart: 'pointerdown', touchMove: 'pointermove', touchEnd: 'pointerup' }[type],
    );
    await session.send('Input.dispatchTouchEvent', { type, touchPoints });
    await seen.evaluate(({ event }) => event.then(() => undefined));
  }
  return {
    down: (x, y) => send('touchStart', [{ x, y }]),
    move: (x, y) => send('touchMove', [{ x, y }]),
    up: () => send('touchEnd', []),
  };
}

export const test = base.extend({
  viewport: { width: 640, height: 420 },
  serviceWorkers: 'block',
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  site: async ({}, use) => {
    const site = await serve();
    await use(site);
    site.close();
  },
  /** What the page has logged as errors. A test that expects some takes them out. */
  errors: async ({ context }, use) => {
    const errors = [];
    context.on('weberror', (error) => errors.push(String(error.error())));
    context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await use(errors);
    expect(errors).toEqual([]);
  },
  arcade: async ({ context, page, errors: _errors }, use) => {
    await context.addInitScript(takeOverFrames);
    await use(arcadeIn(page));
  },
});
