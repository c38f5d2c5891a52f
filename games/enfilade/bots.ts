import type { Bots } from 'tamaya/bots';
import { naive } from './bots/naive.ts';
import { skilled } from './bots/skilled.ts';
import type rules from './rules/index.ts';

export const bots: Bots<typeof rules> = { naive, skilled: skilled() };
