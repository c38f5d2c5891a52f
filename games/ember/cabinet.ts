import { cabinet } from 'tamaya/browser';
import { bots } from './bots.ts';
import rules from './rules/index.ts';

export default cabinet({ rules, bots });
