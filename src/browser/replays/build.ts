import type { Program } from '../store/format.ts';

/** The version of a replay whose page could not capture its own source. */
export const NO_BUILD = 'unbundled';

/** A whole arcade's source. Its id is made from that source, so no other can pass for it. */
export interface Build extends Program {
  readonly id: string;
}

export async function sha256(text: string): Promise<Uint8Array> {
  return new Uint8Array(await crypto.subtle.digest('SHA-256', new TextEncoder().encode(text)));
}

/** Gives a program its id. A page that is not secure has no way to. */
export async function identify({ script, style }: Program): Promise<Build | undefined> {
  if (!crypto.subtle) return undefined;
  const digest = (await sha256(JSON.stringify([script, style]))).subarray(0, 16);
  return { id: `build-${Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('')}`, script, style };
}

/** The running page's own source, if its script and style sheet are inside it. Those of a host are left out. */
export async function captureBuild(): Promise<Build | undefined> {
  const textsOf = (tag: string): string[] => Array.from(document.querySelectorAll(tag), (each) => each.textContent);
  const script = textsOf('script').find((text) => text.includes(String(captureBuild)));
  const style = textsOf('style').filter((text) => text.includes('.tamaya'));
  return script && style.length > 0 ? identify({ script, style: style.join('\n') }) : undefined;
}

/** A version, short enough to show. */
export function versionName(version: string): string {
  return version.slice(0, /^build-[0-9a-f]{32}$/.test(version) ? 14 : 40) || '?';
}
