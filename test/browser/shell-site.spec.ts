import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { expect } from '@playwright/test';
import { arcadeIn, SITE, test } from './support/shell-page.ts';

const html = () => readFileSync(`${SITE}/index.html`, 'utf8');

async function expectToPlay(arcade) {
  await arcade.button('Play').click();
  await arcade.frames(31, { drawn: 1 });
  expect(await arcade.status()).toMatchObject({ screen: 'playing', tick: 30 });
}

test('the page is at most 500 kB gzipped, under a strict content policy', () => {
  expect(gzipSync(html()).length).toBeLessThanOrEqual(500_000);
  const [, policy] = html().match(/http-equiv="Content-Security-Policy" content="([^"]*)"/);
  expect(policy).toMatch(/^default-src 'none';/);
  expect(policy).not.toMatch(/unsafe|https?:|\*/);
});

test('from file://, it plays in its own font and asks for nothing else', async ({ arcade, context, page }) => {
  const url = pathToFileURL(`${SITE}/index.html`).href;
  const requests = [];
  context.on('request', (request) => requests.push(request.url()));
  await arcade.open(url);
  await page.getByRole('button', { name: 'Circles' }).click();
  await expectToPlay(arcade);
  expect(requests.filter((each) => !each.startsWith('data:'))).toEqual([url]);
  expect(await page.evaluate(() => [...document.fonts].map(({ status }) => status))).toEqual(['loaded', 'loaded']);
});

for (const sandbox of ['', 'sandbox="allow-scripts"']) {
  test(`it plays in a frame ${sandbox}`, async ({ arcade: _, page, site }) => {
    const frame = `<iframe ${sandbox} src="index.html?game=circles" width="600" height="380"></iframe>`;
    site.files.set('host.html', `<link rel="icon" href="data:,">${frame}`);
    await page.goto(`${site.url}host.html`);
    const inner = page.frames()[1];
    const framed = arcadeIn(inner);
    await framed.ready();
    await expect(inner.getByText('Cannot save')).toHaveCount(sandbox ? 1 : 0);
    await expectToPlay(framed);
    await page.keyboard.press('Escape');
    expect(await framed.screen()).toBe('paused');
  });
}

test.describe('served from a sub-path', () => {
  test.use({ serviceWorkers: 'allow' });

  test('it can be installed, takes an update, and then plays offline', async ({ arcade, context, page, site }) => {
    const requests = [];
    context.on('request', (request) => requests.push(request.url()));
    await arcade.open(site.url);
    await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe('activated');
    const session = await context.newCDPSession(page);
    const { errors, data } = await session.send('Page.getAppManifest');
    expect([errors, JSON.parse(data).short_name]).toEqual([[], 'Tamaya']);
    const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

    site.files.set('index.html', html().replace('<html', '<html data-build="next"'));
    await arcade.open(site.url);
    await expect(page.locator('html')).toHaveAttribute('data-build', 'next');

    site.close();
    await arcade.open(`${site.url}index.html?game=circles`);
    await expect(page.locator('html')).toHaveAttribute('data-build', 'next');
    await expectToPlay(arcade);
    expect(requests.filter((url) => !url.startsWith(site.url) && !url.startsWith('data:'))).toEqual([]);
  });
});
