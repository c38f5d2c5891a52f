import { existsSync, statSync } from 'node:fs';
import { dirname, extname, join, relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Jiti } from 'jiti';
import type { Bots, TracedPattern } from '../bots/index.ts';
import type { Game } from '../index.ts';
import { Refusal } from './errors.ts';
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

/** Loads authors' modules, TypeScript included. Their `tamaya` is this one, so they need no project around them. */
export class ModuleLoader {
  private jiti: Jiti | undefined;

  async load(file: string): Promise<Module> {
    const entry = (path: string): string => fileURLToPath(new URL(`../${path}index.js`, import.meta.url));
    const { createJiti } = await import('jiti');
    this.jiti ??= createJiti(import.meta.url, {
      alias: {
        'tamaya/bots': entry('bots/'),
        'tamaya/bulletml': entry('bulletml/'),
        'tamaya/roads': entry('roads/'),
        'tamaya/replay': entry('replay/'),
        tamaya: entry(''),
      },
      // Its cache may land in the shared temporary folder, where others could change the code.
      fsCache: false,
      interopDefault: false,
      sourceMaps: true,
    });
    process.setSourceMapsEnabled(true);
    try {
      return await this.jiti.import<Module>(resolve(file));
    } catch (error) {
      throw loadingError(file, error) ?? error;
    }
  }
}

/** A module that cannot be read has not run, so there is no stack worth showing. */
function loadingError(file: string, error: unknown): Refusal | undefined {
  const { message = '', code } = error as NodeJS.ErrnoException;
  const syntax = /^ParseError: ([\s\S]*?)\s*\n\s*(.+):(\d+):(\d+)/.exec(message);
  if (syntax) {
    const [, cause, path, line, column] = syntax;
    const hint = cause.includes('\uFFFD') ? ' (save the file as UTF-8)' : '';
    return new Refusal(`${relative('', path)}:${line}:${Number(column) + 1}: ${cause.replace(/\s+/g, ' ')}${hint}`);
  }
  const isUnreadable = ['MODULE_NOT_FOUND', 'ERR_MODULE_NOT_FOUND', 'EACCES'].includes(code ?? '');
  return isUnreadable ? new Refusal(`${file}: ${message.split('\n')[0]}`) : undefined;
}

/** An author's bots are exported as `bots` by the rules, or by a module named `bots` beside them. */
async function loadAuthorsGame(file: string, ids: string[]): Promise<readonly [Module, Module]> {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) {
    throw new Refusal(`${file}: no such game or file; the games are ${ids.join(', ')}`);
  }
  if (!isModule(file)) throw new Refusal(`${file}: a game's rules must be a module (${MODULE_ENDINGS.join(', ')})`);
  const { guardDeterminism } = await import('../bots/determinism.ts');
  // Before the rules load, in case they keep a function of Math in a variable.
  guardDeterminism();
  const loader = new ModuleLoader();
  const rules = await loader.load(file);
  if (isGame(rules.default)) guardDeterminism(rules.default);
  const beside = MODULE_ENDINGS.map((ending) => join(dirname(file), `bots${ending}`)).find(existsSync);
  return [rules, rules.bots || !beside ? rules : await loader.load(beside)];
}

/** Finds a game by its id, or by the path of its rules. */
export async function loadGame(name: string, catalogue: Catalogue): Promise<{ game: Game; bots: Bots }> {
  const [rules, players] = await (Object.hasOwn(catalogue, name)
    ? catalogue[name]()
    : loadAuthorsGame(name, Object.keys(catalogue)));
  const game = rules.default;
  if (!isGame(game))
    throw new Refusal(`${name}: its default export must be a game, as in "export default game({ ... })"`);
  return { game, bots: (players.bots ?? {}) as Bots };
}

/** Reads a BulletML file, or a module whose default export is a pattern. */
export async function loadPattern(file: string, modules: ModuleLoader): Promise<TracedPattern> {
  checkIsFile(file);
  if (isModule(file)) {
    const pattern = (await modules.load(file)).default;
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
  return patternGame(await loadPattern(file, new ModuleLoader()), { rank });
}
