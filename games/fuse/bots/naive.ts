// A newcomer: it minds only the nearest bullet, and sparks when it feels crowded.
import { atan2, bearing, cos, distance, type Point, type Rng, sin } from 'tamaya';
import { SLOW } from '../../classics/reflexes.ts';
import { FOCUS_SPEED, isSafe, Ship, SPEED, type World } from '../rules/index.ts';
import { type Decision, hands, type Input, type Stroke, strokeAt } from './hands.ts';
import { eyes, type Glimpse, later, type Threat } from './sight.ts';

/** It reacts to a bullet this near, and wants it to miss by this much. */
const ALARM = 70;
const MISS = 5;
const CROWD = { bullets: 7, radius: 40 };

/** How far to the right of a threat's course the ship is, or `Infinity` once it has gone by. */
function offCourse(threat: Threat, ship: Point): number {
  const angle = bearing(threat, ship) - atan2(threat.vy, threat.vx);
  return cos(angle) > 0 ? sin(angle) * distance(threat, ship) : Infinity;
}

/** Steps just out of a threat's way, to the side that the ship is on already. */
function flee(threat: Threat, ship: Point): Stroke {
  const off = offCourse(threat, ship);
  if (off === Infinity) return strokeAt(bearing(threat, ship), true, 3);
  const ticks = Math.ceil((threat.radius + MISS - Math.abs(off)) / FOCUS_SPEED);
  return strokeAt(atan2(threat.vy, threat.vx) + (off < 0 ? -90 : 90), true, ticks);
}

function isInTheWay(threat: Threat, place: Point): boolean {
  const gap = distance(threat, place) - threat.radius;
  return gap < MISS || (gap < ALARM && Math.abs(offCourse(threat, place)) < threat.radius + MISS);
}

/** Edges towards its goal, and stops short of anything that is in the way. */
function approach(goal: Point, ship: Point, threats: readonly Threat[]): Stroke {
  const gap = distance(ship, goal);
  const { move, focus } = strokeAt(bearing(ship, goal), gap < 120, 0);
  const speed = focus ? FOCUS_SPEED : SPEED;
  let ticks = 0;
  while (ticks < SLOW.every && (ticks + 2) * speed < gap) {
    const next = { x: ship.x + move.x * speed * (ticks + 2), y: ship.y + move.y * speed * (ticks + 2) };
    if (threats.some((threat) => isInTheWay(threat, next))) break;
    ticks += 2;
  }
  return { move, focus, ticks };
}

function decide(seen: Glimpse, w: World): Decision {
  const { x, y } = w.one(Ship);
  const ship = { x, y };
  const threats = [...seen.bullets, ...seen.obstacles]
    .map((threat) => later(threat, w.tick - seen.tick))
    .sort((a, b) => distance(a, ship) - distance(b, ship));
  const nearest = threats.find((threat) => isInTheWay(threat, ship));
  const isCrowded = threats.filter((threat) => distance(threat, ship) < CROWD.radius).length >= CROWD.bullets;
  return {
    stroke: nearest ? flee(nearest, ship) : approach(seen.goal, ship, threats),
    spark: isCrowded && w.state.sparks > 0 && !isSafe(w),
  };
}

export function naive(rng: Rng): (w: World) => Input {
  return hands(SLOW, rng, eyes(30), decide);
}
