import { bearing, clamp, distance, Mistake, type Point } from '../index.ts';
import { meetingOn, placeOn, type Stretch } from './stretch.ts';

/** A point of a road, and the way that the road runs there. */
export interface Place extends Point {
  readonly angle: number;
}

/** The point of a road that is nearest to some other point. */
export interface Nearest extends Place {
  /** Its distance from the start, by road. */
  readonly along: number;
  /** Its distance from the other point. */
  readonly distance: number;
}

/** Something on a road: how far it has come, and how many pixels it goes in a tick. */
export interface Traveller {
  readonly along: number;
  readonly speed: number;
}

/** Where and when a shot meets a traveller. */
export interface Meeting extends Point {
  /** The direction to fire in. */
  readonly angle: number;
  /** The shot's time of flight. */
  readonly ticks: number;
}

/** A line through corners. It never changes: keep it in a constant, and keep only distances along it in the state. */
export interface Road {
  readonly corners: readonly Point[];
  readonly length: number;
  /** The place that is `along` pixels from the start. Past either end, it is that end. */
  at(along: number): Place;
  /** The nearest point of the road; of equals, the earliest. */
  nearest(point: Point): Nearest;
  /** Moves an actor to a place on the road, facing along it, and says whether that is the end. */
  put(actor: { x: number; y: number; angle: number }, along: number): boolean;
  /**
   * The earliest meeting of a straight shot that leaves `from` now with a traveller that keeps its speed round every
   * bend, or `undefined` if the traveller reaches the end first.
   */
  lead(from: Point, shotSpeed: number, traveller: Traveller): Meeting | undefined;
}

function check(isSound: boolean, what: string, wanted: string, found: unknown): void {
  if (!isSound) throw new Mistake(`${what} must be ${wanted}, but it is ${String(found)}`);
}

function stretchesThrough(corners: readonly Point[]): Stretch[] {
  const stretches: Stretch[] = [];
  let start = 0;
  for (const [index, to] of corners.entries()) {
    const isPlace = Number.isFinite(to.x) && Number.isFinite(to.y);
    check(isPlace, `corner ${index} of a road`, 'a finite point', `(${to.x}, ${to.y})`);
    const from = corners[Math.max(0, index - 1)];
    const length = distance(from, to);
    if (length === 0) continue;
    const [dx, dy] = [(to.x - from.x) / length, (to.y - from.y) / length];
    stretches.push({ x: from.x, y: from.y, dx, dy, angle: bearing(from, to), start, end: start + length });
    start += length;
  }
  if (stretches.length === 0) throw new Mistake('a road needs at least two different corners');
  return stretches;
}

/** Makes a road through two or more corners. For a curve, give many. */
export function road(points: readonly Point[]): Road {
  const corners = points.map(({ x, y }) => ({ x, y }));
  const stretches = stretchesThrough(corners);
  const length = stretches[stretches.length - 1].end;

  /** The index of the stretch that holds a place. A corner belongs to the stretch that leaves it. */
  function indexAt(along: number): number {
    check(Number.isFinite(along), 'a distance along a road', 'a finite number', along);
    let low = 0;
    for (let high = stretches.length - 1; low < high; ) {
      const middle = (low + high) >> 1;
      if (along < stretches[middle].end) high = middle;
      else low = middle + 1;
    }
    return low;
  }

  function at(along: number): Place {
    return placeOn(stretches[indexAt(along)], clamp(along, 0, length));
  }

  function nearest(point: Point): Nearest {
    check(Number.isFinite(point.x + point.y), 'a point near a road', 'finite', `(${point.x}, ${point.y})`);
    const candidates = stretches.map((stretch) => {
      const { x, y, dx, dy, start, end } = stretch;
      const along = clamp(start + (point.x - x) * dx + (point.y - y) * dy, start, end);
      const place = placeOn(stretch, along);
      return { ...place, along, distance: distance(point, place) };
    });
    return candidates.reduce((best, next) => (next.distance < best.distance ? next : best));
  }

  function put(actor: { x: number; y: number; angle: number }, along: number): boolean {
    const place = at(along);
    actor.x = place.x;
    actor.y = place.y;
    actor.angle = place.angle;
    return along >= length;
  }

  function lead(from: Point, shotSpeed: number, { along, speed }: Traveller): Meeting | undefined {
    check(Number.isFinite(from.x + from.y), 'the start of a shot', 'finite', `(${from.x}, ${from.y})`);
    check(shotSpeed > 0 && shotSpeed < Infinity, "a shot's speed", 'a positive number', shotSpeed);
    check(speed >= 0 && speed < Infinity, "a traveller's speed", 'a number that is not negative', speed);
    const traveller = { along: clamp(along, 0, length), speed };
    for (let index = indexAt(along); index < stretches.length; index++) {
      const ticks = meetingOn(stretches[index], from, shotSpeed, traveller);
      if (ticks === undefined) continue;
      const { x, y } = at(traveller.along + speed * ticks);
      return { x, y, angle: bearing(from, { x, y }), ticks };
    }
    return undefined;
  }

  return Object.freeze({ corners, length, at, nearest, put, lead });
}
