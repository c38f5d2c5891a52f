import { type Actor, type BulletKind, type Cue, lerp, type Point, type Run, start } from 'tamaya';
import { patternGame } from 'tamaya/bots';
import { LAB_LIMITS } from '../limits.ts';
import { type Figure, type KindSketch, LONGEST_TEXT, type Picture, type Take } from '../sandbox/protocol.ts';
import { now } from './clock.ts';
import { Stop } from './faults.ts';
import type { Program } from './program.ts';
import { Trails } from './trails.ts';

/** How much larger a new bullet is drawn, as in a game. */
const POP = 0.4;

function moveAt({ moves }: Take, tick: number): Point {
  return { x: moves[2 * tick] ?? 0, y: moves[2 * tick + 1] ?? 0 };
}

function sketchOf({ name, shape, item, form, warning, trail }: BulletKind): KindSketch {
  return { ...shape, name: String(name).slice(0, LONGEST_TEXT), item: Boolean(item), form, warning, trail };
}

function figureOf(actor: Actor, alpha: number): Figure {
  return {
    x: lerp(actor.previousX, actor.x, alpha),
    y: lerp(actor.previousY, actor.y, alpha),
    angle: actor.angle,
    radius: Math.abs(actor.kind.shape.reach * actor.scale),
  };
}

/** One run of a pattern. It only goes forward: an earlier tick is reached by starting another. */
export class Playthrough {
  /** Four numbers for each tick so far, as a survey has them. */
  readonly log: number[] = [];
  private readonly run: Run;
  private readonly trails: Trails | undefined;
  private readonly ship: Actor | undefined;
  private hits = 0;
  private hitAt: number | undefined;
  private isBroken = false;

  constructor(
    private readonly program: Program,
    private take: Take,
    withPaths: boolean,
  ) {
    const { rank, seed, from } = take;
    this.run = start(patternGame(program.load(), { rank, from, harmless: true }), { seed });
    this.ship = this.run.world.player;
    this.trails = withPaths ? new Trails() : undefined;
    this.note([]);
  }

  get tick(): number {
    return this.log.length / 4 - 1;
  }

  /** Whether going on from here gets to that tick of that take. */
  leadsTo(take: Take, tick: number, withPaths: boolean): boolean {
    const own = this.take;
    if (this.isBroken || tick < this.tick || withPaths !== (this.trails !== undefined)) return false;
    if (take.source !== own.source || take.rank !== own.rank || take.seed !== own.seed) return false;
    if (take.from.x !== own.from.x || take.from.y !== own.from.y) return false;
    for (let at = 0; at < 2 * this.tick; at++) if ((take.moves[at] ?? 0) !== (own.moves[at] ?? 0)) return false;
    return true;
  }

  /** Runs towards a tick, for about `ms` at most. */
  advance(take: Take, tick: number, ms: number): void {
    const end = now() + ms;
    this.take = take;
    this.isBroken = true;
    while (this.tick < tick && now() < end) {
      const cues: Cue[] = [];
      this.program.watch?.relax();
      this.run.step({ move: moveAt(take, this.tick) }, cues);
      this.note(cues);
      this.trails?.record(this.run);
    }
    this.isBroken = false;
  }

  /** The moment `time`, which lies within the latest tick. */
  picture(time: number): Picture {
    const { run, ship, hits, hitAt } = this;
    const alpha = run.world.outcome ? 1 : time + 1 - this.tick;
    const places = new Float32Array(4 * this.bullets());
    const times = new Float32Array(2 * this.bullets());
    let first = 0;
    for (const flock of run.bullets) {
      const isLaser = flock.kind.form !== 'bullet';
      flock.place(places, 4 * first, run.world.tick, alpha, isLaser ? 0 : POP);
      if (isLaser) flock.time(times.subarray(2 * first), run.world.tick, alpha);
      first += flock.count;
    }
    return {
      type: 'picture',
      time,
      flocks: run.bullets.map(({ kind, count }) => ({ kind: sketchOf(kind), count })),
      places,
      times,
      ship: ship ? figureOf(ship, alpha) : { ...this.take.from, angle: 0, radius: 0 },
      machines: run.actors.filter((actor) => actor !== ship).map((actor) => figureOf(actor, alpha)),
      hits,
      hitAt,
      paths: this.trails?.segments() ?? new Float32Array(),
    };
  }

  private bullets(): number {
    return this.run.bullets.reduce((sum, { count }) => sum + count, 0);
  }

  private note(cues: readonly Cue[]): void {
    const { run, ship = this.take.from } = this;
    const bullets = this.bullets();
    if (bullets > LAB_LIMITS.bullets) throw new Stop({ cause: 'bullets' });
    if (run.bullets.length > LAB_LIMITS.kinds) throw new Stop({ cause: 'kinds' });
    if (run.actors.length > LAB_LIMITS.actors) throw new Stop({ cause: 'actors' });
    const hits = cues.filter(({ name }) => name === 'hit').length;
    this.log.push(bullets, hits, ship.x, ship.y);
    this.hits += hits;
    if (hits > 0) this.hitAt = this.tick;
  }
}
