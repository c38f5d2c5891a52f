import { test as base } from '@playwright/test';
import { bundle } from '../../../scripts/bundle.mjs';

/** A level in decibels below which nothing is heard. */
export const SILENT = -90;

let script = '';

/** Tests whose page has the sound harness as the global `bundle`. */
export const test = base.extend({
  async page({ page }, use) {
    script ||= await bundle(new URL('./sound-harness.ts', import.meta.url));
    await page.addScriptTag({ content: script });
    await use(page);
  },
});
