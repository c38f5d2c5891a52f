// What touches what.
import type { Actor, Bullet } from 'tamaya';
import {
  BEAMS,
  FUEL,
  GRAZE_RADIUS,
  isSafe,
  LASERS,
  MACHINES,
  POINT_ITEMS,
  POWER_ITEMS,
  Seeker,
  Ship,
  Shot,
  TARGETS,
} from './cast/index.ts';
import { takeShot } from './damage.ts';
import { fuse, type World } from './kit.ts';
import { strike } from './pilot.ts';
import { sceneOf } from './programme.ts';
import { takePoint, takePower } from './score.ts';
import { graze } from './spark.ts';

const { touch } = fuse;

/** Nothing hurts until it has been on show for 0.35 s. */
export const FAIR_WARNING = 21;
/** Machines start just out of sight, and take a moment to come into it. */
const ENTRANCE = 15;

/** Shots pass through an enemy until it has had the time to be seen, and to fire. */
const DEBUT = 42;
/** Only one in so many of a laser's pieces, or of the ticks beside a beam, is a graze. */
const RAY_GRAZE = 5;
const GRAZING = {
  margin: GRAZE_RADIUS - Ship.shape.radius,
  when: (_ship: Actor, _bullet: Bullet, w: World): boolean => !isSafe(w),
};

function canHit(w: World, shownFor: number): boolean {
  return !isSafe(w) && shownFor >= FAIR_WARNING;
}

function isFighting(w: World): boolean {
  const { part } = sceneOf(w);
  return part === 'waves' || part === 'attack';
}

const isThere = (_ship: Actor, _item: Bullet, w: World): boolean => w.state.ship !== 'out';

export const contacts = [
  touch(TARGETS, [Shot, Seeker], takeShot, { when: (target) => target.age >= DEBUT && target.y > 0 }),
  touch(Ship, FUEL, (_ship, _bullet, w) => graze(w), { ...GRAZING, pierce: true }),
  touch(Ship, LASERS, (_ship, piece, w) => piece.id % RAY_GRAZE === 0 && graze(w), { ...GRAZING, pierce: true }),
  touch(Ship, BEAMS, (_ship, _beam, w) => w.tick % RAY_GRAZE === 0 && graze(w), GRAZING),
  touch(Ship, [...FUEL, ...BEAMS], (_ship, bullet, w) => strike(w, bullet, bullet.age), {
    when: (_ship, bullet, w) => canHit(w, bullet.age),
  }),
  touch(Ship, LASERS, (_ship, piece, w) => strike(w, piece, w.tick - piece.data.firedAt), {
    when: (_ship, piece, w) => canHit(w, w.tick - piece.data.firedAt),
  }),
  touch(Ship, MACHINES, (_ship, machine, w) => strike(w, machine, machine.age - ENTRANCE), {
    when: (_ship, machine, w) => isFighting(w) && canHit(w, machine.age - ENTRANCE),
  }),
  touch(Ship, POINT_ITEMS, (_ship, item, w) => takePoint(w, item), { margin: 8, when: isThere }),
  touch(Ship, POWER_ITEMS, (_ship, item, w) => takePower(w, item), { margin: 8, when: isThere }),
];
