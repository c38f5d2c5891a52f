import { hypot } from '../../math/geometry.ts';
import { type Pose, sweepCircle, sweepShapes } from '../../math/sweep.ts';
import { cos, sin } from '../../math/trig.ts';
import type { ActorKind } from '../actors/actor.ts';
import type { Body } from '../actors/body.ts';
import type { Troupe } from '../actors/cast.ts';
import type { Simulation } from '../simulation.ts';
import { type Circles, Grid } from './grid.ts';
import type { Path } from './path.ts';
import { Watch } from './watch.ts';

/** With more targets than this, looking a bullet up in their grid is cheaper than letting it sleep. */
export const FEW_TARGETS = 4;

const COLUMNS = ['x', 'y', 'moveX', 'moveY', 'scale', 'angle', 'extent', 'reach', 'id'] as const;

/** The actors of some kinds as they moved in this tick. Handlers may move the actors, but do not change this record. */
export class Targets implements Circles {
  count = 0;
  readonly actors: Body[] = [];
  /** Which of `kinds` each is. */
  kindIndex = new Int32Array(0);
  /** Where each ended up, and how far it came. */
  x = new Float64Array(0);
  y = new Float64Array(0);
  moveX = new Float64Array(0);
  moveY = new Float64Array(0);
  scale = new Float64Array(0);
  angle = new Float64Array(0);
  /** The radius of a circle round its shape, and of one round everywhere that its shape was. */
  extent = new Float64Array(0);
  reach = new Float64Array(0);
  id = new Float64Array(0);
  readonly grid: Grid;
  readonly watch = new Watch();
  private readonly troupes: Troupe[];
  private readonly areCircles: boolean;
  private recordedAt = -1;

  constructor(
    private readonly sim: Simulation,
    readonly kinds: readonly ActorKind[],
  ) {
    this.troupes = kinds.map((kind) => sim.actors.of(kind));
    this.areCircles = kinds.every(({ shape }) => shape.radius === shape.reach);
    this.grid = new Grid(this, sim.width, sim.height);
  }

  /** Records this tick's motion, the first time that it is asked to. */
  refresh(): this {
    const { tick } = this.sim;
    if (this.recordedAt === tick) return this;
    this.recordedAt = tick;
    this.count = 0;
    for (let kind = 0; kind < this.troupes.length; kind++) this.record(this.troupes[kind], kind);
    if (this.count > 0) this.grid.build();
    if (this.count <= FEW_TARGETS) this.watch.observe(this.actors, this.count, tick);
    return this;
  }

  /** When in this tick `path` first comes within `margin` of a target, or `MISS`. */
  impact(path: Path, target: number, margin: number): number {
    const rest = 1 - path.from;
    const targetMoveX = this.moveX[target] * rest;
    const targetMoveY = this.moveY[target] * rest;
    const x = path.x - this.x[target] + targetMoveX;
    const y = path.y - this.y[target] + targetMoveY;
    const moveX = path.alongX * path.length - targetMoveX;
    const moveY = path.alongY * path.length - targetMoveY;
    const { radius, reach } = path.shape;
    const share =
      this.areCircles && radius === reach
        ? sweepCircle(x, y, moveX, moveY, radius * path.scale + this.extent[target] + margin)
        : sweepShapes(path, this.poseOf(target), x, y, moveX, moveY, margin);
    return share > 1 ? share : path.from + share * rest;
  }

  private poseOf(target: number): Pose {
    const angle = this.angle[target];
    return { shape: this.actors[target].kind.shape, scale: this.scale[target], dx: cos(angle), dy: sin(angle) };
  }

  private record({ members, living }: Troupe, kindIndex: number): void {
    if (this.count + living > this.x.length) this.grow(2 * (this.count + living));
    const { actors, x, y, moveX, moveY, scale, angle, extent, reach, id } = this;
    const size = this.kinds[kindIndex].shape.reach;
    let count = this.count;
    for (let i = 0; i < members.length; i++) {
      const actor = members[i];
      if (!actor.alive) continue;
      actors[count] = actor;
      this.kindIndex[count] = kindIndex;
      x[count] = actor.x;
      y[count] = actor.y;
      moveX[count] = actor.sweptX;
      moveY[count] = actor.sweptY;
      scale[count] = actor.scale;
      angle[count] = actor.angle;
      extent[count] = size * actor.scale;
      reach[count] = size * actor.scale + hypot(actor.sweptX, actor.sweptY);
      id[count] = actor.id;
      count++;
    }
    this.count = count;
  }

  private grow(capacity: number): void {
    const { kindIndex } = this;
    this.kindIndex = new Int32Array(capacity);
    this.kindIndex.set(kindIndex);
    for (const name of COLUMNS) {
      const old = this[name];
      this[name] = new Float64Array(capacity);
      this[name].set(old);
    }
  }
}

/** Hands out one `Targets` for each list of kinds, so that fifty kinds of bullet share one grid. */
export class TargetIndex {
  private readonly all: Targets[] = [];
  private readonly byList = new Map<readonly ActorKind[], Targets>();

  constructor(private readonly sim: Simulation) {}

  /** Up to date for this tick. */
  of(kinds: readonly ActorKind[]): Targets {
    return this.open(kinds).refresh();
  }

  open(kinds: readonly ActorKind[]): Targets {
    let targets = this.byList.get(kinds);
    if (targets) return targets;
    targets = this.all.find(
      (other) => other.kinds.length === kinds.length && other.kinds.every((kind, i) => kind === kinds[i]),
    );
    if (!targets) this.all.push((targets = new Targets(this.sim, kinds)));
    this.byList.set(kinds, targets);
    return targets;
  }

  refreshAll(): void {
    for (const targets of this.all) targets.refresh();
  }
}
