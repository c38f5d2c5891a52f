import { distance, type Rng } from 'tamaya';
import { entrance } from './formations.ts';
import { type Arrival, CENTRE, SECOND } from './kit.ts';
import type { Squad } from './waves.ts';

/** Turns squads into a timetable. `bearingOf` places the wave as it was written on the field. */
export function muster(
  squads: readonly Squad[],
  strength: number,
  bearingOf: (written: number) => number,
  rng: Rng,
): Arrival[] {
  return squads
    .flatMap(([second, written, kind, formation, bearing]) => {
      // Rounded by chance, so that the hit points sent are right on average however small the squad.
      const count = Math.max(1, Math.floor(written * strength + rng.next()));
      const { radius } = kind.shape;
      const width = 2 * radius + 8;
      return Array.from({ length: count }, (_, index) => {
        const { round = 0, aside = 0, behind = 0 } = formation(index, count);
        const lane = bearingOf(bearing + round);
        const degreesWide = (width * 180) / (Math.PI * distance(CENTRE, entrance(lane, radius)));
        const at = Math.round(SECOND * (second + (behind * width) / kind.data.speed));
        return { ...entrance(lane + aside * degreesWide, radius + 6), kind, at, leads: behind === 0 };
      });
    })
    .sort((a, b) => a.at - b.at);
}
