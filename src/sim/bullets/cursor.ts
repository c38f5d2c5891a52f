import type { Pose } from '../../math/sweep.ts';
import { atan2 } from '../../math/trig.ts';
import type { Body } from '../actors/body.ts';
import { label } from '../kind.ts';
import { finite, Mistake, positive } from '../mistake.ts';
import type { Simulation } from '../simulation.ts';
import { warnsUntil } from './beam.ts';
import type { Bullet, BulletKind, Volley } from './bullet.ts';
import { fireVolley, writeData } from './fire.ts';
import { DX, DY, ID, SCALE, SPEED, X, Y } from './flight.ts';
import { leaveOrbit } from './orbit.ts';
import { changeKind, runSteps, setHeading, setSpeed } from './program.ts';
import type { BulletStore } from './store.ts';
import { isHead, startTrail } from './trail.ts';

/** The engine's side of a `Bullet`: it points at a row. */
export class Cursor implements Bullet {
  private readonly epoch: number;
  /** Kept here because a dead row has none. */
  private readonly bulletId: number;
  private dataView: object | undefined = undefined;

  constructor(
    private readonly sim: Simulation,
    private store: BulletStore,
    private index: number,
  ) {
    this.epoch = sim.bullets.epoch;
    this.bulletId = store.get(index, ID);
  }

  private checkValid(): void {
    if (this.epoch === this.sim.bullets.epoch) return;
    throw new Mistake(`a ${label(this.store.kind)} was kept and used later; keep its id or its position instead`);
  }

  private get row(): number {
    this.checkValid();
    return this.index;
  }

  get id(): number {
    this.checkValid();
    return this.bulletId;
  }

  get kind(): BulletKind {
    return this.store.kind;
  }

  get alive(): boolean {
    return !this.store.isDead(this.row);
  }

  get age(): number {
    return this.sim.tick - this.store.born(this.row);
  }

  get warning(): number {
    return this.store.uses.beaming ? Math.max(0, warnsUntil(this.store, this.row) - this.sim.tick) : 0;
  }

  get owner(): Body | undefined {
    return this.sim.actors.get(this.store.owner(this.row));
  }

  get x(): number {
    return this.store.xAt(this.row, this.sim.clock);
  }

  get y(): number {
    return this.store.yAt(this.row, this.sim.clock);
  }

  get vx(): number {
    return this.store.get(this.row, DX) * this.speed;
  }

  get vy(): number {
    return this.store.get(this.row, DY) * this.speed;
  }

  get angle(): number {
    return atan2(this.store.get(this.row, DY), this.store.get(this.row, DX));
  }

  set angle(angle: number) {
    setHeading(this.store, this.change('angle', angle), angle);
  }

  get speed(): number {
    return this.store.get(this.row, SPEED);
  }

  set speed(speed: number) {
    setSpeed(this.store, this.change('speed', speed), speed);
  }

  get scale(): number {
    return this.store.get(this.row, SCALE);
  }

  set scale(scale: number) {
    if (!(scale > 0)) positive(scale, `the scale of ${label(this.kind)}`);
    this.store.setScale(this.change('scale', scale), scale);
  }

  get pose(): Pose {
    const { store, row } = this;
    return { shape: store.kind.shape, scale: store.get(row, SCALE), dx: store.get(row, DX), dy: store.get(row, DY) };
  }

  get data(): object {
    this.dataView ??= new Proxy(
      {},
      {
        get: (_, key: string) => this.store.data[key]?.[this.row],
        set: (_, key: string, value: number) => {
          writeData(this.store, this.row, key, value);
          return true;
        },
        ownKeys: () => Object.keys(this.store.data),
        getOwnPropertyDescriptor: () => ({ enumerable: true, configurable: true, writable: true }),
      },
    );
    return this.dataView;
  }

  warp(x: number, y: number): void {
    const row = this.change('position', x + y);
    const { store } = this;
    if (store.uses.beaming) throw new Mistake(`${label(store.kind)} is a beam and cannot warp; move its shooter`);
    store.set(row, X, x);
    store.set(row, Y, y);
    leaveOrbit(store, row);
    if (isHead(store, row)) startTrail(store, row);
  }

  fire<Data>(kind: BulletKind<Data>, volley: Volley<Data> = {}): void {
    fireVolley(this.sim, kind, volley, this, this.owner);
  }

  become(kind: BulletKind): void {
    if (!this.alive) return;
    const store = changeKind(this.sim, this.store, this.row, kind);
    this.store = store;
    this.index = store.count - 1;
    runSteps(this.sim, store, this.row);
  }

  remove(): void {
    this.sim.bullets.remove(this.store, this.row);
  }

  /** Notes a meeting that is not to be repeated. */
  remember(key: number): void {
    const { store, row } = this;
    if (this.alive) store.setMet(row, this.sim.pairs.add(store.met(row), key));
  }

  /** Checks a new value, and readies the row to take it. */
  private change(field: string, value: number): number {
    if (!Number.isFinite(value)) finite(value, `the ${field} of ${label(this.kind)}`);
    this.sim.bullets.disturb(this.store, this.row);
    return this.row;
  }
}
