import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { BIN, commandLine } from '../support/command-line.ts';

const tamaya = commandLine();

async function served() {
  const server = spawn(process.execPath, [BIN, 'play', '--port', '0'], { cwd: tamaya.folder });
  onTestFinished(() => server.kill());
  const [line] = await once(server.stdout, 'data');
  return new URL(/http:\S+/.exec(String(line))[0]);
}

test('tamaya play serves the arcade and the lab on loopback, and nothing beside them', async () => {
  const address = await served();
  expect(address.hostname).toBe('127.0.0.1');
  expect(await (await fetch(`${address}?game=boss`)).text()).toBe(readFileSync('site/index.html', 'utf8'));
  expect(await (await fetch(`${address}lab.html`)).text()).toBe(readFileSync('site/lab.html', 'utf8'));
  for (const path of ['package.json', '..%2fpackage.json', '%']) expect((await fetch(address + path)).status).toBe(404);
});

test('a port that is taken is refused by number', async () => {
  const { port } = await served();
  expect(tamaya(`play --port ${port}`)).toMatchObject({
    status: 1,
    stderr: `tamaya: port ${port} is in use; choose another with --port\n`,
  });
});
