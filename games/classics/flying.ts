// How the bots of the two games with a ship fly. They know only what is drawn: places, sizes and velocities.
import { type ActorKind, clamp, distance, hypot, type Kinds, type Point, polar, type Rng, type World } from 'tamaya';
import { delayed } from 'tamaya/bots';
import { SHARP, SLOW } from './reflexes.ts';

/** What a bot has to know about a game to fly in it. */
export interface Briefing<W> {
  ship: ActorKind;
  speed: number;
  hazards: Kinds;
  /** Where the ship would like to be, danger aside. */
  goal(world: W): Point;
}

type Flight<W> = (world: W) => { move: Point | undefined; fire: boolean };

interface Threat extends Point {
  vx: number;
  vy: number;
  radius: number;
}

interface Glimpse {
  tick: number;
  threats: Threat[];
  goal: Point;
}

const STILL: Point = { x: 0, y: 0 };
const LOOK_AHEAD = 30;
const MOVES = [
  STILL,
  ...[0, 45, 90, 135, 180, 225, 270, 315].flatMap((angle) => [polar(STILL, angle, 1), polar(STILL, angle, 0.35)]),
];

function glimpse<W extends World>(w: W, { ship, hazards, goal }: Briefing<W>): Glimpse {
  const threats = w
    .within(hazards, w.one(ship), 220)
    .slice(0, 30)
    .map((thing) => {
      const { x: vx, y: vy } = 'velocity' in thing ? thing.velocity : { x: thing.vx, y: thing.vy };
      return { x: thing.x, y: thing.y, vx, vy, radius: thing.kind.shape.reach };
    });
  return { tick: w.tick, threats, goal: goal(w) };
}

/** Heads for its goal, and backs straight away from the nearest threat when one is close. */
export function flyNaively<W extends World>(rng: Rng, briefing: Briefing<W>): Flight<W> {
  const steer = delayed(
    SLOW,
    rng,
    (w: W) => glimpse(w, briefing),
    ({ threats: [nearest], goal }, w): Point => {
      const ship = w.one(briefing.ship);
      if (nearest && distance(ship, nearest) < 80) return polar(STILL, ship.angleTo(nearest) + 180, 0.6);
      return polar(STILL, ship.angleTo(goal), Math.min(1, ship.distanceTo(goal) / (briefing.speed * SLOW.every)));
    },
  );
  return (w) => ({ move: steer(w), fire: true });
}

/** How bad it would be to move one way until the next decision and then stay there, if all threats fly straight. */
function costOf<W extends World>(move: Point, { tick, threats, goal }: Glimpse, w: W, briefing: Briefing<W>): number {
  const ship = w.one(briefing.ship);
  let { x, y } = ship;
  let danger = 0;
  for (let ahead = 1; ahead <= LOOK_AHEAD; ahead++) {
    if (ahead <= SHARP.every) {
      x = clamp(x + move.x * briefing.speed, 16, w.width - 16);
      y = clamp(y + move.y * briefing.speed, 16, w.height - 16);
    }
    const age = w.tick - tick + ahead;
    for (const threat of threats) {
      const gap = hypot(threat.x + threat.vx * age - x, threat.y + threat.vy * age - y) - threat.radius - 4;
      if (gap < 12) danger += ((12 - gap) * (12 - gap)) / (ahead + 4);
    }
  }
  return danger + distance({ x, y }, goal) / 12;
}

/** Tries each way of moving half a second ahead, and takes the best. */
export function flySkilfully<W extends World>(rng: Rng, briefing: Briefing<W>): Flight<W> {
  const steer = delayed(
    SHARP,
    rng,
    (w: W) => glimpse(w, briefing),
    (seen, w): Point => {
      const costs = MOVES.map((move) => costOf(move, seen, w, briefing));
      return MOVES[costs.indexOf(Math.min(...costs))];
    },
  );
  return (w) => ({ move: steer(w), fire: true });
}
