import { BOSSES, PARTS } from './bosses.ts';
import { FUEL } from './bullets.ts';
import { ENEMIES } from './enemies.ts';
import { BEAMS, LASERS } from './rays.ts';

export * from './bosses.ts';
export * from './bullets.ts';
export * from './enemies.ts';
export * from './items.ts';
export * from './rays.ts';
export * from './ship.ts';
export * from './shots.ts';

/** Every kind of bullet that can hurt the ship. */
export const DANGERS = [...FUEL, ...BEAMS, ...LASERS];
/** Every kind of actor that can. */
export const MACHINES = [...ENEMIES, ...BOSSES, ...PARTS];
export const hazards = [...DANGERS, ...MACHINES];
