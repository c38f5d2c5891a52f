// Works out where this Tamaya came from, so that a new project can depend on the very same one.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';

/** A project's files by their paths, with `/` between folders. */
export type Files = Map<string, string | Uint8Array>;

/** What goes in a project's `dependencies`, and the files that it refers to. */
export interface Origin {
  spec: string;
  files?: Files;
}

/** A folder's files, leaving out the packages that are installed in it. */
export function filesIn(folder: string, prefix = ''): Files {
  const files: Files = new Map();
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const [path, name] = [join(folder, entry.name), prefix + entry.name];
    if (entry.isFile()) files.set(name, readFileSync(path));
    else if (entry.name !== 'node_modules') for (const file of filesIn(path, `${name}/`)) files.set(...file);
  }
  return files;
}

/** What npm noted when it installed the package. It notes nothing of a global one, and other managers nothing at all. */
function lockEntry(root: string): { resolved?: string; integrity?: string } | undefined {
  const lock = join(dirname(root), '.package-lock.json');
  return existsSync(lock)
    ? JSON.parse(readFileSync(lock, 'utf8')).packages?.[`node_modules/${basename(root)}`]
    : undefined;
}

/** The tarball goes into the project, because it may lie in a folder for downloads. It must not have changed since. */
function fromTarball(path: string, integrity: string | undefined, version: string): Origin | undefined {
  if (!/\.(tgz|tar|gz)$/.test(path) || !existsSync(path)) return undefined;
  const bytes = readFileSync(path);
  if (integrity !== `sha512-${createHash('sha512').update(bytes).digest('base64')}`) return undefined;
  const copy = `vendor/tamaya-${version}.tgz`;
  return { spec: `file:${copy}`, files: new Map([[copy, bytes]]) };
}

/** The installed files themselves. They are built already, so npm must find no scripts to run. */
function fromCopy(root: string): Origin {
  const files = filesIn(root, 'vendor/tamaya/');
  const { scripts: _, devDependencies: __, ...manifest } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  return {
    spec: 'file:vendor/tamaya',
    files: files.set('vendor/tamaya/package.json', JSON.stringify(manifest, null, 2)),
  };
}

export function originOf(root: string, version: string): Origin {
  if (existsSync(join(root, 'src'))) return { spec: `file:${root.replaceAll(sep, '/')}` };
  const entry = lockEntry(root);
  if (!entry) return fromCopy(root);
  const { resolved, integrity } = entry;
  if (resolved === undefined || resolved.endsWith(`/-/tamaya-${version}.tgz`)) return { spec: version };
  if (!resolved.startsWith('file:')) return { spec: resolved };
  return fromTarball(resolve(root, '../..', resolved.slice('file:'.length)), integrity, version) ?? fromCopy(root);
}
