import { distance, hypot, lerp, type Point, type Rng } from 'tamaya';
import { type Ctx, fade, type Outline, paint } from 'tamaya/browser';
import { type Field, flagstone, MOONLIGHT } from './stone.ts';

/** One piece of a cracked surface. */
export interface Cell {
  readonly centre: Point;
  readonly shape: Outline;
}

/** Cuts away the part of a polygon that is nearer to `rival` than to `centre`, and half of `gap` more. */
function cut(corners: readonly Point[], centre: Point, rival: Point, gap: number): Point[] {
  const apart = distance(centre, rival);
  const beyond = ({ x, y }: Point): number =>
    ((x - centre.x) * (rival.x - centre.x) + (y - centre.y) * (rival.y - centre.y)) / apart - (apart - gap) / 2;
  return corners.flatMap((from, i) => {
    const to = corners[(i + 1) % corners.length];
    const share = beyond(from) / (beyond(from) - beyond(to));
    const crossing = share > 0 && share < 1 ? [{ x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) }] : [];
    return beyond(from) <= 0 ? [from, ...crossing] : crossing;
  });
}

/** Bends straight edges by place alone, so that the two sides of a crack still match. */
function roughen(corners: readonly Point[]): Outline {
  return corners.flatMap((from, i) => {
    const to = corners[(i + 1) % corners.length];
    const steps = Math.ceil(distance(from, to) / 2.5);
    return Array.from({ length: steps }, (_, step) => {
      const [x, y] = [lerp(from.x, to.x, step / steps), lerp(from.y, to.y, step / steps)];
      return [
        x + 0.9 * Math.sin(0.23 * y + 0.11 * x) + 0.4 * Math.sin(0.71 * y - 0.37 * x),
        y + 0.9 * Math.sin(0.21 * x - 0.13 * y) + 0.4 * Math.sin(0.67 * x + 0.41 * y),
      ];
    }).flat();
  });
}

/** Cracks a field into cells about `size` across, with a gap round each that may depend on where it is. */
export function crack(rng: Rng, [width, height]: Field, size: number, gapAt: (centre: Point) => number): Cell[] {
  const centres: Point[] = [];
  for (let row = -1; row * size < height + size; row++) {
    for (let x = (row % 2) * (size / 2) - size; x < width + size; x += size) {
      centres.push({ x: x + rng.spread(0.38 * size), y: row * size + rng.spread(0.38 * size) });
    }
  }
  return centres.map((centre) => {
    const { x, y } = centre;
    const gap = gapAt(centre);
    let corners = [-1, 1].flatMap((down) =>
      [-down, down].map((across) => ({ x: x - across * size, y: y + down * size })),
    );
    for (const rival of centres) {
      if (rival !== centre && distance(rival, centre) < 2 * size) corners = cut(corners, centre, rival, gap);
    }
    return { centre, shape: roughen(corners) };
  });
}

/** An oval of brine, by its centre and its two radii. */
export interface Pool extends Point {
  readonly across: number;
  readonly down: number;
}

/** Below 1 is in a pool, and the crust grows firmer from there on. */
export function drynessAmong(pools: readonly Pool[]): (place: Point) => number {
  return ({ x, y }) => Math.min(...pools.map((pool) => hypot((x - pool.x) / pool.across, (y - pool.y) / pool.down)));
}

/** A plate of salt, which gathers along its cracks. */
export function saltPlate(ctx: Ctx, shape: Outline, colour: string, height: number, rime = 0.075): void {
  flagstone(ctx, shape, colour, height);
  ctx.save();
  ctx.clip();
  for (const width of [2, 3.6, 8]) paint.line(ctx, [...shape, shape[0], shape[1]], fade(MOONLIGHT, rime), width);
  ctx.restore();
}
