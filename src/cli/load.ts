import { existsSync, statSync } from 'node:fs';
import nodeModule from 'node:module';
import { dirname, extname, join, relative } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Bots, TracedPattern } from '../bots/index.ts';
import type { Game } from '../index.ts';
import { authorsPlace, Refusal, UNREADABLE } from './errors.ts';
import { checkIsFile, readUpTo } from './files.ts';

type Module = Readonly<Record<string, unknown>>;

/** The games that have an id: for each, a function that loads its rules and its bots. */
export type Catalogue = Readonly<Record<string, () => Promise<readonly [rules: Module, bots: Module]>>>;

const MODULE_ENDINGS = ['.ts', '.mts', '.js', '.mjs'];

function isModule(file: string): boolean {
  return MODULE_ENDINGS.includes(extname(file));
}

function isGame(value: unknown): value is Game {
  return (value as Game | undefined)?.type === 'game';
}

let hooked: Promise<void> | undefined;

async function hookImports(): Promise<void> {
  const hooks = new URL('module-hooks.js', import.meta.url).href;
  // Node 20 can run hooks only on a thread of their own, which newer versions are giving up.
  const { register, registerHooks } = nodeModule as typeof nodeModule & { registerHooks?(hooks: unknown): void };
  if (registerHooks) registerHooks(await import(hooks));
  else register(hooks);
  process.setSourceMapsEnabled(true);
}

/** Loads an author's module, TypeScript included. Its `tamaya` is this one, so it needs no project around it. */
async function loadModule(file: string): Promise<Module> {
  await (hooked ??= hookImports());
  const { href } = pathToFileURL(file);
  try {
    return await import(href);
  } catch (error) {
    // A module that cannot be read or linked has not run, so there is no stack worth showing.
    const { message, code = '' } = Object(error) as NodeJS.ErrnoException;
    if (code === UNREADABLE) throw new Refusal(message);
    const isMissing = /^ERR_(MODULE|PACKAGE|UNKNOWN_FILE)|^EACCES/.test(code);
    if (isMissing) throw new Refusal(`${file}: ${message.split('\n')[0]}`);
    const isUnlinked = error instanceof SyntaxError && !authorsPlace(error);
    throw isUnlinked ? new Refusal(`${(await placeOfBadImport(href)) ?? file}: ${message.split('\n')[0]}`) : error;
  }
}

/** Node says where an import failed only while source maps are off, so it is asked once more. */
async function placeOfBadImport(href: string): Promise<string | undefined> {
  process.setSourceMapsEnabled(false);
  const { stack = '' } = await import(`${href}?again`).catch((error) => error);
  process.setSourceMapsEnabled(true);
  const [, url, line] = /^(file:.*):(\d+)\n/.exec(stack) ?? [];
  return url && `${relative('', fileURLToPath(url))}:${line}`;
}

/** Loads a module of rules or a pattern, under the guard against what differs between runs or browsers. */
async function loadGuarded(file: string): Promise<Module> {
  const { guardDeterminism } = await import('../bots/determinism.ts');
  // Before the module loads, in case it keeps a function of Math in a variable.
  guardDeterminism();
  const module = await loadModule(file);
  if (isGame(module.default)) guardDeterminism(module.default);
  return module;
}

/** An author's bots are exported as `bots` by the rules, or by a module named `bots` beside them. */
async function loadAuthorsGame(file: string, ids: string[], withBots: boolean): Promise<readonly [Module, Module]> {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) {
    throw new Refusal(`${file}: no such game or file; the games are ${ids.join(', ')}`);
  }
  if (!isModule(file)) throw new Refusal(`${file}: a game's rules must be a module (${MODULE_ENDINGS.join(', ')})`);
  const rules = await loadGuarded(file);
  const beside = MODULE_ENDINGS.map((ending) => join(dirname(file), `bots${ending}`)).find(existsSync);
  return [rules, rules.bots || !beside || !withBots ? rules : await loadModule(beside)];
}

/** Finds a game by its id, or by the path of its rules. Bots that are not asked for cannot stand in its way. */
export async function loadGame(
  name: string,
  catalogue: Catalogue,
  { withBots = false } = {},
): Promise<{ game: Game; bots: Bots }> {
  const [rules, players] = await (Object.hasOwn(catalogue, name)
    ? catalogue[name]()
    : loadAuthorsGame(name, Object.keys(catalogue), withBots));
  const game = rules.default;
  if (!isGame(game))
    throw new Refusal(`${name}: its default export must be a game, as in "export default game({ ... })"`);
  return { game, bots: (players.bots ?? {}) as Bots };
}

/** Reads a BulletML file, or a module whose default export is a pattern. */
export async function loadPattern(file: string): Promise<TracedPattern> {
  checkIsFile(file);
  if (isModule(file)) {
    const pattern = (await loadGuarded(file)).default;
    if (typeof pattern === 'function') return pattern as TracedPattern;
    throw new Refusal(`${file}: its default export must be a pattern, as in "export default function* (self) { ... }"`);
  }
  const { BULLETML_LIMITS, bulletml } = await import('../bulletml/index.ts');
  return bulletml(await readUpTo(file, BULLETML_LIMITS.bytes), file);
}

/** The game in which `tamaya dodge` flew a pattern. */
export async function loadPatternGame(file: string, rank: number): Promise<Game> {
  if (!(rank >= 0 && rank <= 1)) throw new Refusal("the replay's rank is not from 0 to 1");
  const { patternGame } = await import('../bots/index.ts');
  return patternGame(await loadPattern(file), { rank });
}
