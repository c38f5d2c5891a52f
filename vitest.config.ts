import { defineConfig } from 'vitest/config';
import { alias } from './scripts/bundle.mjs';

export default defineConfig({
  resolve: { alias },
  test: { include: ['test/**/*.test.ts'], testTimeout: 120_000, maxWorkers: '100%' },
});
