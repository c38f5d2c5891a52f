// What Vite needs for the pattern lab, beyond its files.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { normalizePath } from 'vite';
import { referenceOf } from './api-reference.mjs';
import { bundle } from './bundle.mjs';

const here = (path) => new URL(`../${path}`, import.meta.url);

/** apps/lab/virtual.d.ts gives their types. */
const MODULES = new Map([
  ['\0virtual:lab-worker', () => bundle(here('apps/lab/worker/main.ts'), { minify: true })],
  ['\0virtual:lab-reference', () => referenceOf(here('src/index.ts'))],
]);

export const labModules = {
  name: 'lab-modules',
  resolveId: (id) => (MODULES.has(`\0${id}`) ? `\0${id}` : undefined),
  load: async (id) => (MODULES.has(id) ? `export default ${JSON.stringify(await MODULES.get(id)())}` : undefined),

  /** Both are made from files that Vite does not know of. */
  hotUpdate({ file, modules }) {
    if (!/\/(src|apps\/lab)\/.*\.ts$/.test(file)) return;
    return [...modules, ...[...MODULES.keys()].flatMap((id) => this.environment.moduleGraph.getModuleById(id) ?? [])];
  },

  /** The development server's root is the arcade. This puts the lab beside it, as in the built site. */
  configureServer(server) {
    const folder = normalizePath(fileURLToPath(here('apps/lab/')));
    server.watcher.add(folder);
    server.middlewares.use('/lab.html', async (_request, response) => {
      const page = readFileSync(here('apps/lab/lab.html'), 'utf8').replace(
        '"./',
        `"/@fs/${folder.replace(/^\//, '')}/`,
      );
      response.setHeader('content-type', 'text/html');
      response.end(await server.transformIndexHtml('/lab.html', page));
    });
  },
};
