// The documents that a build runs in: a page of its own, or a sandbox.
import type { Program } from '../store/format.ts';
import { type Build, sha256 } from './build.ts';
import { type Cargo, cargoElement } from './cargo.ts';
import { SANDBOX_SCRIPT, SANDBOX_STYLE } from './sandbox-parts.ts';

const SCRIPT = '<script type="module" id="tamaya-script">';
const STYLE = '<style id="tamaya-style">';

function escaped(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;');
}

async function hashSource(text: string): Promise<string> {
  return `'sha256-${btoa(String.fromCharCode(...(await sha256(text))))}'`;
}

function meta(attribute: string, name: string, content: string): string {
  return `<meta ${attribute}="${name}" content="${content}">`;
}

function head(title: string, scripts: string, styles: string): string {
  const policy = `default-src 'none'; script-src ${scripts}; style-src ${styles}; img-src data:; font-src data:; connect-src data:; worker-src 'none'; base-uri 'none'; form-action 'none'`;
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
${meta('http-equiv', 'Content-Security-Policy', policy)}
${meta('name', 'viewport', 'width=device-width, initial-scale=1, viewport-fit=cover')}
<title>${escaped(title)}</title>
`;
}

/** One page that plays a replay, and can fetch nothing. The replay comes first, so it is the one that a search finds. */
export async function replayPage({ script, style }: Build, replay: string): Promise<string> {
  const cargo = cargoElement({ replay, settings: {}, isSandboxed: false });
  return `${head('Tamaya', await hashSource(script), await hashSource(style))}<link rel="icon" href="data:,">
${cargo}
${STYLE}${style}</style>
${SCRIPT}${script}</script>
<body></body>
</html>
`;
}

/** The program in a page that `replayPage` wrote, found without parsing or running any of it. */
export function programIn(page: string): Program | undefined {
  function between(opening: string, closing: string, from: number): { text: string; end: number } | undefined {
    const start = page.indexOf(opening, from);
    const end = start < 0 ? -1 : page.indexOf(closing, start);
    return end < 0 ? undefined : { text: page.slice(start + opening.length, end).replaceAll('\r\n', '\n'), end };
  }
  const style = between(STYLE, '</style>', 0);
  const script = style && between(SCRIPT, '</script>', style.end);
  return style && script && { script: script.text, style: style.text };
}

/**
 * The source of a frame in which a build can reach nothing. A sandboxed frame may still navigate itself, and only its
 * parent's policy can forbid that, so the build runs in a second frame inside one that has such a policy and no script.
 */
export async function sandboxPage({ script, style }: Build, cargo: Cargo, title: string): Promise<string> {
  const top = `${head(title, `${await hashSource(SANDBOX_SCRIPT)} blob:`, await hashSource(SANDBOX_STYLE))}<style>${SANDBOX_STYLE}</style>`;
  const loaded = { ...cargo, script, style };
  const inner = `${top}${cargoElement(loaded)}<body><script type="module">${SANDBOX_SCRIPT}</script>`;
  return `${top}<iframe title="${escaped(title)}" sandbox="allow-scripts" allow="gamepad *; autoplay *" srcdoc="${escaped(inner)}"></iframe>`;
}
