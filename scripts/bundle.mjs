import { fileURLToPath } from 'node:url';
import { build } from 'vite';

const source = fileURLToPath(new URL('../src', import.meta.url));

/** Lets code outside the package import the engine's source by the package's name. */
export const alias = [
  { find: /^tamaya$/, replacement: `${source}/index.ts` },
  { find: /^tamaya\/(\w+)$/, replacement: `${source}/$1/index.ts` },
];

/** Bundles a module into one script and one style sheet for a page. Its exports become the global `bundle`. */
export async function bundleWithStyle(entry, { minify = false } = {}) {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    resolve: { alias },
    define: { 'process.env.NODE_ENV': '"production"' },
    build: { write: false, minify, lib: { entry: fileURLToPath(entry), formats: ['iife'], name: 'bundle' } },
  });
  return { script: output[0].code, style: String(output[1]?.source ?? '') };
}

/** The script alone. */
export async function bundle(entry, options) {
  return (await bundleWithStyle(entry, options)).script;
}
