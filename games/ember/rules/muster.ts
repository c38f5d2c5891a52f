import { distance, SECOND } from 'tamaya';
import { entrance } from './formations.ts';
import { type Arrival, CENTRE } from './kit.ts';
import type { Squad } from './waves.ts';

/** Turns squads into a timetable. `bearingOf` places the wave as it was written on the field. */
export function muster(squads: readonly Squad[], toughness: number, bearingOf: (written: number) => number): Arrival[] {
  return squads
    .flatMap(([second, count, kind, formation, bearing]) => {
      const { radius } = kind.shape;
      const width = 3 * radius;
      // Rounded down, so that one ember kills a Mite on every difficulty.
      const hp = Math.floor(kind.hp * toughness);
      return Array.from({ length: count }, (_, index) => {
        const { round = 0, aside = 0, behind = 0 } = formation(index, count);
        const lane = bearingOf(bearing + round);
        const degreesWide = (width * 180) / (Math.PI * distance(CENTRE, entrance(lane, radius)));
        const at = Math.round(SECOND * (second + (behind * width) / kind.data.speed));
        return { ...entrance(lane + aside * degreesWide, radius + 6), kind, hp, at, leads: behind === 0 };
      });
    })
    .sort((a, b) => a.at - b.at);
}
