import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type Browser, chromium, type Page } from '@playwright/test';
import { bundleWithStyle } from '../scripts/bundle.mjs';
import { BROWSER_ARGS, findBrowser } from '../scripts/find-browser.mjs';
import type * as Stopwatch from './stopwatch.ts';
import type { Entrant } from './workloads.ts';

type Calls = typeof Stopwatch;
type Bundle = Promise<{ script: string; style: string }>;

/** A contender in a page, and so a process, of its own. */
export class Lane {
  constructor(readonly page: Page) {}

  call<Name extends keyof Calls>(
    name: Name,
    ...args: Parameters<Calls[Name]>
  ): Promise<Awaited<ReturnType<Calls[Name]>>> {
    return this.page.evaluate(`stopwatch.${name}(...${JSON.stringify(args)})`);
  }

  async setUp(entrant: Entrant, scene: string, size: number, seed: number): Promise<this> {
    await this.page.evaluate(`stopwatch.setUp(bundle.${entrant.export}, ${JSON.stringify(scene)}, ${size}, ${seed})`);
    return this;
  }

  close(): Promise<void> {
    return this.page.context().close();
  }
}

/** Chromium, and a loopback server whose page is isolated so that its clock is fine. */
export class Track {
  private readonly scripts = new Map<string, Bundle>();

  private constructor(
    readonly browser: Browser,
    private readonly server: Server,
  ) {}

  static async open(): Promise<Track> {
    const executablePath = findBrowser();
    if (!executablePath) throw new Error('the benchmark needs Chrome or Chromium, on PATH or named in CHROME_BIN');
    const headers = {
      'content-type': 'text/html; charset=utf-8',
      'cross-origin-opener-policy': 'same-origin',
      'cross-origin-embedder-policy': 'require-corp',
    };
    const server = createServer((_, response) => response.writeHead(200, headers).end('<!doctype html><body>'));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const args = [...BROWSER_ARGS, '--enable-precise-memory-info', '--js-flags=--expose-gc'];
    return new Track(await chromium.launch({ executablePath, args }), server);
  }

  /** A fresh page with a module's exports as the global `bundle`. */
  async lane(module: string): Promise<Lane> {
    const page = await (await this.browser.newContext({ viewport: { width: 100, height: 100 } })).newPage();
    await page.goto(`http://127.0.0.1:${(this.server.address() as AddressInfo).port}/`);
    await page.addScriptTag({ content: `${(await this.bundle('stopwatch.ts')).script};var stopwatch = bundle;` });
    const { script, style } = await this.bundle(module);
    if (style) await page.addStyleTag({ content: style });
    await page.addScriptTag({ content: script });
    return new Lane(page);
  }

  async close(): Promise<void> {
    await this.browser.close();
    this.server.close();
  }

  private bundle(module: string): Bundle {
    const script = this.scripts.get(module) ?? bundleWithStyle(new URL(module, import.meta.url));
    this.scripts.set(module, script);
    return script;
  }
}
