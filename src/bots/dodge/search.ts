// A search cannot branch inside a generator. So it flies its plan, records the future around the first hit, finds every
// way through that future, and flies again: fire that is aimed then answers the new path, and is repaired in its turn.
import { type Point, Rng } from '../../index.ts';
import type { Course } from './course.ts';
import { Forecaster } from './forecast.ts';
import { type Bounds, Lattice } from './lattice.ts';
import { havens, longestSurvival, walk } from './route.ts';

/** Ever more thorough repairs: how many ticks before and after the hit, how fine a lattice, and how many spare pixels. */
const REPAIRS = [
  { back: 40, ahead: 100, stride: 2, comfort: 4 },
  { back: 100, ahead: 100, stride: 2, comfort: 1.5 },
  { back: 200, ahead: 100, stride: 4, comfort: 0.3 },
  { back: 600, ahead: 100, stride: 4, comfort: 0 },
] as const;
const THOROUGH = REPAIRS[REPAIRS.length - 1];
/** It gives up after this many repairs that get no further. One that finds no way counts as several. */
const PATIENCE = 60;
const DEAD_END = 8;
/** After this many, it tries going somewhere else first. */
const STUBBORNNESS = 4;

/** The stick for each move, and how many moves it makes untouched. */
export interface Way {
  readonly found: boolean;
  readonly sticks: readonly Point[];
}

export class Search {
  private plan: Point[] = [];
  /** By moves made: where the ship was, and the stamps. Both hold up to `known`; old stamps are dropped. */
  private readonly path: Point[] = [];
  private readonly stamps = new Map<number, Float32Array>();
  private known = 0;
  private furthest = 0;
  private readonly forecaster: Forecaster;
  private readonly rng = new Rng(1);
  private readonly bounds: Bounds;

  constructor(
    private readonly course: Course,
    private readonly speed: number,
    private readonly onProgress: (moves: number) => void,
  ) {
    const { ship } = course.fly();
    this.forecaster = new Forecaster(course.danger, speed);
    this.bounds = course.boundsOf(ship);
    this.path[0] = { x: ship.x, y: ship.y };
  }

  run(): Way {
    let best: Point[] = [];
    for (let stalls = 0; stalls < PATIENCE; stalls++) {
      const hit = this.fly();
      if (hit === undefined) return { found: true, sticks: this.sticksUpTo(this.known) };
      if (hit > this.furthest) [this.furthest, best, stalls] = [hit, this.sticksUpTo(hit), 0];
      if (!this.repair(hit, stalls)) stalls += DEAD_END;
    }
    return { found: false, sticks: best };
  }

  private sticksUpTo(moves: number): Point[] {
    return Array.from({ length: moves }, (_, move) => this.plan[move] ?? { x: 0, y: 0 });
  }

  /** Flies the plan to its end or a little past its first hit, and returns the move that was hit. */
  private fly(): number | undefined {
    const flight = this.course.fly();
    const { run, ship } = flight;
    let hit: number | undefined;
    while (!flight.isOver && flight.moves < (hit ?? Infinity) + THOROUGH.ahead) {
      flight.step(this.plan[flight.moves]);
      const { moves } = flight;
      if (flight.isHit) hit ??= moves;
      if (moves % 60 === 0) this.onProgress(Math.max(this.furthest, hit ?? moves));
      if (moves <= this.known) continue;
      this.path[moves] = { x: ship.x, y: ship.y };
      const stamps = this.forecaster.read(run, ship);
      // What hit the ship may have ended with this tick, and so left no stamp: the place itself is ruled out.
      this.stamps.set(moves, moves === hit ? new Float32Array([...stamps, ship.x, ship.y, 0, 0, this.speed]) : stamps);
      if (hit === undefined) this.stamps.delete(moves - 2 * THOROUGH.back);
    }
    this.known = flight.moves;
    return hit;
  }

  /** Changes the plan around a hit, and says whether the new one gets through the future as it is known. */
  private repair(hit: number, stalls: number): boolean {
    const isStuck = stalls >= STUBBORNNESS;
    for (const repair of REPAIRS.slice(Math.min(2, Math.floor(stalls / (3 * STUBBORNNESS))))) {
      const { back, ahead, stride, comfort } = repair;
      let first = Math.max(0, hit - (isStuck ? Math.round(back * this.rng.range(0.5, 1.5)) : back));
      while (!this.stamps.has(first + 1)) first++;
      const length = Math.min(this.known, hit + ahead) - first;
      const future = Array.from({ length }, (_, move) => this.stamps.get(first + move + 1) as Float32Array);
      const lattice = new Lattice(this.path[first], this.bounds, this.speed, stride);
      const through = havens(lattice, future, comfort);
      this.onProgress(this.furthest);
      if (!through && repair !== THOROUGH) continue;
      // What blocks every path may be aimed fire that another path never draws, so it goes as far as it can.
      const safe = through ?? havens(lattice, future.slice(0, longestSurvival(lattice, future, comfort)), comfort);
      const elsewhere = isStuck ? this.somewhere() : undefined;
      this.adopt(
        first,
        walk(lattice, safe ?? [], (move) => elsewhere ?? this.path[first + move + 1]),
      );
      return through !== undefined;
    }
    return false;
  }

  private somewhere(): Point {
    const { left, top, right, bottom } = this.bounds;
    return { x: this.rng.range(left, right), y: this.rng.range(top, bottom) };
  }

  private adopt(first: number, sticks: Point[]): void {
    const old = this.sticksUpTo(this.known);
    this.plan = [...old.slice(0, first), ...sticks];
    const changed = this.sticksUpTo(this.known).findIndex(({ x, y }, move) => x !== old[move].x || y !== old[move].y);
    if (changed >= 0) this.known = changed;
  }
}
