// An orbit is flown in chords, one for each tick, so it is swept like any other flight.
import { bearing, distance, hypot, type Point } from '../../math/geometry.ts';
import { cos, sin } from '../../math/trig.ts';
import type { Simulation } from '../simulation.ts';
import { DX, DY, SINCE, SPEED, X, Y } from './flight.ts';
import type { Orbit } from './steps.ts';
import { type BulletStore, NO_STEP } from './store.ts';

/** The centre, and where the bullet is on its circle. Until it orbits, the centre is where it was fired. */
const CENTRE_X = 0;
const CENTRE_Y = 1;
const RADIUS = 2;
const ANGLE = 3;
const ORBIT = 4;

export function noteMuzzle(store: BulletStore, row: number, { x, y }: Point): void {
  store.use('orbiting');
  store.orbit.set([x, y], row * ORBIT);
}

function orbitOf(store: BulletStore, row: number): Orbit | undefined {
  const index = store.orbitStep[row];
  return index === NO_STEP ? undefined : (store.kind.program[index] as Orbit);
}

function followsShooter(store: BulletStore, row: number, { around }: Orbit): boolean {
  return around === 'shooter' && store.owner(row) !== 0;
}

export function enterOrbit(sim: Simulation, store: BulletStore, row: number, step: Orbit, index: number): void {
  const muzzle = { x: store.orbit[row * ORBIT + CENTRE_X], y: store.orbit[row * ORBIT + CENTRE_Y] };
  const centre = followsShooter(store, row, step) ? sim.actors.get(store.owner(row)) : muzzle;
  if (centre === undefined) return;
  const place = { x: store.get(row, X), y: store.get(row, Y) };
  const radius = distance(centre, place);
  // One that starts at the centre spirals out the way that it was fired.
  const outward = radius > 0 ? place : { x: place.x + store.get(row, DX), y: place.y + store.get(row, DY) };
  store.orbit.set([centre.x, centre.y, radius, bearing(centre, outward)], row * ORBIT);
  store.orbitStep[row] = index;
}

export function leaveOrbit(store: BulletStore, row: number): void {
  if (store.uses.orbiting) store.orbitStep[row] = NO_STEP;
}

/** Sets each orbiting bullet on the chord to its next place. One whose shooter is gone flies on. */
export function circle(sim: Simulation, store: BulletStore): void {
  const { orbit, count } = store;
  for (let row = 0, at = 0; row < count; row++, at += ORBIT) {
    const step = orbitOf(store, row);
    if (step === undefined || store.get(row, SINCE) === sim.tick) continue;
    if (followsShooter(store, row, step)) {
      const shooter = sim.actors.get(store.owner(row));
      if (shooter === undefined) {
        leaveOrbit(store, row);
        continue;
      }
      orbit[at + CENTRE_X] = shooter.x;
      orbit[at + CENTRE_Y] = shooter.y;
    }
    const angle = (orbit[at + ANGLE] += step.degrees);
    const radius = (orbit[at + RADIUS] += step.grow);
    const moveX = orbit[at + CENTRE_X] + cos(angle) * radius - store.get(row, X);
    const moveY = orbit[at + CENTRE_Y] + sin(angle) * radius - store.get(row, Y);
    const speed = hypot(moveX, moveY);
    store.set(row, SPEED, speed);
    if (speed === 0) continue;
    store.set(row, DX, moveX / speed);
    store.set(row, DY, moveY / speed);
  }
}

/** Whether it may come back into the field: it orbits, and its circle has not outgrown the field for good. */
export function comesRound(sim: Simulation, store: BulletStore, row: number): boolean {
  const step = orbitOf(store, row);
  if (step === undefined) return false;
  const [x, y, radius] = store.orbit.subarray(row * ORBIT);
  const farthest = hypot(Math.max(x, sim.width - x), Math.max(y, sim.height - y)) + store.margin;
  return Math.abs(radius) <= farthest || radius * step.grow < 0;
}
