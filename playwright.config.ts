import { defineConfig } from '@playwright/test';
import { BROWSER_ARGS, findBrowser } from './scripts/find-browser.mjs';

export default defineConfig({
  testDir: 'test',
  testMatch: '*.spec.ts',
  // Drawing in software takes every core, and the limits are only there to end a hang.
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 60_000 },
  reporter: 'list',
  use: { launchOptions: { executablePath: findBrowser(), args: BROWSER_ARGS } },
});
