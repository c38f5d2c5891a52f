import type { Point } from 'tamaya';
import { road } from 'tamaya/roads';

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

const route = road(ROAD);

/** How far a point is from the middle of the road. */
export function distanceToRoad(point: Point): number {
  return route.nearest(point).distance;
}
