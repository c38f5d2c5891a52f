// Straight beams and curved lasers. They can be grazed, but they do not burn. `guidance.ts` moves them.
import { type Bullet, type BulletKind, bullet, home, type Step, turn, wait } from 'tamaya';
import type { Hue } from './bullets.ts';
import { Ship } from './ship.ts';

/** A beam is a harmless line for 0.8 s first. */
export const BEAM_WARNING = 48;

function beam(name: string, radius: number, burns: number): BulletKind<{ turn: number }> {
  return bullet(name, { radius, length: 600, lifetime: BEAM_WARNING + burns, margin: Infinity, data: { turn: 0 } });
}

export const SHINE = 120;
export const Lance = beam('lance', 4, 50);
export const Searchlight = beam('searchlight', 7, SHINE);
export const BEAMS = [Lance, Searchlight];

export function isLit({ age }: Bullet): boolean {
  return age > BEAM_WARNING;
}

/** Every piece of a laser knows when its head set out. */
function laser(name: string, options: { steps: Step[] } | { lifetime: number }): BulletKind<{ firedAt: number }> {
  return bullet(name, { radius: 3, length: 13, margin: 80, data: { firedAt: 0 }, ...options });
}

/** Curls for a second and a half, by its volley's `turn`, and then flies straight. */
export const Tendril = laser('tendril', { steps: [wait(90), turn(0)] });
/** Swings round towards the ship for a while. */
export const Comet = laser('comet', { steps: [wait(12), home(Ship, { rate: 1.7, ticks: 75 })] });
/** A head lays pieces of tail, which stand still. */
export const TAILS = [Tendril, Comet].map((head) => ({ head, tail: laser(`${head.name}-tail`, { lifetime: 32 }) }));
export const LASERS = TAILS.flatMap(({ head, tail }) => [head, tail]);

export const RAYS: readonly { kind: BulletKind; hue: Hue }[] = [
  ...BEAMS.map((kind) => ({ kind, hue: 'coral' as const })),
  ...LASERS.map((kind) => ({ kind, hue: kind.name.startsWith(Comet.name) ? ('rose' as const) : ('violet' as const) })),
];
