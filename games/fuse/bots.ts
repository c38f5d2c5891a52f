import type { Bots } from 'tamaya/bots';
import { naive } from './bots/naive.ts';
import { skilledWith } from './bots/skilled.ts';
import type rules from './rules/index.ts';

export { skilledWith };

/** Neither ever continues. */
export const bots = { naive, skilled: skilledWith({}) } satisfies Bots<typeof rules>;
