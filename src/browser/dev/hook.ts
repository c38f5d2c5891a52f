import type { Shell } from '../shell/shell.ts';

/** Where the development aids join an arcade. In a finished page it stays empty. */
export const aids: { opening?(shell: Shell): void; opened?(shell: Shell): void } = {};
