// A beam's row is a capsule at rest, laid anew in every tick. Its root records how it got there, for sweeps and pictures.
import { hypot, type Point } from '../../math/geometry.ts';
import type { Swing } from '../../math/swing.ts';
import { atan2, cos, sin, wrapAngle } from '../../math/trig.ts';
import type { Actor } from '../actors/actor.ts';
import type { Simulation } from '../simulation.ts';
import { DX, DY, SCALE, SPEED, X, Y } from './flight.ts';
import type { BulletStore } from './store.ts';

/** Its pivot and angle as the tick ends, and by how much the tick changed them. */
const PIVOT_X = 0;
const PIVOT_Y = 1;
const ANGLE = 2;
const MOVE_X = 3;
const MOVE_Y = 4;
const TURN = 5;
/** The pivot's place from the shooter's centre, and how far out from the pivot the beam begins. */
const MOUNT_X = 6;
const MOUNT_Y = 7;
const OFFSET = 8;
/** The last tick of its warning. */
const WARNS_UNTIL = 9;
const ROOT = 10;

/** Roots a new beam at `pivot`. Its row stands where it is to begin. */
export function plant(sim: Simulation, store: BulletStore, row: number, { x, y }: Point): void {
  store.use('beaming');
  const shooter = sim.actors.get(store.owner(row));
  const dx = store.get(row, DX);
  const dy = store.get(row, DY);
  const offset = (store.get(row, X) - x) * dx + (store.get(row, Y) - y) * dy;
  const mount = [x - (shooter?.x ?? 0), y - (shooter?.y ?? 0), offset];
  store.root.set([x, y, atan2(dy, dx), 0, 0, 0, ...mount, sim.tick + store.kind.warning], row * ROOT);
  lay(store, row);
}

/** How a beam moved in the latest tick. */
export function swingOf(store: BulletStore, row: number): Swing {
  const [x, y, angle, moveX, moveY, turn, , , offset] = store.root.subarray(row * ROOT);
  const { shape } = store.kind;
  const scale = store.get(row, SCALE);
  return { shape, scale, x, y, angle, moveX, moveY, turn, arm: offset + shape.reach * scale };
}

/** The last tick in which a beam is harmless. */
export function warnsUntil({ root }: BulletStore, row: number): number {
  return root[row * ROOT + WARNS_UNTIL];
}

/** Carries each beam along with its shooter, and round to its heading. */
export function swing(sim: Simulation, store: BulletStore): void {
  const { root, count } = store;
  store.widestSwing = 0;
  for (let row = 0, at = 0; row < count; row++, at += ROOT) {
    const shooter = sim.actors.get(store.owner(row));
    if (shooter === undefined && store.owner(row) !== 0) sim.bullets.remove(store, row);
    if (store.isDead(row)) continue;
    const angle = atan2(store.get(row, DY), store.get(row, DX));
    root[at + TURN] = wrapAngle(angle - root[at + ANGLE]);
    root[at + ANGLE] = angle;
    if (shooter !== undefined) {
      root[at + PIVOT_X] = shooter.x + root[at + MOUNT_X];
      root[at + PIVOT_Y] = shooter.y + root[at + MOUNT_Y];
      root[at + MOVE_X] = shooter.sweptX;
      root[at + MOVE_Y] = shooter.sweptY;
    }
    const arm = lay(store, row);
    const moved = hypot(root[at + MOVE_X], root[at + MOVE_Y]) + (Math.abs(root[at + TURN] * arm) * Math.PI) / 180;
    store.widestSwing = Math.max(store.widestSwing, moved);
    if (sim.cues && warnsUntil(store, row) === sim.tick - 1) announceLit(sim, store, row, shooter);
  }
}

function announceLit(sim: Simulation, store: BulletStore, row: number, shooter: Actor | undefined): void {
  const { x, y, angle } = swingOf(store, row);
  const { kind } = store;
  sim.cues?.push({ name: 'lit', x, y, angle, kind, other: shooter?.kind, actorId: shooter?.id ?? 0, value: 0 });
}

/** Puts the capsule's middle in its place, and returns how far that is from the pivot. */
function lay(store: BulletStore, row: number): number {
  const { root } = store;
  const arm = root[row * ROOT + OFFSET] + store.kind.shape.reach * store.get(row, SCALE);
  store.set(row, X, root[row * ROOT + PIVOT_X] + store.get(row, DX) * arm);
  store.set(row, Y, root[row * ROOT + PIVOT_Y] + store.get(row, DY) * arm);
  store.set(row, SPEED, 0);
  return arm;
}

/** What `Flock.place` writes for a beam. */
export function placeBeam(store: BulletStore, row: number, tick: number, alpha: number): number[] {
  const { x, y, angle, moveX, moveY, turn, arm, scale } = swingOf(store, row);
  const back = store.born(row) === tick ? 0 : 1 - alpha;
  const dx = cos(angle - turn * back);
  const dy = sin(angle - turn * back);
  return [x - moveX * back + dx * arm, y - moveY * back + dy * arm, dx * scale, dy * scale];
}
