// A practised player: it tries nine directions half a second ahead, against the nearest thirty bullets flying straight.
import { clamp, cos, distance, hypot, type Point, type Rng, sin } from 'tamaya';
import { SHARP } from '../../classics/reflexes.ts';
import {
  FOCUS_SPEED,
  HEIGHT,
  isSafe,
  MOST_SPARKS,
  Ship,
  SPARK_RADIUS,
  SPEED,
  WIDTH,
  type World,
} from '../rules/index.ts';
import { type Decision, hands, type Input, STAY, type Stroke, strokeAt } from './hands.ts';
import { eyes, type Glimpse, type Line, later, type Threat } from './sight.ts';

const LOOK_AHEAD = 30;
/** It likes to keep this much room. */
const COMFORT = 11;
const EDGE = 12;
/** In each direction: a tap, a step, a creep and a dash. */
const STROKES = [
  STAY,
  ...[0, 45, 90, 135, 180, 225, 270, 315].flatMap((angle) => [
    strokeAt(angle, true, 4),
    strokeAt(angle, true, 10),
    strokeAt(angle, true, 24),
    strokeAt(angle, false, 10),
  ]),
];

interface Outlook {
  stroke: Stroke;
  cost: number;
  /** The least room that it leaves before the next decision can take effect. */
  room: number;
}

function endOf({ move, focus, ticks }: Stroke, ship: Point): Point {
  const length = ticks * (focus ? FOCUS_SPEED : SPEED);
  return {
    x: clamp(ship.x + move.x * length, EDGE, WIDTH - EDGE),
    y: clamp(ship.y + move.y * length, EDGE, HEIGHT - EDGE),
  };
}

/** The room that a threat leaves, and when, as the ship goes from one place to another between two ticks. */
function pass(threat: Threat, from: Point, to: Point, start: number, ticks: number): [room: number, at: number] {
  const x = threat.x + threat.vx * start - from.x;
  const y = threat.y + threat.vy * start - from.y;
  const vx = threat.vx - (to.x - from.x) / ticks;
  const vy = threat.vy - (to.y - from.y) / ticks;
  const at = clamp(-(x * vx + y * vy) / (vx * vx + vy * vy + 1e-9), 0, ticks);
  return [hypot(x + vx * at, y + vy * at) - threat.radius - Ship.shape.radius, start + at];
}

/** How far a place is to one side of a beam some ticks on, or `Infinity` behind its root. */
function besideBeam({ x, y, angle, turn }: Line, place: Point, ticks: number): number {
  const [dx, dy] = [cos(angle + turn * ticks), sin(angle + turn * ticks)];
  const isAhead = (place.x - x) * dx + (place.y - y) * dy > 0;
  return isAhead ? (place.y - y) * dx - (place.x - x) * dy : Infinity;
}

/** Beams are given a wide berth, and never crossed. */
function passBeam(beam: Line, from: Point, to: Point, lag: number): [room: number, at: number] {
  const before = besideBeam(beam, from, lag);
  const after = besideBeam(beam, to, lag + LOOK_AHEAD);
  const isClear = Math.abs(before) > beam.radius + Ship.shape.radius;
  if (isClear && Number.isFinite(before * after) && before * after < 0) return [-6, LOOK_AHEAD / 2];
  return [(Math.abs(after) - beam.radius - Ship.shape.radius) / 2, LOOK_AHEAD / 2];
}

function foresee(stroke: Stroke, ship: Point, threats: readonly Threat[], seen: Glimpse, lag: number): Outlook {
  const end = endOf(stroke, ship);
  const cornered = Math.max(0, Math.abs(end.x - WIDTH / 2) - 150) + Math.max(0, end.y - 460);
  const outlook = { stroke, cost: distance(end, seen.goal) / 30 + cornered / 15, room: Infinity };
  const weigh = ([room, at]: [number, number], isWarning = false): void => {
    if (!isWarning && at <= SHARP.every + 4) outlook.room = Math.min(outlook.room, room);
    if (room < COMFORT) outlook.cost += ((COMFORT - room) * (COMFORT - room) * (room < 1 ? 4 : 1)) / (at + 8);
  };
  for (const threat of threats) {
    const resting = pass(threat, end, end, stroke.ticks, LOOK_AHEAD - stroke.ticks);
    const moving = stroke.ticks > 0 && !threat.isWarning ? pass(threat, ship, end, 0, stroke.ticks) : resting;
    weigh(moving[0] < resting[0] ? moving : resting, threat.isWarning);
  }
  for (const beam of seen.beams) weigh(passBeam(beam, ship, end, lag));
  return outlook;
}

/** It keeps one spark for trouble, and spends the others on a full screen, or to end an attack mid-burn. */
function isWorthBurning({ crowd, bossHealth, isPrompted }: Glimpse, tinder: number, sparks: number): boolean {
  if (tinder < 3 || crowd < 60) return false;
  if (isPrompted || (bossHealth !== undefined && bossHealth < 200)) return true;
  return sparks > 1 && crowd >= (sparks === MOST_SPARKS ? 80 : 200);
}

/** Ways to play worse on purpose, which show what the hook and the clock are worth. */
export interface Habits {
  /** With `false` it never sparks. */
  sparks?: boolean;
}

function decide(seen: Glimpse, w: World, { sparks = true }: Habits): Decision {
  const { x, y } = w.one(Ship);
  const lag = w.tick - seen.tick;
  const bullets = seen.bullets.map((bullet) => later(bullet, lag));
  const threats = [...bullets, ...seen.obstacles.map((obstacle) => later(obstacle, lag))];
  const best = STROKES.map((stroke) => foresee(stroke, { x, y }, threats, seen, lag)).reduce((a, b) =>
    b.cost < a.cost ? b : a,
  );
  const tinder = bullets.filter((bullet) => distance(bullet, { x, y }) < SPARK_RADIUS).length;
  const isWanted = best.room < 1 || isWorthBurning(seen, tinder, w.state.sparks);
  return { stroke: best.stroke, spark: sparks && isWanted && w.state.sparks > 0 && !isSafe(w) };
}

export function skilledWith(habits: Habits): (rng: Rng) => (w: World) => Input {
  return (rng) => hands(SHARP, rng, eyes(30), (seen, w) => decide(seen, w, habits));
}
