import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { defineConfig, type Plugin } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { alias } from './scripts/bundle.mjs';

function hashesOf(tag: string, html: string): string {
  return [...html.matchAll(new RegExp(`<${tag}\\b[^>]*>(.*?)</${tag}>`, 'gs'))]
    .map(([, text]) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`)
    .join(' ');
}

/** Lets the finished page run only its own script and style sheet, and fetch nothing but what installs it. */
const contentPolicy: Plugin = {
  name: 'content-policy',
  enforce: 'post',
  generateBundle: {
    order: 'post',
    handler(_options, { 'index.html': page }) {
      if (page.type !== 'asset') return;
      const html = String(page.source);
      const policy = [
        "default-src 'none'",
        `script-src ${hashesOf('script', html)}`,
        `style-src ${hashesOf('style', html)}`,
        "img-src 'self' data:",
        'font-src data:',
        "manifest-src 'self'",
        "worker-src 'self'",
        "base-uri 'none'",
        "form-action 'none'",
      ].join('; ');
      page.source = html.replace(
        '<title>',
        `<meta http-equiv="Content-Security-Policy" content="${policy}" />\n    $&`,
      );
    },
  },
};

/** The page has the icon inside it, but the manifest needs it as a file. */
const iconFile: Plugin = {
  name: 'icon-file',
  generateBundle() {
    const source = readFileSync(new URL('apps/arcade/icon.svg', import.meta.url));
    this.emitFile({ type: 'asset', fileName: 'icon.svg', source });
  },
};

export default defineConfig({
  root: 'apps/arcade',
  base: './',
  resolve: { alias },
  server: { host: '127.0.0.1' },
  plugins: [viteSingleFile(), contentPolicy, iconFile],
  build: { outDir: '../../site', emptyOutDir: true, modulePreload: false },
});
