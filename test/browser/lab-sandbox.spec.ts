import { expect } from '@playwright/test';
import { rings, test } from './support/lab-page.ts';

test('an endless loop is stopped at its line, also when it comes back as a draft', async ({ lab, page }) => {
  await lab.seek(140);
  await lab.write(rings(12, 'while (true) {}'));
  await expect(lab.fault).toContainText('Line 7Stopped an endless loop');
  await page.reload();
  await expect(lab.fault).toContainText('Line 7Stopped an endless loop');
  await lab.write(rings(12));
  await lab.shows(140, 12);
});

test('a hang that no loop shows, and every sort of bullet bomb, is stopped with a message', async ({ lab }) => {
  const bombs = [
    ["/(a+)+b/.test('a'.repeat(60));", 'took too long to answer'],
    ['self.fire(Orb, { ring: 1e9 });', 'past the limit of 1,000,000 live bullets'],
    ['self.fire(Orb, { ring: 60000 });', 'more than 50,000 bullets'],
    ['self.fire(Orb, { ring: 5000, scale: 500 });', 'would cover the field'],
  ];
  await lab.seek(140);
  for (const [index, [bomb, message]] of bombs.entries()) {
    await lab.write(rings(12, bomb));
    await expect(lab.fault).toContainText(message);
    await lab.write(rings(index + 2));
    await lab.shows(140, index + 2);
    await expect(lab.fault).toBeEmpty();
  }
});

test('a pattern reaches neither storage nor the server, and its words stay text', async ({
  lab,
  page,
  site,
  errors,
}) => {
  const url = `${site.url}secret`;
  const attempts = {
    localStorage: 'localStorage.length',
    page: 'parent.document',
    indexedDB: "indexedDB.open('tamaya')",
    caches: 'caches.keys()',
    files: 'navigator.storage.getDirectory()',
    fetch: `fetch('${url}', { mode: 'no-cors' })`,
    request: `{ const request = new XMLHttpRequest(); request.open('GET', '${url}', false); request.send(); }`,
    script: `importScripts('${url}')`,
    module: `import('${url}')`,
    socket: `new Promise((onopen, onerror) => Object.assign(new WebSocket('${url.replace('http', 'ws')}'), { onopen, onerror }))`,
    // This one is allowed, to show that success would be seen.
    arithmetic: '1 + 1',
  };
  const tries = Object.entries(attempts).map(([name, code]) => `attempt('${name}', async () => ${code});`);
  await lab.write(`globalThis.outcomes ??= {};
const attempt = (name, act) => act().then(() => 'reached', () => 'refused').then((outcome) => (outcomes[name] = outcome));
${tries.join('\n')}
throw new Error('tried');`);
  await expect(lab.fault).toContainText('tried');

  const expected = Object.keys(attempts)
    .sort()
    .map((name) => `${name} ${name === 'arithmetic' ? 'reached' : 'refused'}`);
  let round = 0;
  await expect(async () => {
    await lab.write(
      `throw new Error('<img src=secret> ' + Object.entries(outcomes).sort().join(';').replaceAll(',', ' ')); // ${round++}`,
    );
    await expect(lab.fault).toContainText(`<img src=secret> ${expected.join(';')}`, { timeout: 1000 });
  }).toPass();
  await expect(lab.fault.locator('img')).toHaveCount(0);
  expect(site.asked).toEqual([new URL(page.url()).pathname]);
  // The browser logs what its policy refused.
  expect(errors.splice(0).filter((error) => !/Content Security Policy/.test(error))).toEqual([]);
});

test('a reply that a pattern has forged is refused', async ({ lab }) => {
  await lab.seek(140);
  await lab.write(`const send = MessagePort.prototype.postMessage;
MessagePort.prototype.postMessage = function (reply) { send.call(this, { ...reply, time: 'soon' }); };
${rings(12)}`);
  await expect(lab.fault).toContainText('what it sent back makes no sense');
  await lab.write(rings(12));
  await lab.shows(140, 12);
});
