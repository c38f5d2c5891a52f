import { defineConfig } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';

export default defineConfig({
  root: 'apps/arcade',
  base: './',
  resolve: { tsconfigPaths: true },
  server: { host: '127.0.0.1' },
  plugins: [viteSingleFile()],
  build: { outDir: '../../site', emptyOutDir: true },
});
