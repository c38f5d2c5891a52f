import { relative } from 'node:path';
import { fileURLToPath } from 'node:url';

export const REFUSED = 1;
export const WRONG_USAGE = 2;

export const NEEDS_A_PAGE =
  'tamaya/browser works only in a page; keep rules and bots in modules that import no look, sound or cabinet';

/** The `code` of an error about an author's module, which survives the way from another thread as no class does. */
export const UNREADABLE = 'TAMAYA_UNREADABLE';

/** A reason to stop that fits on one line. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly status = REFUSED,
  ) {
    super(message);
  }
}

const ENGINE = fileURLToPath(new URL('.', import.meta.url));

/** The first place in a stack trace that is the author's own code, as `file:line:column: `. */
export function authorsPlace({ stack = '' }: Error): string {
  for (const [, place] of stack.matchAll(/^\s+at (?:async )?(?:.*? \()?(.+:\d+:\d+)\)?$/gm)) {
    const path = place.startsWith('file:') ? fileURLToPath(place) : place;
    const isEngine = path.startsWith(ENGINE) || path.startsWith('node:') || path.includes('node_modules');
    if (!isEngine) return `${relative('', path)}: `;
  }
  return '';
}

/** One line that says what went wrong, or `undefined` for an exception in the author's own code. */
export function explain(error: unknown): string | undefined {
  // What the system refuses, such as a file that may not be read, is no exception of the author's.
  if (error instanceof Refusal || (error instanceof Error && 'syscall' in error)) return error.message;
  if (error instanceof Error && error.name === 'ReplayError') return error.message;
  // By name, because an author's module may have brought its own copy of the engine.
  if (error instanceof Error && error.name === 'Mistake') return authorsPlace(error) + error.message;
  return undefined;
}

/** Prints an error, and returns the exit status for it. */
export function report(error: unknown): number {
  const line = explain(error);
  console.error(line === undefined ? error : `tamaya: ${line}`);
  return error instanceof Refusal ? error.status : REFUSED;
}
