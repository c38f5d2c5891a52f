import { test as base, expect } from '@playwright/test';
import { bundle } from '../../../scripts/bundle.mjs';

let script: Promise<string> | undefined;

/** A page with the harness in it. A test fails if WebGL or Pixi complains. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const complaints = [];
    page.on('pageerror', (error) => complaints.push(error.message));
    page.on('console', (message) => {
      if (/INVALID_|PixiJS (Error|Warning)/.test(message.text())) complaints.push(message.text());
    });
    script ??= bundle(new URL('./stage-harness.ts', import.meta.url));
    await page.addScriptTag({ content: await script });
    await use(page);
    expect(complaints).toEqual([]);
  },
});
