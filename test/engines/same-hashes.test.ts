// The determinism contract, on V8, SpiderMonkey and JavaScriptCore. An engine that is not installed is skipped,
// unless TAMAYA_ALL_ENGINES is set.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { chromium } from '@playwright/test';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { bundle } from '../../scripts/bundle.mjs';
import { BROWSER_ARGS, findBrowser, findOnPath } from '../../scripts/find-browser.mjs';

const script = await bundle(new URL('scenes.ts', import.meta.url));
const folder = mkdtempSync(join(tmpdir(), 'tamaya-engines-'));
afterAll(() => rmSync(folder, { recursive: true, force: true, maxRetries: 10 }));

/** JavaScriptCore's bare shell lacks these two, which every browser has and the libraries for bytes expect. */
const TEXT_CODECS = `globalThis.TextEncoder ??= class { encode = (text) => Uint8Array.from(unescape(encodeURIComponent(text)), (c) => c.charCodeAt(0)); };
globalThis.TextDecoder ??= class { decode = (bytes) => decodeURIComponent(escape(String.fromCharCode(...bytes))); };`;

function inShell(program, print) {
  writeFileSync(
    join(folder, 'scenes.js'),
    `${TEXT_CODECS}${script};bundle.results().then(${print}, (error) => ${print}(String(error)));`,
  );
  const { stdout, stderr } = spawnSync(program, [join(folder, 'scenes.js')], { encoding: 'utf8' });
  return stdout.trim() || stderr;
}

async function inChromium(executablePath) {
  const browser = await chromium.launch({ executablePath, args: BROWSER_ARGS });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.addScriptTag({ content: script });
  return page.evaluate('bundle.results()');
}

/** Firefox opens a page that posts its results back. With no name look-ups, it can reach nothing else. */
async function inFirefox(program) {
  const page =
    "<meta charset=utf-8><script src=scenes.js></script><script>Promise.resolve().then(() => bundle.results()).catch(String).then((body) => fetch('/', { method: 'POST', body }))</script>";
  const server = createServer(async (request, response) => {
    if (request.method === 'POST') server.emit('results', await text(request));
    response
      .setHeader('content-type', request.url === '/' ? 'text/html' : 'text/javascript')
      .end(request.url === '/' ? page : script);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const preferences = {
    'network.dns.disabled': true,
    'network.trr.mode': 5,
    'network.connectivity-service.enabled': false,
    'network.captive-portal-service.enabled': false,
  };
  writeFileSync(
    join(folder, 'user.js'),
    Object.entries(preferences)
      .map(([key, value]) => `user_pref("${key}", ${value});`)
      .join('\n'),
  );
  const firefox = spawn(
    program,
    ['--headless', '--no-remote', '--profile', folder, `http://127.0.0.1:${server.address().port}/`],
    { stdio: 'ignore', env: { ...process.env, HOME: folder } },
  );
  const exited = once(firefox, 'exit');
  onTestFinished(async () => {
    firefox.kill();
    await exited;
    server.close();
  });
  return Promise.race([
    once(server, 'results').then(([results]) => results),
    exited.then(() => 'Firefox ended before it answered'),
  ]);
}

const expected = inShell(process.execPath, 'console.log');

test('in Node, every game plays a whole run that verifies', () => {
  const { everything, ...games } = JSON.parse(expected);
  expect(everything).toMatch(/^[0-9a-f]{16}$/);
  const whole = Object.keys(games).filter((id) => games[id].ok && games[id].ended && games[id].hashes.length > 30);
  expect(whole).toEqual(['fuse', 'ember', 'enfilade', 'circles', 'boss', 'machine-gun', 'cannons']);
});

for (const [engine, program, run] of [
  ['Chromium', findBrowser(), inChromium],
  ['Firefox', findOnPath(['firefox', 'firefox-esr']), inFirefox],
  ['JavaScriptCore', findOnPath(['jsc']), (jsc) => inShell(jsc, 'print')],
]) {
  test.skipIf(!program && !process.env.TAMAYA_ALL_ENGINES)(`${engine} gives the hashes that Node gives`, async () => {
    expect(await run(program)).toBe(expected);
  });
}
