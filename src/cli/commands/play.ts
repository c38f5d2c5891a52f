import { once } from 'node:events';
import { existsSync } from 'node:fs';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import { Refusal } from '../errors.ts';
import { wholeNumber } from '../options.ts';

const LOOPBACK = '127.0.0.1';
/** Browsers keep records by address, so the port is the same every time that it can be. */
const USUAL_PORT = 8088;
const SPARE_PORTS = 20;

async function listen(server: Server, port: number, spares: number): Promise<void> {
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE' && spares > 0) return listen(server, port + 1, spares - 1);
    throw new Refusal(code === 'EADDRINUSE' ? `port ${port} is in use; choose another with --port` : message);
  }
}

async function serve(site: URL, port: number | undefined): Promise<void> {
  if (!existsSync(new URL('index.html', site))) throw new Refusal('the arcade has not been built; run "npm run build"');
  const [{ createServer }, { default: sirv }] = await Promise.all([import('node:http'), import('sirv')]);
  const server = createServer(sirv(fileURLToPath(site), { dev: true, etag: true }));
  await listen(server, port ?? USUAL_PORT, port === undefined ? SPARE_PORTS : 0);
  const address = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
  console.log(`The Tamaya arcade is at ${address}\nThe pattern lab is at ${address}lab.html`);
}

export function addPlay(program: Command, site: URL): void {
  program
    .command('play')
    .description('serve the arcade and the pattern lab on this machine, and print their addresses')
    .option(
      '--port <n>',
      `the port; 0 takes any free one (default: ${USUAL_PORT} or the next that is free)`,
      wholeNumber(0, 65_535),
    )
    .action(({ port }: { port?: number }) => serve(site, port));
}
