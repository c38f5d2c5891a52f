import { lstatSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, delimiter, dirname, join, resolve } from 'node:path';
import { Refusal } from '../errors.ts';
import { type Files, filesIn, originOf } from './origin.ts';

/** What the template calls its game. */
const SAMPLE = { id: 'my-game', title: 'My Game' };
const LONGEST_NAME = 40;
const TOOLS = ['typescript', 'vite', 'vite-plugin-singlefile', 'vitest'];
const SCRIPTS = { dev: 'vite', test: 'vitest run --dir test', check: 'tsc', build: 'tsc && vite build' };

/** Names made of a folder's letters and digits alone, so that they are safe in code and in markup. */
function namesFor(folder: string): typeof SAMPLE {
  const name = [...basename(folder).normalize()].slice(0, LONGEST_NAME).join('').replaceAll("'", '’');
  const words = name.match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}’]*/gu) ?? [];
  const unaccented = name.normalize('NFKD').replace(/[\p{M}’]/gu, '');
  const idWords = unaccented.toLowerCase().match(/[a-z\d]+/g) ?? [];
  return {
    id: idWords.join('-').slice(0, LONGEST_NAME) || SAMPLE.id,
    title: words.map((word) => word.replace(/^./u, (first) => first.toUpperCase())).join(' ') || SAMPLE.title,
  };
}

function projectFiles({ id, title }: typeof SAMPLE, root: string): Files {
  const { version, engines, devDependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const origin = originOf(root, version);
  const manifest = {
    private: true,
    type: 'module',
    engines,
    scripts: SCRIPTS,
    dependencies: { tamaya: origin.spec },
    devDependencies: Object.fromEntries(TOOLS.map((tool) => [tool, devDependencies[tool]])),
  };
  const files: Files = new Map(origin.files).set('package.json', `${JSON.stringify(manifest, null, 2)}\n`);
  for (const [path, bytes] of filesIn(join(root, 'template'))) {
    const text = String(bytes).replaceAll(SAMPLE.id, id).replaceAll(SAMPLE.title, title);
    // npm leaves a file named .gitignore out of a package.
    files.set(path.replace(/^_/, '.'), text);
  }
  return files;
}

/** The files, links and folders that are in the way of a project's files. */
function obstacles(folder: string, files: Files): string[] {
  const found = new Set<string>();
  for (const path of files.keys()) {
    const parts = path.split('/');
    for (let depth = 1; depth <= parts.length; depth++) {
      const part = parts.slice(0, depth).join('/');
      const stats = lstatSync(join(folder, part), { throwIfNoEntry: false });
      if (stats?.isDirectory() && depth < parts.length) continue;
      if (stats) found.add(part);
      break;
    }
  }
  return [...found].sort();
}

/** Writes a game's project from the package at `root`, or refuses before it has written anything. Returns the game's title. */
export function createProject(name: string, root: string): string {
  const folder = resolve(name);
  const unusable = ['#', '?', '*', delimiter].find((mark) => folder.includes(mark));
  if (unusable)
    throw new Refusal(`${folder}: Vite or npm cannot work in a path that has "${unusable}" in it; choose another`);
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory() === false)
    throw new Refusal(`${name}: this is a file; name a folder`);
  const names = namesFor(folder);
  const files = projectFiles(names, root);
  const taken = obstacles(folder, files);
  if (taken.length > 0) {
    const list = taken.slice(0, 3).join(', ') + (taken.length > 3 ? ` and ${taken.length - 3} more` : '');
    throw new Refusal(`${name}: it already has ${list}, so nothing was written; choose another folder`);
  }
  for (const [path, content] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content, { flag: 'wx' });
  }
  return names.title;
}
