import { arcade, cabinet } from 'tamaya/browser';
import { gifts, yard } from './shell-toys.ts';

arcade([cabinet(gifts), cabinet(yard)]);
