// What a bot notes when it looks at the screen: places, sizes and velocities, and the figures on the panel.
import { type Actor, type Bullet, cos, distance, hypot, type Point, polar, sin, wrapAngle } from 'tamaya';
import {
  BEAMS,
  duelOf,
  FUEL,
  FULL_POWER,
  GLINTS,
  HOME,
  LASERS,
  MACHINES,
  Omen,
  PointItem,
  PowerItem,
  Ship,
  TARGETS,
  type World,
} from '../rules/index.ts';

/** A circle that is expected to fly straight on. */
export interface Threat extends Point {
  vx: number;
  vy: number;
  radius: number;
  /** It only marks where something is about to come. */
  isWarning?: boolean;
}

/** A beam or its warning line, from its root. */
export interface Line extends Point {
  id: number;
  angle: number;
  /** Degrees a tick, judged from the last look. */
  turn: number;
  radius: number;
}

export interface Glimpse {
  tick: number;
  /** The bullets nearest to the ship, nearest first. */
  bullets: Threat[];
  /** Machines, lasers, and the marks where something is about to come. */
  obstacles: Threat[];
  beams: Line[];
  /** How many bullets there are on the screen. */
  crowd: number;
  /** Where the ship would like to be, danger aside. */
  goal: Point;
  /** The hit points on the boss's gauge. */
  bossHealth: number | undefined;
  /** The screen says to spark now. */
  isPrompted: boolean;
}

const RANGE = 170;
/** Bullets are near by where they will be this many ticks on: nobody watches those that have gone by. */
const HEED = 25;

function threatOf({ x, y, vx, vy, kind }: Bullet): Threat {
  return { x, y, vx, vy, radius: (kind.shape.radius + kind.shape.reach) / 2, isWarning: GLINTS.includes(kind) };
}

function machineThreat({ x, y, velocity, kind }: Actor): Threat {
  return { x, y, vx: velocity.x, vy: velocity.y, radius: kind.shape.reach + 8 };
}

function nearestBullets(w: World, ship: Point, most: number): Threat[] {
  const seen: { threat: Threat; gap: number }[] = [];
  w.each([...FUEL, ...GLINTS], (bullet) => {
    const { x, y } = bullet;
    if (hypot(x - ship.x, y - ship.y) > RANGE || !isInView(w, { x, y })) return;
    const threat = threatOf(bullet);
    seen.push({ threat, gap: distance(later(threat, HEED), ship) });
  });
  seen.sort((a, b) => a.gap - b.gap);
  return seen.slice(0, most).map(({ threat }) => threat);
}

function isInView({ width, height }: World, { x, y }: Point): boolean {
  return x > -8 && x < width + 8 && y > -8 && y < height + 8;
}

/** A laser looks like one thing that slides along at the speed of its head. */
function lasersOf(w: World, ship: Actor): Threat[] {
  const pieces = w.within(LASERS, ship, RANGE);
  const speed = Math.max(0, ...w.all(LASERS).map((piece) => piece.speed));
  return pieces
    .filter((piece, index) => piece.speed > 0 || index % 2 === 0)
    .map((piece) => ({ ...threatOf(piece), vx: speed * cos(piece.angle), vy: speed * sin(piece.angle) }));
}

function obstaclesOf(w: World, ship: Actor): Threat[] {
  return [
    ...w.within(MACHINES, ship, RANGE).map(machineThreat),
    ...lasersOf(w, ship),
    ...w.all(Omen).map(({ x, y }) => ({ x, y, vx: 0, vy: 0, radius: 40, isWarning: true })),
  ].filter((threat) => isInView(w, threat));
}

function beamsOf(w: World, last: Glimpse | undefined): Line[] {
  return w.all(BEAMS).map((beam) => {
    const { id, angle, kind } = beam;
    const before = last?.beams.find((line) => line.id === id);
    const turn = last && before ? wrapAngle(angle - before.angle) / (w.tick - last.tick) : 0;
    return { ...polar(beam, angle, -kind.shape.reach), id, angle, turn, radius: kind.shape.radius };
  });
}

/** Fetch an item that is coming within reach, or else sit under the nearest target. */
function goalOf(w: World, ship: Actor): Point {
  const wanted = w.state.power < FULL_POWER ? [PowerItem] : [PowerItem, PointItem];
  const item = w.within(wanted, ship, w.state.power < FULL_POWER ? 300 : 110).find(({ y }) => y > 280 && y < 470);
  if (item) return { x: item.x, y: item.y + 30 };
  const target = w.within(TARGETS, ship, w.height).find((each) => isInView(w, each) && each.y < ship.y - 60);
  return { x: target?.x ?? HOME.x, y: HOME.y - 20 };
}

/** Gives a bot eyes that follow so many bullets at once. */
export function eyes(mostBullets: number): (w: World) => Glimpse {
  let last: Glimpse | undefined;
  return (w) => {
    const ship = w.one(Ship);
    const duel = duelOf(w);
    last = {
      tick: w.tick,
      bullets: nearestBullets(w, { x: ship.x, y: ship.y }, mostBullets),
      obstacles: obstaclesOf(w, ship),
      beams: beamsOf(w, last),
      crowd: w.count(FUEL),
      goal: goalOf(w, ship),
      bossHealth: duel?.bars ? duel.health : undefined,
      isPrompted: w.state.lesson === 'spark',
    };
    return last;
  };
}

/** The same threat some ticks on. */
export function later({ x, y, vx, vy, radius, isWarning }: Threat, ticks: number): Threat {
  return { x: x + vx * ticks, y: y + vy * ticks, vx, vy, radius, isWarning };
}
