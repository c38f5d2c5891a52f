import { cabinet } from 'tamaya/browser';
import rules from './rules/index.ts';

export default cabinet({ rules });
