import { type Ease, sineInOut } from '../../math/ease.ts';
import { bearing, clamp, distance, intercept, lerp, type Point } from '../../math/geometry.ts';
import type { Pose } from '../../math/sweep.ts';
import { cos, sin } from '../../math/trig.ts';
import type { BulletKind, Volley } from '../bullets/bullet.ts';
import { fireVolley } from '../bullets/fire.ts';
import { NO_PAIRS } from '../contacts/pairs.ts';
import { type Kinds, label } from '../kind.ts';
import { count, finite, isCount, Mistake, mustBe, notNegative, positive } from '../mistake.ts';
import type { Script, Task } from '../scripts.ts';
import type { Simulation } from '../simulation.ts';
import type { Actor, ActorKind, SpawnOptions } from './actor.ts';

/** It never changes once made, so copies of a world can share it. */
interface Glide {
  readonly from: Point;
  readonly to: Point;
  /** The last tick before it first moves. */
  readonly after: number;
  readonly ticks: number;
  readonly ease: Ease;
}

const UNMOUNTED = Object.freeze({ x: 0, y: 0 });
const NO_PARTS: readonly Body[] = [];

/** The engine's side of an `Actor`. */
export class Body<Data = unknown> implements Actor<Data> {
  alive = true;
  born: number;
  x = 0;
  y = 0;
  previousX = 0;
  previousY = 0;
  movedX = 0;
  movedY = 0;
  /** Where its last motion ended, and the way from the one before. That way includes what handlers did in between. */
  reachedX = 0;
  reachedY = 0;
  sweptX = 0;
  sweptY = 0;
  vx = 0;
  vy = 0;
  angle = 0;
  scale = 1;
  hp = 0;
  maxHp = 0;
  hurtAt = -Infinity;
  gliding: Glide | undefined = undefined;
  /** The actors that it has touched under a rule that fires once. */
  met = NO_PAIRS;
  parent: Body | undefined = undefined;
  mount: { x: number; y: number } = UNMOUNTED;
  private attached = NO_PARTS;

  constructor(
    readonly world: Simulation,
    readonly kind: ActorKind<Data>,
    readonly id: number,
    public data: Data,
  ) {
    this.born = world.tick;
  }

  get age(): number {
    return this.world.tick - this.born;
  }

  get velocity(): Point {
    const hasMoved = this.born < this.world.movedThrough;
    return hasMoved ? { x: this.movedX, y: this.movedY } : { x: this.vx, y: this.vy };
  }

  get parts(): Body[] {
    return this.attached.filter(({ alive }) => alive);
  }

  get pose(): Pose {
    return { shape: this.kind.shape, scale: this.scale, dx: cos(this.angle), dy: sin(this.angle) };
  }

  is<KindData>(kinds: Kinds<ActorKind<KindData>>): this is Actor<KindData> {
    return Array.isArray(kinds) ? kinds.includes(this.kind) : kinds === (this.kind as ActorKind);
  }

  move(direction: Point, speed: number): void {
    this.x += direction.x * speed;
    this.y += direction.y * speed;
    if (this.kind.edges === 'confine') this.meetEdges();
  }

  moveToward(goal: Point, speed: number): boolean {
    const gap = this.distanceTo(goal);
    const arrives = gap <= speed;
    this.x = arrives ? goal.x : this.x + ((goal.x - this.x) / gap) * speed;
    this.y = arrives ? goal.y : this.y + ((goal.y - this.y) / gap) * speed;
    return arrives;
  }

  head(angle: number, speed: number): void {
    this.angle = angle;
    this.vx = cos(angle) * speed;
    this.vy = sin(angle) * speed;
    this.gliding = undefined;
  }

  glide(x: number, y: number, ticks: number, ease: Ease = sineInOut): number {
    if (!isCount(ticks) || !Number.isFinite(x + y)) {
      count(ticks, `the ticks of a glide of ${label(this.kind)}`);
      finite(x + y, `the goal of a glide of ${label(this.kind)}`);
    }
    this.head(this.angle, 0);
    this.gliding = { from: { x: this.x, y: this.y }, to: { x, y }, after: this.world.movedThrough, ticks, ease };
    return ticks;
  }

  warp(x: number, y: number): void {
    this.x = this.previousX = this.reachedX = x;
    this.y = this.previousY = this.reachedY = y;
    this.gliding = undefined;
    for (const part of this.attached) part.warp(x + part.mount.x, y + part.mount.y);
  }

  distanceTo(point: Point): number {
    return distance(this, point);
  }

  angleTo(point: Point): number {
    return bearing(this, point);
  }

  lead(target: Actor, speed: number): number | undefined {
    return (target as Body).interceptFrom(this, speed);
  }

