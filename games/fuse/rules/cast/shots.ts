import { bullet, home, UP } from 'tamaya';
import { Arm, BOSSES } from './bosses.ts';
import { ENEMIES } from './enemies.ts';

/** All that the ship can shoot. */
export const TARGETS = [...ENEMIES, ...BOSSES, Arm];

export const Shot = bullet('shot', { radius: 4, speed: 20, margin: 0 });
export const Seeker = bullet('seeker', {
  radius: 4,
  speed: 12,
  margin: 0,
  steps: [home(TARGETS, { rate: 2.5, otherwise: UP, ticks: 30 })],
});
