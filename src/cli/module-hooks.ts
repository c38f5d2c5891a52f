// Teaches Node to import an author's modules as Vite would: TypeScript, JSON, `?raw`, and paths without an ending.
// Nothing here waits, so that Node can run these hooks on either thread.
import { readFileSync, statSync } from 'node:fs';
import type { LoadHook, ResolveHook } from 'node:module';
import { extname, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { transform } from 'sucrase';
import { NEEDS_A_PAGE, UNREADABLE } from './errors.ts';

/** The build puts this file and the engine's entries in one folder with the command line, which shares their code. */
const OWN_FOLDER = new URL('.', import.meta.url).href;
const ENGINE_ENTRY = /^tamaya(?:\/(bots|bulletml|replay|roads))?$/;
const NOT_CODE_ADVICE = 'add ?raw to import its text, and keep images and sounds out of rules and bots';

const isAuthors = (url = ''): boolean =>
  url.startsWith('file:') && !url.startsWith(OWN_FOLDER) && !url.includes('/node_modules/');
const shown = (url: string): string => relative('', fileURLToPath(url));
const unreadable = (message: string): Error => Object.assign(new Error(message), { code: UNREADABLE });

function findFile(specifier: string, parent: string): URL | undefined {
  const { pathname, search } = new URL(specifier, parent);
  const endings = ['', '.ts', '.mts', '.js', '.mjs', '/index.ts', '/index.js'];
  return [...endings.map((ending) => pathname + ending), pathname.replace(/js$/, 'ts')]
    .map((path) => new URL(path + search, parent))
    .find((url) => statSync(url, { throwIfNoEntry: false })?.isFile());
}

export const resolve: ResolveHook = (specifier, context, next) => {
  const { parentURL = '' } = context;
  const entry = ENGINE_ENTRY.exec(specifier);
  if (entry) return { url: `${OWN_FOLDER}tamaya-${entry[1] ?? 'engine'}.js`, shortCircuit: true };
  if (specifier === 'tamaya/browser') throw unreadable(`${shown(parentURL)}: ${NEEDS_A_PAGE}`);
  if (!isAuthors(parentURL) || !specifier.startsWith('.')) return next(specifier, context);
  const file = findFile(specifier, parentURL);
  if (!file) throw unreadable(`${shown(parentURL)}: Cannot find module '${specifier}'`);
  const isCode = /\.([cm]?[jt]s|json)$/.test(file.pathname) || file.searchParams.has('raw');
  if (!isCode) throw unreadable(`${shown(parentURL)}: '${specifier}' is not code; ${NOT_CODE_ADVICE}`);
  return { url: file.href, shortCircuit: true };
};

function withoutTypes(url: string, text: string): string {
  try {
    const { code, sourceMap } = transform(text, {
      transforms: /\.m?ts$/.test(url) ? ['typescript'] : [],
      disableESTransforms: true,
      filePath: url,
      sourceMapOptions: { compiledFilename: url },
    });
    const map = Buffer.from(JSON.stringify(sourceMap)).toString('base64');
    return `${code}\n//# sourceMappingURL=data:application/json;base64,${map}`;
  } catch (error) {
    const [, cause, line, column] = /: (.*) \((\d+):(\d+)\)$/s.exec((error as Error).message.replace(url, '')) ?? [];
    if (cause === undefined) throw error;
    throw unreadable(`${shown(url)}:${line}:${column}: ${cause}`);
  }
}

function jsonModule(url: string, text: string): string {
  try {
    JSON.parse(text);
  } catch (error) {
    throw unreadable(`${shown(url)}: ${(error as Error).message.replace(/\s+/g, ' ')}`);
  }
  return `export default JSON.parse(${JSON.stringify(text)});`;
}

function sourceOf(url: string): string | undefined {
  const { pathname, searchParams } = new URL(url);
  const ending = extname(pathname);
  const read = (): string => readFileSync(new URL(url), 'utf8');
  if (searchParams.has('raw')) return `export default ${JSON.stringify(read())};`;
  if (!['.ts', '.mts', '.js', '.mjs', '.json'].includes(ending)) return undefined;
  const text = read().replace(/^\uFEFF/, '');
  if (text.includes('\0')) throw unreadable(`${shown(url)}:1:1: this is not UTF-8 text (save the file as UTF-8)`);
  if (ending === '.json') return jsonModule(url, text);
  const isCommonJs = ending === '.js' && !/\b(import|export)\b/.test(text);
  return isCommonJs ? undefined : withoutTypes(url, text);
}

export const load: LoadHook = (url, context, next) => {
  const source = isAuthors(url) ? sourceOf(url) : undefined;
  return source === undefined ? next(url, context) : { format: 'module', source, shortCircuit: true };
};
