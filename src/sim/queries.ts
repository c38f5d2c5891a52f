// Questions about actors and bullets alike. They scan, because rules may move anything at any moment.
import type { Point } from '../math/geometry.ts';
import { distanceToShape } from '../math/sweep.ts';
import type { Body } from './actors/body.ts';
import type { BulletKind } from './bullets/bullet.ts';
import { Cursor } from './bullets/cursor.ts';
import type { BulletStore } from './bullets/store.ts';
import { checkKind, type Kind, type Kinds, listOf } from './kind.ts';
import { finite, mustBe } from './mistake.ts';
import type { Simulation } from './simulation.ts';
import type { CancelOptions } from './world.ts';

export type Thing = Body | Cursor;

const WHAT = 'the kind in a query';

export function countOf(sim: Simulation, kinds: Kinds): number {
  const living = (kind: Kind): number =>
    kind.type === 'actor' ? sim.actors.of(kind).living : (sim.bullets.find(kind)?.living ?? 0);
  if (!Array.isArray(kinds)) return living(checkKind(kinds as Kind, WHAT));
  return listOf(kinds, WHAT).reduce((total, kind) => total + living(kind), 0);
}

/** Visits those that were there when it began and are still alive. */
export function each(sim: Simulation, kinds: Kinds, visit: (thing: Thing) => void): void {
  const groups = listOf(kinds, WHAT).map((kind) => {
    const store = kind.type === 'bullet' ? sim.bullets.find(kind) : undefined;
    const members = kind.type === 'actor' ? sim.actors.of(kind).members : [];
    return { store, members, count: store?.count ?? members.length };
  });
  for (const { store, members, count } of groups) {
    if (store) eachBullet(sim, store, count, visit);
    else for (let i = 0; i < count; i++) if (members[i].alive) visit(members[i]);
  }
}

function eachBullet(sim: Simulation, store: BulletStore, count: number, visit: (bullet: Cursor) => void): void {
  for (let row = 0; row < count; row++) if (!store.isDead(row)) visit(new Cursor(sim, store, row));
}

function checkCircle(centre: Point, radius: number): void {
  finite(centre.x + centre.y, 'the point of a query');
  if (!(radius >= 0)) throw mustBe('the distance of a query', '0 or more', radius);
}

function squareDistance(a: Point, b: Point): number {
  const x = a.x - b.x;
  const y = a.y - b.y;
  return x * x + y * y;
}

function reachesInto(thing: Thing, centre: Point, radius: number): boolean {
  const bound = radius + thing.kind.shape.reach * thing.scale + 1;
  if (squareDistance(thing, centre) > bound * bound) return false;
  return distanceToShape(centre, thing.x, thing.y, thing.pose) <= radius;
}

export function all(sim: Simulation, kinds: Kinds): Thing[] {
  const things: Thing[] = [];
  each(sim, kinds, (thing) => things.push(thing));
  return things.sort((a, b) => a.id - b.id);
}

export function nearest(sim: Simulation, kinds: Kinds, to: Point, range: number): Thing | undefined {
  checkCircle(to, range);
  const point = { x: to.x, y: to.y };
  let best: Thing | undefined;
  let bestSquare = range * range;
  each(sim, kinds, (thing) => {
    const square = squareDistance(thing, point);
    if (square > bestSquare || (square === bestSquare && best !== undefined && best.id < thing.id)) return;
    best = thing;
    bestSquare = square;
  });
  return best;
}

export function within(sim: Simulation, kinds: Kinds, centre: Point, radius: number): Thing[] {
  checkCircle(centre, radius);
  const point = { x: centre.x, y: centre.y };
  const found: { thing: Thing; square: number }[] = [];
  each(sim, kinds, (thing) => {
    if (reachesInto(thing, point, radius)) found.push({ thing, square: squareDistance(thing, point) });
  });
  return found.sort((a, b) => a.square - b.square || a.thing.id - b.thing.id).map(({ thing }) => thing);
}

export function cancel(sim: Simulation, kinds: Kinds<BulletKind>, { within: circle, into }: CancelOptions): number {
  if (circle) checkCircle(circle, circle.radius);
  let cancelled = 0;
  each(sim, listOf(kinds, 'the kind of cancel()', 'bullet'), (bullet) => {
    if (circle && !reachesInto(bullet, circle, circle.radius)) return;
    cancelled++;
    sim.announce('cancelled', bullet);
    if (into) (bullet as Cursor).become(into);
    else bullet.remove();
  });
  return cancelled;
}
