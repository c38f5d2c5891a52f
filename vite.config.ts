import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { defineConfig, type Plugin } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { alias } from './scripts/bundle.mjs';
import { SANDBOX_SCRIPT, SANDBOX_STYLE } from './src/browser/replays/sandbox-parts.ts';

function hashOf(text: string): string {
  return `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
}

function hashesOf(tag: string, html: string): string {
  // Scripts are matched too, so that markup in their strings is not taken for an element.
  const elements = [...html.matchAll(/<(script|style)\b[^>]*>(.*?)<\/\1>/gs)];
  return elements.flatMap(([, name, text]) => (name === tag ? hashOf(text) : [])).join(' ');
}

/**
 * Lets the finished page run only its own script and style sheet, and fetch nothing but what installs it. The sandbox
 * for old builds inherits this policy, so what that needs is allowed too.
 */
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
        `script-src ${hashesOf('script', html)} ${hashOf(SANDBOX_SCRIPT)} blob:`,
        `style-src ${hashesOf('style', html)} ${hashOf(SANDBOX_STYLE)}`,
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
