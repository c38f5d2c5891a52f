import { hypot } from '../../math/geometry.ts';
import type { Pose, Shape } from '../../math/sweep.ts';
import type { Body } from '../actors/body.ts';
import type { BulletStore } from '../bullets/store.ts';
import { shapeOf } from '../kind.ts';

/** A bullet's or an actor's straight way through what is left of this tick. One object is reused for all of them. */
export class Path implements Pose {
  shape: Shape = shapeOf({}, 'a point');
  scale = 1;
  dx = 0;
  dy = 0;
  /** The time in the tick, from 0 to 1, at which it is at (x, y). */
  from = 0;
  x = 0;
  y = 0;
  /** It covers `length` along this unit vector by the end of the tick. */
  alongX = 0;
  alongY = 0;
  length = 0;
  /** How far from its centre it can touch anything, margins included. */
  reach = 0;

  followBullet(store: BulletStore, row: number, start: number, margin: number): void {
    const waited = store.since[row] - start;
    const speed = store.speed[row];
    const flown = waited < 0 ? speed * -waited : 0;
    this.shape = store.kind.shape;
    this.scale = store.scale[row];
    this.alongX = this.dx = store.dx[row];
    this.alongY = this.dy = store.dy[row];
    this.from = Math.max(0, waited);
    this.x = store.x[row] + this.dx * flown;
    this.y = store.y[row] + this.dy * flown;
    this.length = speed * (1 - this.from);
    this.reach = this.shape.reach * this.scale + margin;
  }

  followActor(actor: Body, margin: number): void {
    const { shape, scale, dx, dy } = actor.pose;
    this.shape = shape;
    this.scale = scale;
    this.dx = dx;
    this.dy = dy;
    this.from = 0;
    this.x = actor.x - actor.sweptX;
    this.y = actor.y - actor.sweptY;
    this.length = hypot(actor.sweptX, actor.sweptY);
    this.alongX = this.length > 0 ? actor.sweptX / this.length : 1;
    this.alongY = this.length > 0 ? actor.sweptY / this.length : 0;
    this.reach = shape.reach * scale + margin;
  }
}
