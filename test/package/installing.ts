// Installs Tamaya as a stranger would, in folders that know nothing of this checkout.
import { spawn, spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { basename, delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';

/** Without what `npm test` adds, which would lend a project this checkout's tools. */
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_(package|config_local)/.test(name))),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.includes('node_modules'))
    .join(delimiter),
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
  // A build by Vite in an earlier test sets this to production, and npm would then leave out a project's tools.
  NODE_ENV: undefined,
  FORCE_COLOR: undefined,
  NO_COLOR: '1',
};

export function attempt(cwd, command) {
  const { status, stdout, stderr } = spawnSync(command, { cwd, env, shell: true, encoding: 'utf8' });
  return { status, stdout, output: stdout + stderr };
}

export function run(cwd, command) {
  const { status, stdout, output } = attempt(cwd, command);
  if (status !== 0) throw new Error(`"${command}" ended with status ${status}:\n${output}`);
  return stdout;
}

/** Starts one of a folder's programs, and waits for the address that it prints. */
export function serving(cwd, program, ...args) {
  const server = spawn(process.execPath, [join(cwd, 'node_modules/.bin', program), ...args], { cwd, env });
  let output = '';
  return new Promise((resolve, reject) => {
    server.on('exit', () => reject(new Error(`${program} has stopped:\n${output}`)));
    for (const stream of [server.stdout, server.stderr]) {
      stream.on('data', (text) => {
        output += text;
        const [url] = /http:\/\/\S+\//.exec(output) ?? [];
        if (url) resolve({ url, output: () => output, stop: () => server.kill() });
      });
    }
  });
}

/** Each puts Tamaya in a folder, in a form that can be installed, and returns what to give to `npm install`. */
export const SOURCES = {
  'a tarball'(folder) {
    run('.', `npm pack --ignore-scripts --pack-destination "${folder}"`);
    return join(folder, readdirSync(folder)[0]);
  },
  'a git URL'(folder) {
    const repository = join(folder, 'repository');
    const unversioned = ['.git', 'node_modules', 'dist', 'site', 'test-results'];
    cpSync('.', repository, { recursive: true, filter: (path) => !unversioned.includes(basename(path)) });
    const author = '-c user.name=Test -c user.email=test@example.com -c commit.gpgsign=false';
    run(repository, `git init -q && git add -A && git ${author} commit -q --no-verify -m Tamaya`);
    return `git+${pathToFileURL(repository)}`;
  },
};

export function installIn(folder, spec) {
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true }');
  run(folder, `npm install "${spec}"`);
}