  /** A bullet fired now sets off when this tick is over, and by then this actor will have moved. */
  interceptFrom(muzzle: Point, speed: number): number | undefined {
    const { velocity, world } = this;
    const stillToMove = world.movedThrough < world.tick;
    const place = stillToMove ? { x: this.previousX + velocity.x, y: this.previousY + velocity.y } : this;
    return intercept(muzzle, speed, place, velocity);
  }

  fire<BulletData>(kind: BulletKind<BulletData>, volley: Volley<BulletData> = {}): void {
    fireVolley(this.world, kind, volley, this, this);
  }

  inFlight(kind: BulletKind): number {
    return this.world.bullets.find(kind)?.countOwnedBy(this.id) ?? 0;
  }

  attach<PartData>(kind: ActorKind<PartData>, options: SpawnOptions<PartData>): Body<PartData> {
    if (!this.alive) throw new Mistake(`${label(kind)} was attached to ${label(this.kind)}, which is gone`);
    const part = this.world.actors.spawn(kind, { ...options, x: this.x + options.x, y: this.y + options.y });
    part.mountOn(this, options);
    return part;
  }

  mountOn(parent: Body, { x, y }: Point): void {
    this.parent = parent;
    this.mount = { x, y };
    parent.attached = [...parent.parts, this];
  }

  hurt(damage: number): boolean {
    if (!(damage >= 0)) notNegative(damage, `the damage to ${label(this.kind)}`);
    if (!this.alive) return false;
    const { world } = this;
    this.hp = Math.max(0, this.hp - damage);
    this.hurtAt = world.tick;
    world.announce('hurt', this, damage);
    if (this.hp > 0) return false;
    this.remove();
    world.announce('died', this);
    world.actors.mourn(this);
    return true;
  }

  remove(): void {
    if (!this.alive) return;
    this.world.actors.remove(this);
    for (const part of this.attached) part.remove();
  }

  run<Args extends unknown[]>(script: (self: this, ...args: Args) => Script, ...args: Args): Task {
    return this.world.startScript(script.name, script(this, ...args), this);
  }

  /** The motion stage of a tick. */
  advance(): void {
    this.x += this.vx;
    this.y += this.vy;
    if (this.gliding !== undefined) this.followGlide(this.gliding);
    if (this.kind.edges !== 'ignore') this.meetEdges();
    // A parent is older than its parts, and so has moved already.
    if (this.parent !== undefined) {
      this.x = this.parent.x + this.mount.x;
      this.y = this.parent.y + this.mount.y;
    }
    this.movedX = this.x - this.previousX;
    this.movedY = this.y - this.previousY;
    this.sweptX = this.x - this.reachedX;
    this.sweptY = this.y - this.reachedY;
    this.reachedX = this.x;
    this.reachedY = this.y;
    this.checkFinite();
  }

  /** Whether it is past the edge, and went further out in this tick. */
  hasLeft(): boolean {
    const { x, y, movedX, movedY } = this;
    const { width, height } = this.world;
    const margin = this.margin();
    if ((x < -margin && movedX < 0) || (x > width + margin && movedX > 0)) return true;
    return (y < -margin && movedY < 0) || (y > height + margin && movedY > 0);
  }

  checkFinite(): void {
    const sum = this.x + this.y + this.vx + this.vy + this.angle + this.scale + this.hp;
    if (!(Number.isFinite(sum) && this.scale > 0)) this.complain();
  }

  private complain(): never {
    const owner = label(this.kind);
    for (const field of ['angle', 'vx', 'vy', 'x', 'y', 'hp'] as const) finite(this[field], `the ${field} of ${owner}`);
    positive(this.scale, `the scale of ${owner}`);
    throw mustBe(`the position of ${owner}`, 'in reach of the field', this.x);
  }

  private followGlide({ from, to, after, ticks, ease }: Glide): void {
    const elapsed = this.world.tick - after;
    const share = ease(elapsed / ticks);
    const arrived = elapsed >= ticks;
    this.x = arrived ? to.x : lerp(from.x, to.x, share);
    this.y = arrived ? to.y : lerp(from.y, to.y, share);
    if (arrived) this.gliding = undefined;
  }

  private margin(): number {
    return this.kind.margin ?? this.kind.shape.reach * this.scale;
  }

  private meetEdges(): void {
    const { edges } = this.kind;
    if (edges === 'leave') return;
    const margin = this.margin();
    const x = clamp(this.x, margin, this.world.width - margin);
    const y = clamp(this.y, margin, this.world.height - margin);
    if (edges === 'confine') {
      this.x = x;
      this.y = y;
      return;
    }
    // Only what heads outward bounces, so an actor may enter from outside.
    if ((this.x - x) * this.vx > 0) {
      this.x = 2 * x - this.x;
      this.vx = -this.vx;
      this.angle = 180 - this.angle;
    }
    if ((this.y - y) * this.vy > 0) {
      this.y = 2 * y - this.y;
      this.vy = -this.vy;
      this.angle = -this.angle;
    }
  }
}
