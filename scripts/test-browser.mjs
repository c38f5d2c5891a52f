// Runs the browser tests, or says why it cannot.
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { findBrowser } from './find-browser.mjs';

if (findBrowser()) {
  const playwright = createRequire(import.meta.url).resolve('@playwright/test/cli');
  const { status } = spawnSync(process.execPath, [playwright, 'test', ...process.argv.slice(2)], { stdio: 'inherit' });
  process.exitCode = status ?? 1;
} else {
  console.error(
    'Skipped the browser tests in test/browser and test/package: found no Chrome or Chromium.\n' +
      'Install one (on Debian: apt-get install chromium), and put it on PATH or name it in CHROME_BIN.',
  );
  process.exitCode = process.env.CI === 'true' ? 1 : 0;
}
