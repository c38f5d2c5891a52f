import { hypot } from '../math/geometry.ts';
import type { Hasher } from '../math/hash.ts';
import { atan2, cos, sin } from '../math/trig.ts';
import { fireVolley } from '../sim/bullets/fire.ts';
import { DX, DY, flightAt, SPEED, X, Y } from '../sim/bullets/flight.ts';
import { giveMind, type Mind } from '../sim/bullets/minds.ts';
import { type BulletStore, NEVER } from '../sim/bullets/store.ts';
import { Mistake } from '../sim/mistake.ts';
import type { Simulation } from '../sim/simulation.ts';
import { type Command, NOWHERE } from './compile.ts';
import { type Setting, Shooter, UP_TO_RIGHT } from './shooter.ts';
import { Thread } from './thread.ts';

/** Runs the actions of one `<bullet>` on an ordinary engine bullet. */
class BulletMind implements Mind {
  /** The script's direction as a unit vector, and the direction that this was worked out from. */
  private headingX = 0;
  private headingY = 0;
  private headingOf = 0;
  /** The course that the script last gave the bullet. */
  private dx = 0;
  private dy = 0;
  private speed = 0;

  constructor(
    private readonly shooter: Shooter,
    private readonly thread: Thread,
  ) {
    this.turn();
    this.combine();
  }

  think(sim: Simulation, store: BulletStore, row: number): number {
    const { shooter } = this;
    const at = flightAt(row);
    sim.bullets.disturb(store, row);
    this.notice(store.flight, at);
    const next = this.thread.run(sim, shooter);
    if (shooter.vanished) {
      sim.bullets.remove(store, row);
      return NEVER;
    }
    if (shooter.direction !== this.headingOf) this.turn();
    this.combine();
    // Firing may have replaced the table.
    const { flight } = store;
    flight[at + DX] = this.dx;
    flight[at + DY] = this.dy;
    flight[at + SPEED] = this.speed;
    return next;
  }

  copy(): Mind {
    const shooter = Object.assign(new Shooter(this.shooter.setting), this.shooter);
    const thread = this.thread.copy();
    return Object.assign(new BulletMind(shooter, thread), this, { shooter, thread });
  }

  hashInto(hasher: Hasher): void {
    const { setting, direction, speed, vx, vy } = this.shooter;
    for (const value of [setting.digest, direction, speed, vx, vy, this.dx, this.dy, this.speed]) hasher.number(value);
    this.thread.hashInto(hasher);
  }

  /** If the game's rules or the kind's own steps have turned the bullet, the script goes on from there. */
  private notice(flight: Float64Array, at: number): void {
    const { shooter } = this;
    shooter.x = flight[at + X];
    shooter.y = flight[at + Y];
    if (flight[at + DX] === this.dx && flight[at + DY] === this.dy && flight[at + SPEED] === this.speed) return;
    shooter.direction = atan2(flight[at + DY], flight[at + DX]) + UP_TO_RIGHT;
    shooter.speed = flight[at + SPEED];
    shooter.vx = shooter.vy = 0;
  }

  private turn(): void {
    this.headingOf = this.shooter.direction;
    this.headingX = cos(this.headingOf - UP_TO_RIGHT);
    this.headingY = sin(this.headingOf - UP_TO_RIGHT);
  }

  /** Adds the script's two velocities into one course. */
  private combine(): void {
    const { speed, vx, vy, setting } = this.shooter;
    const x = this.headingX * speed + vx;
    const y = this.headingY * speed + vy;
    if (!Number.isFinite(x + y)) throw tooFast(setting);
    const isPushed = vx !== 0 || vy !== 0;
    const length = isPushed ? hypot(x, y) : 0;
    this.dx = length > 0 ? x / length : this.headingX;
    this.dy = length > 0 ? y / length : this.headingY;
    this.speed = isPushed ? length : speed;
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
    { x, y, angle: direction - UP_TO_RIGHT, speed },
    undefined,
    sim.actors.get(setting.ownerId),
  );
  if (command.address === NOWHERE) return;
  const thread = new Thread(command.address, params, setting.rank, sim.tick + 1);
  const shooter = new Shooter(setting);
  shooter.direction = direction;
  shooter.speed = speed;
  giveMind(sim, store, store.count - 1, new BulletMind(shooter, thread));
}
