import { hypot } from '../math/geometry.ts';
import type { Hasher } from '../math/hash.ts';
import { atan2, writeHeading } from '../math/trig.ts';
import { fireVolley } from '../sim/bullets/fire.ts';
import { DX, DY, flightAt, SPEED, X, Y } from '../sim/bullets/flight.ts';
import { giveMind, type Mind } from '../sim/bullets/minds.ts';
import { type BulletStore, NEVER } from '../sim/bullets/store.ts';
import { Mistake } from '../sim/mistake.ts';
import type { Simulation } from '../sim/simulation.ts';
import { type Command, NOWHERE } from './compile.ts';
import { onField, type Setting, Shooter, UP_TO_RIGHT } from './shooter.ts';
import { Thread } from './thread.ts';

/** Runs the actions of one `<bullet>` on an ordinary engine bullet. */
class BulletMind extends Shooter implements Mind {
  meddledWith = false;
  /** The script's direction as a unit vector, and the direction that this was worked out from. */
  private headingX = 0;
  private headingY = 0;
  private headingOf = Number.NaN;

  constructor(
    setting: Setting,
    private readonly thread: Thread,
    direction: number,
    speed: number,
  ) {
    super(setting);
    this.direction = direction;
    this.speed = speed;
  }

  think(sim: Simulation, store: BulletStore, row: number): number {
    const { thread } = this;
    const { tick } = sim;
    store.anchor(row, tick - 1);
    store.alarms.set(row, tick);
    if (this.meddledWith || store.steered) this.adoptCourse(store, row);
    thread.applyChanges(this, tick);
    if (thread.isDue(tick)) {
      this.x = store.get(row, X);
      this.y = store.get(row, Y);
      thread.execute(sim, this);
      if (this.vanished) {
        sim.bullets.remove(store, row);
        return NEVER;
      }
    }
    this.setCourse(store.flight, flightAt(row));
    return thread.nextTick(tick);
  }

  copy(): Mind {
    const thread = this.thread.copy();
    return Object.assign(new BulletMind(this.setting, thread, this.direction, this.speed), this, { thread });
  }

  hashInto(hasher: Hasher): void {
    const { setting, direction, speed, vx, vy, meddledWith } = this;
    for (const value of [setting.digest(), direction, speed, vx, vy, +meddledWith]) hasher.number(value);
    this.thread.hashInto(hasher);
  }

  /** If the game's rules or the kind's own steps have changed the bullet's course, the script goes on from there. */
  private adoptCourse(store: BulletStore, row: number): void {
    const dx = store.get(row, DX);
    const dy = store.get(row, DY);
    const speed = store.get(row, SPEED);
    this.meddledWith = false;
    this.setCourse(store.flight, flightAt(row));
    if (dx === store.get(row, DX) && dy === store.get(row, DY) && speed === store.get(row, SPEED)) return;
    this.direction = atan2(dy, dx) + UP_TO_RIGHT - this.setting.rotation;
    this.speed = speed;
    this.vx = this.vy = 0;
  }

  /** Adds the script's two velocities into one course. */
  private setCourse(flight: Float64Array, at: number): void {
    const { setting, direction, speed } = this;
    if (direction !== this.headingOf) {
      this.headingOf = direction;
      writeHeading(direction - UP_TO_RIGHT + setting.rotation, flight, at + DX);
      this.headingX = flight[at + DX];
      this.headingY = flight[at + DY];
    } else {
      flight[at + DX] = this.headingX;
      flight[at + DY] = this.headingY;
    }
    flight[at + SPEED] = speed;
    if (!Number.isFinite(this.headingX + speed)) throw tooFast(setting);
    if (this.vx !== 0 || this.vy !== 0) this.addPush(flight, at);
  }

  private addPush(flight: Float64Array, at: number): void {
    const { setting, speed } = this;
    let { vx, vy } = this;
    if (setting.rotation !== 0) ({ x: vx, y: vy } = onField(setting, vx, vy));
    const x = this.headingX * speed + vx;
    const y = this.headingY * speed + vy;
    if (!Number.isFinite(x + y)) throw tooFast(setting);
    const length = hypot(x, y);
    flight[at + SPEED] = length;
    if (length === 0) return;
    flight[at + DX] = x / length;
    flight[at + DY] = y / length;
  }
}

function tooFast({ program }: Setting): Mistake {
  return new Mistake(`${program.source.name}: the speed or direction of a bullet grew too large`);
}

/** Fires the bullet of a `<bullet>` from where its parent stands. */
export function launch(
  sim: Simulation,
  parent: Shooter,
  command: Command,
  direction: number,
  speed: number,
  params: readonly number[],
): void {
  const { setting, x, y } = parent;
  const kind = command.label === NOWHERE ? setting.bullet : setting.kinds[command.label];
  const store = fireVolley(
    sim,
    kind,
    { x, y, angle: direction - UP_TO_RIGHT + setting.rotation, speed },
    undefined,
    sim.actors.get(setting.ownerId),
  );
  if (command.address === NOWHERE) return;
  const thread = new Thread(command.address, params, setting.rank, sim.tick + 1);
  giveMind(sim, store, store.count - 1, new BulletMind(setting, thread, direction, speed));
}
