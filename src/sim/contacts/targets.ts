import { positivePart } from '../../math/branchless.ts';
import { hypot } from '../../math/geometry.ts';
import { MISS, type Pose, type Shape, sweepCircle, sweepShapes } from '../../math/sweep.ts';
import { type Swing, sweepSwing } from '../../math/swing.ts';
import { cos, sin } from '../../math/trig.ts';
import type { ActorKind } from '../actors/actor.ts';
import type { Body } from '../actors/body.ts';
import type { Troupe } from '../actors/cast.ts';
import { DX, DY, flightAt, SCALE, SINCE, SPEED, X, Y } from '../bullets/flight.ts';
import { NO_FLOATS, NO_INTS } from '../empty.ts';
import type { Simulation } from '../simulation.ts';
import { Grid } from './grid.ts';
import type { Plan } from './plan.ts';
import { ANGLE, END_X, END_Y, EXTENT, MOVE_X, MOVE_Y, REACH, TARGET_ID, targetAt } from './target-record.ts';
import { Watch } from './watch.ts';

/** With more targets than this, looking a bullet up in their grid is cheaper than letting it sleep. */
export const FEW_TARGETS = 4;

/** The actors of some kinds as they moved in this tick. Handlers may move the actors, but do not change this record. */
export class Targets {
  count = 0;
  readonly actors: Body[] = [];
  records = NO_FLOATS;
  /** Which of `kinds` each is. */
  kindIndex = NO_INTS;
  readonly grid: Grid;
  readonly watch = new Watch();
  private readonly areCircles: boolean;
  private readonly troupes: Troupe[];
  private recordedAt = -1;
  private times = NO_FLOATS;

  constructor(
    private readonly sim: Simulation,
    readonly kinds: readonly ActorKind[],
  ) {
    this.troupes = kinds.map((kind) => sim.actors.of(kind));
    this.areCircles = kinds.every(({ shape }) => isCircle(shape));
    this.grid = new Grid(sim.width, sim.height);
  }

  /** One number of a target's record, such as `END_X`. */
  get(target: number, field: number): number {
    return this.records[targetAt(target) + field];
  }

  /** Records this tick's motion, the first time that it is asked to. */
  refresh(): this {
    const { tick } = this.sim;
    if (this.recordedAt === tick) return this;
    this.recordedAt = tick;
    this.count = 0;
    for (let kind = 0; kind < this.troupes.length; kind++) this.record(this.troupes[kind], kind);
    if (this.count > 0) this.grid.build(this.records, this.count);
    if (this.count <= FEW_TARGETS) this.watch.observe(this.actors, this.count, tick);
    return this;
  }

  /**
   * When in this tick each of the grid's pairs first meets under each of a plan's rules; above 1 if never. A shape lies
   * along its flight, unless `poseOf` says otherwise. The list is valid until the next call.
   */
  sweep(flight: Float64Array, shape: Shape, plan: Plan, poseOf?: (row: number) => Pose): Float64Array {
    const { records, kindIndex } = this;
    const { pairs, pairCount } = this.grid;
    const { mostRules } = plan;
    const times = this.timesFor(plan);
    const start = this.recordedAt - 1;
    const areCircles = this.areCircles && isCircle(shape);
    const { radius } = shape;
    for (let nth = 0; nth < mostRules; nth++) {
      const margins = plan.margins[nth];
      for (let pair = 0, slot = nth; pair < pairCount; pair++, slot = (slot + mostRules) | 0) {
        const row = pairs[pair << 1];
        const target = pairs[(pair << 1) | 1];
        const at = flightAt(row);
        const record = targetAt(target);
        const margin = margins[kindIndex[target]];
        const waited = flight[at + SINCE] - start;
        const from = positivePart(waited);
        const rest = 1 - from;
        const vx = flight[at + DX] * flight[at + SPEED];
        const vy = flight[at + DY] * flight[at + SPEED];
        const x = flight[at + X] + vx * (from - waited) - records[record + END_X] + records[record + MOVE_X] * rest;
        const y = flight[at + Y] + vy * (from - waited) - records[record + END_Y] + records[record + MOVE_Y] * rest;
        const moveX = (vx - records[record + MOVE_X]) * rest;
        const moveY = (vy - records[record + MOVE_Y]) * rest;
        const share = areCircles
          ? sweepCircle(x, y, moveX, moveY, radius * flight[at + SCALE] + records[record + EXTENT] + margin)
          : sweepShapes(poseOf?.(row) ?? poseAlong(flight, at, shape), this.poseOf(target), x, y, moveX, moveY, margin);
        times[slot] = from + share * rest;
      }
    }
    return times;
  }

  /** The same for beams. `swingOf` gives nothing for one that is still harmless. */
  sweepBeams(plan: Plan, swingOf: (row: number) => Swing | undefined): Float64Array {
    const times = this.timesFor(plan);
    for (let pair = 0; pair < this.grid.pairCount; pair++) {
      const [row, target] = this.grid.pairs.subarray(2 * pair);
      const swing = swingOf(row);
      const [x, y, moveX, moveY] = [END_X, END_Y, MOVE_X, MOVE_Y].map((field) => this.get(target, field));
      for (const [nth, margins] of plan.margins.entries()) {
        const margin = margins[this.kindIndex[target]];
        times[pair * plan.mostRules + nth] = swing
          ? sweepSwing(swing, this.poseOf(target), x, y, moveX, moveY, margin)
          : MISS;
      }
    }
    return times;
  }

  private timesFor({ mostRules }: Plan): Float64Array {
    const slots = this.grid.pairCount * mostRules;
    if (this.times.length < slots) this.times = new Float64Array(2 * slots);
    return this.times;
  }

  private poseOf(target: number): Pose {
    const { shape } = this.actors[target].kind;
    const angle = this.get(target, ANGLE);
    return { shape, scale: this.get(target, EXTENT) / shape.reach || 1, dx: cos(angle), dy: sin(angle) };
  }

  private record({ members, living }: Troupe, kind: number): void {
    if (this.count + living > this.kindIndex.length) this.grow(2 * (this.count + living));
    const { actors, records, kindIndex } = this;
    const size = this.kinds[kind].shape.reach;
    let count = this.count;
    for (let i = 0; i < members.length; i++) {
      const actor = members[i];
      if (!actor.alive) continue;
      const at = targetAt(count);
      if (actors[count] !== actor) actors[count] = actor;
      kindIndex[count++] = kind;
      records[at + END_X] = actor.x;
      records[at + END_Y] = actor.y;
      records[at + MOVE_X] = actor.sweptX;
      records[at + MOVE_Y] = actor.sweptY;
      records[at + EXTENT] = size * actor.scale;
      records[at + REACH] = size * actor.scale + hypot(actor.sweptX, actor.sweptY);
      records[at + ANGLE] = actor.angle;
      records[at + TARGET_ID] = actor.id;
    }
    this.count = count;
  }

  private grow(capacity: number): void {
    const { kindIndex, records } = this;
    this.kindIndex = new Int32Array(capacity);
    this.kindIndex.set(kindIndex);
    this.records = new Float64Array(targetAt(capacity));
    this.records.set(records);
  }
}

function isCircle({ radius, reach }: Shape): boolean {
  return radius === reach;
}

function poseAlong(flight: Float64Array, at: number, shape: Shape): Pose {
  return { shape, scale: flight[at + SCALE], dx: flight[at + DX], dy: flight[at + DY] };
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
