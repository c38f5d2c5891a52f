import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const source = fileURLToPath(new URL('src', import.meta.url));

export default defineConfig({
  resolve: {
    alias: [
      { find: /^tamaya$/, replacement: `${source}/index.ts` },
      { find: /^tamaya\/(\w+)$/, replacement: `${source}/$1/index.ts` },
    ],
  },
  test: { include: ['test/**/*.test.ts'], testTimeout: 120_000 },
});
