// Straight beams and curved lasers. They can be grazed, but they do not burn.
import { type BulletKind, beam, home, laser, turn, wait } from 'tamaya';
import type { Hue } from './bullets.ts';
import { Ship } from './ship.ts';

/** A beam is a harmless line for 0.8 s first. */
export const BEAM_WARNING = 48;

export const SHINE = 120;

export const Lance = beam('lance', { radius: 4, length: 600, warning: BEAM_WARNING, lifetime: 50 });
export const Searchlight = beam('searchlight', { radius: 7, length: 560, warning: BEAM_WARNING, lifetime: SHINE });
export const BEAMS: readonly BulletKind[] = [Lance, Searchlight];

/** Every piece of a laser knows when its head set out. */
const curved = { radius: 3, trail: 34, data: { firedAt: 0 } };

/** Curls for a second and a half, by its volley's `turn`, and then flies straight. */
export const Tendril = laser('tendril', { ...curved, steps: [wait(90), turn(0)] });
/** Swings round towards the ship for a while. */
export const Comet = laser('comet', { ...curved, margin: 80, steps: [wait(12), home(Ship, { rate: 1.7, ticks: 55 })] });
export const LASERS = [Tendril, Comet];

export const RAYS: readonly { kind: BulletKind; hue: Hue }[] = [
  { kind: Lance, hue: 'coral' },
  { kind: Searchlight, hue: 'coral' },
  { kind: Tendril, hue: 'violet' },
  { kind: Comet, hue: 'rose' },
];
