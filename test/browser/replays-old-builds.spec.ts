import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { AxeBuilder } from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { build } from 'vite';
import { readReplay, replayText } from '../../src/replay/index.ts';
import { chooseFile, downloaded, keysOf, playByKeys, reach, watchToEnd } from './support/replay-page.ts';
import { arcadeIn, storedKeys, test } from './support/shell-page.ts';

const SAMPLE = readFileSync('test/shell/fixtures/replay-page.txt', 'utf8');
const asFile = (name, text) => ({ name, mimeType: 'text/html', buffer: Buffer.from(text) });

/** The arcade's page, built again with one life fewer in the boss game. */
async function rebalanced(outDir) {
  const transform = (code, id) => (id.endsWith('boss/parts.ts') ? code.replace(/lives: \d/, 'lives: 4') : null);
  await build({ logLevel: 'error', plugins: [{ name: 'rebalance', transform }], build: { outDir } });
  return readFileSync(`${outDir}/index.html`);
}

async function sandboxIn(page, arcade) {
  await reach(arcade, 'old-build');
  const inner = () => page.mainFrame().childFrames()[0]?.childFrames()[0];
  await expect.poll(() => inner()?.url()).toBe('about:srcdoc');
  return inner();
}

/** The sample page, with another program and that program's true id. */
function pageWith(script) {
  const id = `build-${createHash('sha256')
    .update(JSON.stringify([script, '.tamaya{}']))
    .digest('hex')
    .slice(0, 32)}`;
  const replay = replayText({ ...readReplay(SAMPLE), version: id });
  return SAMPLE.replace(/replay=[\w-]+/, replay).replace("document.body.append('An old build');", () => script);
}

test('after a rule has changed, a stored replay plays to its score in the build that recorded it', async ({
  arcade,
  page,
  site,
}, info) => {
  const { tick, score, hash } = await playByKeys(arcade, page, site.url);
  await arcade.button('Watch').click();
  await reach(arcade, 'watching');
  await arcade.button('Share').click();
  const link = await page.getByLabel('Link to this replay').inputValue();

  site.files.set('index.html', await rebalanced(info.outputPath('site')));
  await arcade.open(site.url);
  await arcade.button('Replays').click();
  await arcade.button('Watch').click();
  const old = arcadeIn(await sandboxIn(page, arcade));
  await expect(page.getByRole('heading')).toContainText('The rules have changed');
  await old.ready();
  expect(await watchToEnd(old)).toEqual({ tick, score, hash });
  expect((await new AxeBuilder({ page }).setLegacyMode().options({ iframes: false }).analyze()).violations).toEqual([]);
  await page.keyboard.press('Escape');
  await reach(arcade, 'replays');

  await arcade.button('Delete').click();
  await arcade.button('Delete').click();
  await expect.poll(() => keysOf(page, 'build')).toEqual([]);
  await page.goto('about:blank');
  await arcade.open(link);
  await reach(arcade, 'front');
  await expect(page.getByRole('status')).toContainText(`version ${readReplay(link).version.slice(0, 14)}`);
  await expect(page.getByRole('status')).toContainText(`${score.toLocaleString('en')} points`);
  await page.goBack();
  await reach(arcade, 'front');
  await expect(page).toHaveURL(link);
});

for (const hasPolicy of [true, false]) {
  test(`an imported build has no storage, reaches no server and goes nowhere, in a page ${hasPolicy ? 'with' : 'without'} a policy`, async ({
    arcade,
    errors,
    page,
    site,
  }) => {
    const target = `${site.url}reached`;
    const script = `
      const tries = {
        localStorage: () => localStorage.length,
        indexedDB: () => indexedDB.open('tamaya'),
        cookie: () => document.cookie,
        page: () => top.document.title,
        fetch: () => fetch('${target}', { mode: 'no-cors' }),
        script: () => import('${target}'),
        image: () => Object.assign(new Image(), { src: '${target}' }).decode(),
        peer: () => RTCPeerConnection.name,
        window: () => open('${target}').closed,
        top: () => { top.location = '${target}'; },
        parent: () => { parent.location = '${target}'; },
      };
      const allowed = [];
      for (const [name, attempt] of Object.entries(tries)) await Promise.resolve().then(attempt).then(() => allowed.push(name), () => {});
      document.body.append('Allowed: [' + allowed + ']');
      document.body.onclick = () => { location = '${target}'; };`;
    const html = await (await page.request.get(site.url)).text();
    if (!hasPolicy) site.files.set('index.html', html.replace(/<meta http-equiv[^>]*>/, ''));
    await arcade.open(site.url);
    await arcade.button('Replays').click();
    await chooseFile(page, arcade.button('Import a file'), asFile('gift.html', pageWith(script)));
    await arcade.button('Watch').click();
    const frame = await sandboxIn(page, arcade);
    await expect(frame.locator('body')).toHaveText('Allowed: []');
    await frame.locator('body').click();
    await expect.poll(() => errors.join()).toMatch(/Fram(e|ing) '/i);
    expect(site.asked.filter((path) => path.includes('reached'))).toEqual([]);
    expect(page.url()).toBe(site.url);
    // The browser reports each refusal.
    errors.length = 0;
  });
}

test('a page whose program is not the build that it names is refused, and a foreign one is shared with a warning', async ({
  arcade,
  page,
  site,
}, info) => {
  await arcade.open(site.url);
  await arcade.button('Replays').click();
  await chooseFile(page, arcade.button('Import a file'), asFile('<b>.html', SAMPLE.replace('An old', 'Another')));
  await expect(page.getByRole('status')).toContainText(
    '“<b>.html” was not imported: the program in the page has been altered',
  );
  expect(await storedKeys(page)).toEqual([]);

  await chooseFile(page, arcade.button('Import a file'), asFile('sample.html', SAMPLE));
  await arcade.button('Share').click();
  await expect(page.getByText('came from an imported file')).toBeVisible();
  const again = await downloaded(page, arcade.button('Save it anyway'), info.outputPath('again.html'));
  expect(readFileSync(again, 'utf8')).toBe(SAMPLE.replaceAll('\r', ''));
});

test('a page whose script is a file of its own still records, and says what it cannot do', async ({
  arcade,
  page,
  site,
}) => {
  const html = await (await page.request.get(site.url)).text();
  const [element, script] = html.match(/<script[^>]*>(.*?)<\/script>/s);
  site.files.set('main.js', script);
  site.files.set(
    'index.html',
    html.replace(element, '<script type="module" src="main.js"></script>').replace(/<meta http-equiv[^>]*>/, ''),
  );
  const { tick, score, hash } = await playByKeys(arcade, page, site.url);
  await arcade.button('Watch').click();
  expect(await watchToEnd(arcade)).toEqual({ tick, score, hash });
  await arcade.button('Share').click();
  await expect(page.getByText('cannot keep a copy of itself')).toBeVisible();
  expect(await keysOf(page, 'build')).toEqual([]);
});
