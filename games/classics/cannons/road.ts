import { clamp, distance, type Point } from 'tamaya';

/** The corners of the road, from where the walkers enter to where they leak. Every stretch is level or upright. */
export const ROAD: readonly Point[] = [
  { x: 70, y: -20 },
  { x: 70, y: 130 },
  { x: 330, y: 130 },
  { x: 330, y: 300 },
  { x: 70, y: 300 },
  { x: 70, y: 470 },
  { x: 330, y: 470 },
  { x: 330, y: 620 },
];

export const ROAD_WIDTH = 36;

/** How far a point is from the middle of the road. */
export function distanceToRoad(point: Point): number {
  const stretches = ROAD.slice(1).map((to, i) => {
    const from = ROAD[i];
    const x = clamp(point.x, Math.min(from.x, to.x), Math.max(from.x, to.x));
    const y = clamp(point.y, Math.min(from.y, to.y), Math.max(from.y, to.y));
    return distance(point, { x, y });
  });
  return Math.min(...stretches);
}
