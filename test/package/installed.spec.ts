import { mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import { test } from '../browser/support/shell-page.ts';
import { developmentTests } from './development.ts';
import { attempt, installIn, run, SOURCES, serving } from './installing.ts';

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true }).filter((path) => statSync(join(folder, path)).isFile());
const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));

for (const [source, prepare] of Object.entries(SOURCES)) {
  test.describe(`installed from ${source}`, () => {
    // A git installation fetches the tools and builds. The limit is only there to end a hang.
    test.describe.configure({ mode: 'serial', timeout: 600_000 });
    const at = { scratch: '', host: '', project: '' };
    test.afterAll(() => rmSync(at.scratch, { recursive: true, force: true }));

    test('it holds the library, the pages, the template and the manual, and no more', () => {
      at.scratch = realpathSync(mkdtempSync(join(tmpdir(), 'tamaya-')));
      at.host = join(at.scratch, 'host');
      installIn(at.host, prepare(at.scratch));
      const files = filesIn(join(at.host, 'node_modules/tamaya')).filter((path) => !path.startsWith('node_modules'));
      const allowed =
        /^(LICENSE|README\.md|package\.json|(docs|site|template|dist\/apps\/cli)\/.*|dist\/src\/.*\.(js|d\.ts|css))$/;
      expect(files.filter((path) => !allowed.test(path))).toEqual([]);
      const entries = Object.values(exports).map((path) => path.slice('./'.length));
      const types = entries.map((path) => path.replace(/\.js$/, '.d.ts'));
      expect(files).toEqual(
        expect.arrayContaining([...entries, ...types, 'LICENSE', 'site/lab.html', 'docs/projects.md']),
      );
    });

    test('tamaya play serves the arcade, and tamaya run plays', async ({ arcade }) => {
      const server = await serving(at.host, 'tamaya', 'play', '--port', '0');
      await arcade.open(`${server.url}?game=boss&seed=3&play`).finally(server.stop);
      await arcade.frames(121);
      const { hash, ticks } = JSON.parse(run(at.host, 'npx --no tamaya run boss --seed 3 --ticks 120 --json'));
      expect(await arcade.status()).toMatchObject({ screen: 'playing', tick: ticks, hash });
    });

    test('the project from tamaya new installs the same Tamaya, and passes its test', () => {
      at.project = join(at.scratch, 'star fall');
      run(at.host, 'npx --no tamaya new "../star fall"');
      const { dependencies } = JSON.parse(readFileSync(join(at.project, 'package.json'), 'utf8'));
      expect(dependencies.tamaya).toMatch(
        source === 'a tarball' ? /^file:vendor\/.*\.tgz$/ : /^git\+file:.*#[\da-f]{40}$/,
      );
      run(at.project, 'npm install');
      expect(run(at.project, 'npm test')).toMatch(/Tests +3 passed/);
    });

    test('it builds to one file without the aids, which plays from a disk', async ({ arcade, context, page }) => {
      run(at.project, 'npm run build');
      expect(filesIn(join(at.project, 'dist'))).toEqual(['index.html']);
      const file = join(at.project, 'dist/index.html');
      expect(readFileSync(file, 'utf8').match(/differs between browsers|tamaya-hot-reload/)).toBeNull();
      const url = `${pathToFileURL(file)}?seed=5`;
      const requests = [];
      context.on('request', (request) => requests.push(request.url()));
      await arcade.open(url);
      await expect(page).toHaveTitle('Star Fall');
      await arcade.button('Play').click();
      await arcade.frames(201, { drawn: 1 });
      const { hash } = JSON.parse(run(at.project, 'npx --no tamaya run src/rules.ts --seed 5 --ticks 200 --json'));
      expect(await arcade.status()).toMatchObject({ screen: 'playing', tick: 200, hash });
      expect(requests.filter((each) => !each.startsWith('data:'))).toEqual([url]);
    });

    // The rest is the same wherever it came from.
    if (source !== 'a tarball') return;

    test("every entry has types under Node's resolution, and the headless ones load in Node", () => {
      const names = Object.keys(exports).flatMap((path) => (path.endsWith('.json') ? [] : `tamaya${path.slice(1)}`));
      const imports = names.map((name, index) => `export * as entry${index} from '${name}';`);
      const slip = "import { bullet } from 'tamaya';\nbullet('orb', { radius: 'wide' });";
      writeFileSync(join(at.project, 'entries.ts'), [slip, ...imports].join('\n'));
      const { stdout } = attempt(
        at.project,
        'npx --no -- tsc --ignoreConfig --strict --noEmit --skipLibCheck --module nodenext entries.ts',
      );
      expect(stdout.trim()).toMatch(/^entries\.ts\(2,\d+\): error .*'string' is not assignable to type 'number[^\n]*$/);
      const headless = names.filter((name) => !/browser|dev/.test(name));
      writeFileSync(join(at.host, 'entries.mjs'), headless.map((name) => `import '${name}';`).join('\n'));
      run(at.host, 'node entries.mjs');
    });

    developmentTests(at);
  });
}
