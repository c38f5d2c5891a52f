import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { defineConfig, mergeConfig, type Plugin, type UserConfig } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { FRAME_SCRIPT } from './apps/lab/sandbox/frame.ts';
import { alias } from './scripts/bundle.mjs';
import { labModules } from './scripts/lab-modules.mjs';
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
 * Lets a finished page run only its own script and style sheet, and reach nothing. A sandboxed frame inherits its page's
 * policy, so `script`, `style` and the directives in `more` allow what that needs.
 */
function contentPolicy(
  name: string,
  { script, style, more }: { script: string; style?: string; more: string[] },
): Plugin {
  return {
    name: 'content-policy',
    enforce: 'post',
    generateBundle: {
      order: 'post',
      handler(_options, { [name]: page }) {
        if (page.type !== 'asset') return;
        const html = String(page.source);
        const policy = [
          "default-src 'none'",
          `script-src ${hashesOf('script', html)} ${hashOf(script)} blob:`,
          `style-src ${hashesOf('style', html)}${style ? ` ${hashOf(style)}` : ''}`,
          'font-src data:',
          ...more,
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
}

/** The page has the icon inside it, but the manifest needs it as a file. */
const iconFile: Plugin = {
  name: 'icon-file',
  generateBundle() {
    const source = readFileSync(new URL('apps/arcade/icon.svg', import.meta.url));
    this.emitFile({ type: 'asset', fileName: 'icon.svg', source });
  },
};

const arcade: UserConfig = {
  root: 'apps/arcade',
  plugins: [
    viteSingleFile(),
    contentPolicy('index.html', {
      script: SANDBOX_SCRIPT,
      style: SANDBOX_STYLE,
      more: ["img-src 'self' data:", 'connect-src data:', "manifest-src 'self'", "worker-src 'self'"],
    }),
    iconFile,
    // The development server serves the lab too.
    labModules,
  ],
  build: { emptyOutDir: true },
};

const lab: UserConfig = {
  root: 'apps/lab',
  plugins: [
    viteSingleFile(),
    contentPolicy('lab.html', { script: FRAME_SCRIPT, more: ['img-src data:', 'worker-src blob:'] }),
    labModules,
  ],
  build: {
    emptyOutDir: false,
    rolldownOptions: {
      input: 'apps/lab/lab.html',
      // The lab makes no sound.
      treeshake: { moduleSideEffects: (id) => !/node_modules.(tone|standardized-audio-context)/.test(id) },
    },
  },
};

/** Each page is one file, and so a build of its own: the arcade, and with `--mode lab` the lab. */
export default defineConfig(({ mode }) =>
  mergeConfig(mode === 'lab' ? lab : arcade, {
    base: './',
    resolve: { alias },
    server: { host: '127.0.0.1' },
    build: { outDir: '../../site', modulePreload: false },
  }),
);
