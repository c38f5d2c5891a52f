import { hypot } from '../math/geometry.ts';
import type { Hasher } from '../math/hash.ts';
import { atan2, cos, sin } from '../math/trig.ts';
import { fireVolley } from '../sim/bullets/fire.ts';
import { DX, DY, SPEED } from '../sim/bullets/flight.ts';
import { giveMind, type Mind } from '../sim/bullets/minds.ts';
import { type BulletStore, NEVER } from '../sim/bullets/store.ts';
import { Mistake } from '../sim/mistake.ts';
import type { Simulation } from '../sim/simulation.ts';
import { type Command, NOWHERE } from './compile.ts';
import { type Setting, Shooter, UP_TO_RIGHT } from './shooter.ts';
import { Thread } from './thread.ts';

/** Runs the actions of one `<bullet>` on an ordinary engine bullet. */
class BulletMind implements Mind {
  /** The course that the script last gave the bullet. */
  private dx = 0;
  private dy = 0;
  private speed = 0;

  constructor(
    private readonly shooter: Shooter,
    private readonly thread: Thread,
  ) {}

  think(sim: Simulation, store: BulletStore, row: number): number {
    const { shooter } = this;
    if (store.get(row, DX) !== this.dx || store.get(row, DY) !== this.dy || store.get(row, SPEED) !== this.speed)
      this.adoptCourse(store, row);
    shooter.x = store.xAt(row, sim.clock);
    shooter.y = store.yAt(row, sim.clock);
    const { direction, speed, vx, vy } = shooter;
    const next = this.thread.run(sim, shooter);
    if (shooter.vanished) {
      sim.bullets.remove(store, row);
      return NEVER;
    }
    if (shooter.direction !== direction || shooter.speed !== speed || shooter.vx !== vx || shooter.vy !== vy) {
      sim.bullets.disturb(store, row);
      this.setCourse(store, row);
    }
    return next;
  }

  copy(): Mind {
    const shooter = Object.assign(new Shooter(this.shooter.setting), this.shooter);
    return Object.assign(new BulletMind(shooter, this.thread.copy()), { dx: this.dx, dy: this.dy, speed: this.speed });
  }

  hashInto(hasher: Hasher): void {
    const { setting, direction, speed, vx, vy } = this.shooter;
    for (const value of [setting.digest, direction, speed, vx, vy, this.dx, this.dy, this.speed]) hasher.number(value);
    this.thread.hashInto(hasher);
  }

  expect(direction: number, speed: number): void {
    this.dx = cos(direction - UP_TO_RIGHT);
    this.dy = sin(direction - UP_TO_RIGHT);
    this.speed = speed;
  }

  /** The game's rules or the kind's own steps have turned the bullet, and the script goes on from there. */
  private adoptCourse(store: BulletStore, row: number): void {
    const { shooter } = this;
    this.dx = store.get(row, DX);
    this.dy = store.get(row, DY);
    this.speed = shooter.speed = store.get(row, SPEED);
    shooter.direction = atan2(this.dy, this.dx) + UP_TO_RIGHT;
    shooter.vx = shooter.vy = 0;
  }

  private setCourse(store: BulletStore, row: number): void {
    const { direction, speed, vx, vy, setting } = this.shooter;
    this.expect(direction, speed);
    if (vx !== 0 || vy !== 0) {
      const x = this.dx * speed + vx;
      const y = this.dy * speed + vy;
      this.speed = hypot(x, y);
      if (this.speed > 0) {
        this.dx = x / this.speed;
        this.dy = y / this.speed;
      }
    }
    if (!Number.isFinite(this.dx + this.speed)) {
      throw new Mistake(`${setting.program.source.name}: the speed or direction of a bullet grew too large`);
    }
    store.set(row, DX, this.dx);
    store.set(row, DY, this.dy);
    store.set(row, SPEED, this.speed);
  }
}

function mindFor(setting: Setting, thread: Thread, direction: number, speed: number): Mind {
  const shooter = new Shooter(setting);
  shooter.direction = direction;
  shooter.speed = speed;
  const mind = new BulletMind(shooter, thread);
  mind.expect(direction, speed);
  return mind;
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
    { x, y, angle: direction - UP_TO_RIGHT, speed },
    undefined,
    sim.actors.get(setting.ownerId),
  );
  if (command.address === NOWHERE) return;
  const thread = new Thread(command.address, params, setting.rank, sim.tick + 1);
  giveMind(sim, store, store.count - 1, mindFor(setting, thread, direction, speed));
}
