import { hypot, type Point } from 'tamaya';

/** More columns than any field needs, so that no two cells share a key. */
const STRIDE = 1024;
const NEIGHBOURS = [-STRIDE, 0, STRIDE].flatMap((row) => [row - 1, row, row + 1]);

/**
 * Makes a quick way to find one of `points` within `reach` of a place. Each point is filed under its cell of a grid
 * and the eight round it, so that a search looks in one cell.
 */
export function finderOf(points: readonly Point[], reach: number): (place: Point) => Point | undefined {
  const cellOf = (x: number, y: number): number => Math.floor(y / reach) * STRIDE + Math.floor(x / reach);
  const cells = new Map<number, Point[]>();
  for (const { x, y } of points) {
    for (const step of NEIGHBOURS) {
      const key = cellOf(x, y) + step;
      const cell = cells.get(key);
      if (cell) cell.push({ x, y });
      else cells.set(key, [{ x, y }]);
    }
  }
  return ({ x, y }) => cells.get(cellOf(x, y))?.find((point) => hypot(point.x - x, point.y - y) <= reach);
}
