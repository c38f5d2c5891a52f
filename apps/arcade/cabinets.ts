import boss from '../../games/classics/boss/cabinet.ts';
import cannons from '../../games/classics/cannons/cabinet.ts';
import circles from '../../games/classics/circles/cabinet.ts';
import machineGun from '../../games/classics/machine-gun/cabinet.ts';
import ember from '../../games/ember/cabinet.ts';
import enfilade from '../../games/enfilade/cabinet.ts';
import fuse from '../../games/fuse/cabinet.ts';
import stress from '../../games/stress/cabinet.ts';

/** In the order of the front page. */
export const cabinets = [fuse, ember, enfilade, boss, circles, machineGun, cannons, stress];
