// Where a ship's centre must not be at the end of a tick, as stamps: upright boxes with rounded corners.
import { type Actor, cos, hypot, type Kind, type Run, type Shape, sin } from '../../index.ts';

/** A stamp is x, y, half its width and height, and a radius that is added all round. */
export const STAMP = 5;
/** A hazard that moves further than this in a tick is stamped more than once along its way. */
const LONGEST_STEP = 8;

/** How far from the ship a kind must stay, or `undefined` if it is no danger. */
export type Danger = (kind: Kind) => number | undefined;

/** Turns each tick's hazards into stamps. */
export class Forecaster {
  private before = new Float32Array(0);
  private after = new Float32Array(0);
  private times = new Float32Array(0);
  private stamps = new Float32Array(1024);
  private count = 0;

  constructor(
    private readonly danger: Danger,
    private readonly speed: number,
  ) {}

  /** The stamps of the tick that has just run. */
  read({ world, bullets, actors }: Run, ship: Actor): Float32Array {
    this.count = 0;
    for (const flock of bullets) {
      const margin = this.danger(flock.kind);
      if (margin === undefined) continue;
      const isBeam = flock.kind.form === 'beam';
      this.reserve(flock.count);
      flock.place(this.before, 0, world.tick, 0);
      flock.place(this.after, 0, world.tick, 1);
      if (isBeam) flock.time(this.times, world.tick, 1);
      for (let row = 0; row < flock.count; row++) {
        if (!isBeam || this.times[2 * row] >= 0) this.follow(4 * row, flock.kind.shape, margin, ship);
      }
    }
    this.reserve(1);
    for (const { kind, x, y, previousX, previousY, angle, scale } of actors) {
      const margin = this.danger(kind);
      if (margin === undefined) continue;
      this.before.set([previousX, previousY, cos(angle) * scale, sin(angle) * scale]);
      this.after.set([x, y, cos(angle) * scale, sin(angle) * scale]);
      this.follow(0, kind.shape, margin, ship);
    }
    return this.stamps.slice(0, this.count);
  }

  /** Stamps one hazard from half a tick before to half a tick after. A capsule is a row of discs. */
  private follow(at: number, shape: Shape, margin: number, ship: Actor): void {
    const { before, after } = this;
    const scale = hypot(after[at + 2], after[at + 3]);
    const radius = shape.radius * scale + ship.kind.shape.reach * ship.scale + margin;
    const joints = Math.ceil((2 * shape.halfLength * scale) / Math.max(1, 0.5 * radius));
    for (let joint = 0; joint <= joints; joint++) {
      const along = joints === 0 ? 0 : shape.halfLength * ((2 * joint) / joints - 1);
      const x = after[at] + after[at + 2] * along;
      const y = after[at + 1] + after[at + 3] * along;
      const moveX = x - before[at] - before[at + 2] * along;
      const moveY = y - before[at + 1] - before[at + 3] * along;
      const moved = hypot(moveX, moveY);
      const far = moved + radius + shape.halfWidth * scale + shape.halfHeight * scale + LONGEST_STEP;
      if (x < -far || y < -far || x > ship.world.width + far || y > ship.world.height + far) continue;
      const steps = Math.min(64, Math.max(1, Math.ceil(moved / LONGEST_STEP)));
      // A line whose ends are both this far from a point stays `radius` from it in between.
      const safe = hypot(radius, 0.5 * (moved / steps + this.speed));
      for (let step = 0; step < steps; step++) {
        const shift = (step + 0.5) / steps - 0.5;
        this.add(x + moveX * shift, y + moveY * shift, shape.halfWidth * scale, shape.halfHeight * scale, safe);
      }
    }
  }

  private add(x: number, y: number, halfWidth: number, halfHeight: number, radius: number): void {
    if (this.count + STAMP > this.stamps.length) {
      const { stamps } = this;
      this.stamps = new Float32Array(2 * stamps.length);
      this.stamps.set(stamps);
    }
    const { stamps, count } = this;
    stamps[count] = x;
    stamps[count + 1] = y;
    stamps[count + 2] = halfWidth;
    stamps[count + 3] = halfHeight;
    stamps[count + 4] = radius;
    this.count += STAMP;
  }

  private reserve(rows: number): void {
    if (4 * rows <= this.before.length) return;
    this.before = new Float32Array(8 * rows);
    this.after = new Float32Array(8 * rows);
    this.times = new Float32Array(4 * rows);
  }
}
