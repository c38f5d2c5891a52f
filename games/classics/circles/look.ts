import { look } from 'tamaya/browser';
import rules from './rules.ts';

export default look(rules, () => {});
