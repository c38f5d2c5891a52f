import { clamp, distance, hypot, type Point, type World } from '../../index.ts';
import type { Axis } from './scheme.ts';
import type { Finger } from './touchscreen.ts';

/** What the devices ask of one stick or pointer in one tick. */
export interface Urges {
  /** From keys or pad. It overrules the others. */
  readonly push: Point | undefined;
  /** The push is a pad's stick, and not keys or a D-pad. */
  readonly isTilt: boolean;
  readonly mouse: Point | undefined;
  readonly fingers: readonly Finger[];
}

/** Gives one control's value for a tick, or `undefined` to leave it alone. */
export type Steering = (urges: Urges, world: World) => Point | undefined;

/** How far from its centre a stick made of a finger or the mouse is at full tilt. */
const THROW = 40;
/** Near enough to a goal to stop, in pixels. */
const ARRIVED = 0.1;
const CURSOR = { slowest: 1.5, fastest: 7, ticksToFastest: 18 };
/** How fast a stick draws a pointer in, in pixels a tick: slowly enough that letting go of it does not. */
const DRAW_IN = 5;

function keptIn({ width, height }: World, { x, y }: Point, margin = 0): Point {
  return { x: clamp(x, margin, width - margin), y: clamp(y, margin, height - margin) };
}

function dragged(from: Point, fingers: readonly Finger[]): Point {
  return fingers.reduce(
    ({ x, y }, { place, previous }) => ({ x: x + place.x - previous.x, y: y + place.y - previous.y }),
    { x: from.x, y: from.y },
  );
}

/** A stick that leans from one point towards another, fully if they are `reach` or more apart. */
function leaning(from: Point, to: Point, reach: number): Point {
  const scale = Math.max(reach, distance(from, to));
  return { x: (to.x - from.x) / scale, y: (to.y - from.y) / scale };
}

/** A plain stick: a finger leans it from where it landed, and the mouse from the player or the middle of the field. */
export function leaningStick(): Steering {
  return ({ push, mouse, fingers: [finger] }, world) => {
    if (push) return push;
    if (finger) return leaning(finger.start, finger.place, THROW);
    return mouse && leaning(world.player ?? { x: world.width / 2, y: world.height / 2 }, mouse, THROW);
  };
}

/**
 * The stick that flies the player: to the mouse, or by as much as a finger has dragged. The rules still set the top
 * speed. That speed is learnt by watching, so that the last step lands on the goal and does not swing about it.
 */
export function chasingStick(): Steering {
  let goal: Point | undefined;
  let speed: number | undefined;
  let lastTilt = 0;
  return ({ push, mouse, fingers }, world) => {
    const ship = world.player;
    const seen = ship && lastTilt > 0.1 ? hypot(ship.velocity.x, ship.velocity.y) / lastTilt : 0;
    // A wall makes the ship look slower than it is, so a lower figure is believed only gradually.
    if (seen > 0) speed = Math.max(seen, 0.98 * (speed ?? 0));
    let stick = push;
    if (push || !ship || mouse) goal = undefined;
    if (ship && !push) {
      const { kind } = ship;
      const margin = kind.edges === 'confine' ? (kind.margin ?? kind.shape.reach) : 0;
      if (fingers.length > 0) goal = keptIn(world, dragged(goal ?? ship, fingers), margin);
      const wanted = goal ?? (mouse && keptIn(world, mouse, margin));
      if (wanted && distance(ship, wanted) > ARRIVED) stick = leaning(ship, wanted, speed ?? 8);
      else if (fingers.length === 0) goal = undefined;
    }
    lastTilt = stick ? hypot(stick.x, stick.y) : 0;
    return stick;
  };
}

function placedRound(world: World, place: Point, tilt: Point, reach: number): Point {
  const centre = world.player ?? { x: world.width / 2, y: world.height / 2 };
  const length = hypot(tilt.x, tilt.y);
  const scale = Math.max(length * reach, Math.min(reach, distance(centre, place) - DRAW_IN)) / length;
  return { x: centre.x + tilt.x * scale, y: centre.y + tilt.y * scale };
}

/** A pointer. Keys and pad push it, gently at first. A finger that lands outside the field moves it like a trackpad. */
export function cursor(start: Point, { drag, reach }: Axis): Steering {
  let place = start;
  let pushedFor = 0;
  return ({ push, isTilt, mouse, fingers }, world) => {
    pushedFor = push ? pushedFor + 1 : 0;
    if (push && isTilt && reach) {
      place = placedRound(world, place, push, reach);
    } else if (push) {
      const { slowest, fastest, ticksToFastest } = CURSOR;
      const speed = slowest + (fastest - slowest) * Math.min(1, pushedFor / ticksToFastest);
      place = { x: place.x + push.x * speed, y: place.y + push.y * speed };
    } else if (fingers.length > 0) {
      place = fingers.find(({ start }) => !drag && world.contains(start))?.place ?? dragged(place, fingers);
    } else if (mouse) {
      place = mouse;
    } else {
      return undefined;
    }
    place = keptIn(world, place);
    return place;
  };
}
