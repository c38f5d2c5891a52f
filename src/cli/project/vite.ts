// `tamaya/vite`: the development server's side of hot reload and of the notes about faults.
import { SourceMap, type SourceMapPayload, type SourceMapping } from 'node:module';
import { basename, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Plugin, ViteDevServer } from 'vite';
import { NEEDS_A_PAGE } from '../errors.ts';

const AIDS = '/@tamaya/dev';
/** They are bundled together, so that the page has one copy of the engine and reloads quickly. */
const ENTRIES = ['', '/bots', '/browser', '/bulletml', '/dev', '/replay', '/roads'].map((path) => `tamaya${path}`);
/** This file runs from dist/src/cli/project. */
const PACKAGE = fileURLToPath(new URL('../../../..', import.meta.url));

/** The first place in a browser's stack trace that is the author's own code, as `file:line:column: `. */
async function authorsPlace({ environments, config }: ViteDevServer, stack: string): Promise<string> {
  for (const [, path, line, column] of stack.matchAll(/https?:\/\/[^/]+(\/[^\s?]*)\S*?:(\d+):(\d+)/g)) {
    if (path.includes('/node_modules/')) continue;
    const module = await environments.client.moduleGraph.getModuleByUrl(decodeURI(path));
    const map = module?.transformResult?.map;
    if (!module?.file) continue;
    const found = map?.mappings ? new SourceMap(map as SourceMapPayload).findEntry(+line - 1, +column - 1) : {};
    const { originalLine = +line - 1, originalColumn = +column - 1 } = found as Partial<SourceMapping>;
    const position = [originalLine + 1, originalColumn + 1];
    return `${[relative(config.root, module.file), ...position].join(':')}: `;
  }
  return '';
}

/**
 * A Vite plugin for a game's project. Under the development server, a saved file reloads the page at the same tick,
 * and rules that break determinism are stopped. It adds nothing to a build.
 */
export function tamaya(): Plugin {
  const isCheckout = !PACKAGE.split(sep).includes('node_modules');
  return {
    name: 'tamaya',
    apply: 'serve',
    enforce: 'pre',
    config: () => ({
      optimizeDeps: {
        // Left alone, Vite would also search the pages of a copy in vendor/.
        entries: '*.html',
        include: ENTRIES,
        // A checkout may have been built again since it was last bundled.
        force: isCheckout,
      },
    }),
    resolveId(id) {
      if (id === 'tamaya/browser' && this.environment.config.consumer === 'server') this.error(NEEDS_A_PAGE);
      return id === AIDS ? id : undefined;
    },
    load(id) {
      // Vite's own advice, to make it an asset, would give its address in place of its text.
      if (id.endsWith('.xml') && !this.environment.config.assetsInclude(id))
        this.error(`to get the text of ${basename(id)}, add ?raw to its name in the import`);
      return id === AIDS ? "import { develop } from 'tamaya/dev'; develop(import.meta.hot);" : undefined;
    },
    transformIndexHtml: {
      order: 'pre',
      handler: () => [{ tag: 'script', attrs: { type: 'module', src: AIDS }, injectTo: 'head-prepend' }],
    },
    configureServer(server) {
      // The style sheets and fonts of a checkout lie outside the project.
      if (isCheckout) server.config.server.fs.allow.push(`${PACKAGE}dist`, `${PACKAGE}node_modules/@fontsource`);
      server.ws.on('tamaya:fault', async ({ before, stack, after }, client) => {
        const text = before + (await authorsPlace(server, String(stack)).catch(() => '')) + after;
        server.config.logger.error(text, { timestamp: true });
        client.send('tamaya:fault', text);
      });
    },
  };
}
