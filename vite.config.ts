import { defineConfig } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { alias } from './scripts/bundle.mjs';

export default defineConfig({
  root: 'apps/arcade',
  base: './',
  resolve: { alias },
  server: { host: '127.0.0.1' },
  plugins: [viteSingleFile()],
  build: { outDir: '../../site', emptyOutDir: true },
});
