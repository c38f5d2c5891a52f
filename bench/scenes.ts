// The scenes that every contender plays. They draw from one seeded stream, so contenders that agree get the same shots.
import { type Point, Rng } from 'tamaya';

/** How one bullet or enemy starts. Angles are degrees. */
export interface Launch {
  x: number;
  y: number;
  angle: number;
  speed: number;
  radius: number;
  /** Degrees and speed gained each tick. */
  turn: number;
  gain: number;
}

export interface Scene {
  readonly width: number;
  readonly height: number;
  /** How many bullets are alive. Each one that hits or leaves is replaced before the next tick. */
  readonly size: number;
  readonly curves: boolean;
  readonly homes: boolean;
  readonly enemies: readonly Launch[];
  /** The enemies bounce between y = 0 and this. */
  readonly floor: number;
  /** How many replacements have been drawn. */
  replaced: number;
  /** A bullet that is there at the start. Like `next`, it reuses one object. */
  first(): Launch;
  next(): Launch;
}

/** One engine or library playing one scene. */
export interface Contender {
  /** Hits and grazes so far. */
  contacts: number;
  tick(): void;
  /** The engine's own part of a tick, without the scene's firing. */
  step?(): void;
  /** Waits for work that is not timed, such as rasterising. */
  settle?(): void;
}

export const SHIP = { hit: 3, graze: 20 };
export const SHOT_RADIUS = 3;
export const ENEMY_RADIUS = 10;
export const RADIANS = Math.PI / 180;

/** The ship weaves near (200, 420), at up to 4 px a tick. */
export function shipAt(tick: number): Point {
  return { x: 200 + 76 * Math.sin(3 * tick * RADIANS), y: 420 + 15 * Math.sin(2 * tick * RADIANS) };
}

const blank = (): Launch => ({ x: 0.5, y: 0.5, angle: 0.5, speed: 0.5, radius: 0.5, turn: 0.5, gain: 0.5 });

function scene(parts: Pick<Scene, 'width' | 'height' | 'size'> & Partial<Scene>, draw: () => Launch): Scene {
  const result: Scene = {
    curves: false,
    homes: false,
    enemies: [],
    floor: parts.height,
    replaced: 0,
    first: draw,
    next() {
      result.replaced++;
      return draw();
    },
    ...parts,
  };
  return result;
}

/** Flies a bullet on, and says whether it is still in the field. */
function survives(bullet: Launch, ticks: number): boolean {
  const [cos, sin] = [Math.cos(bullet.turn * RADIANS), Math.sin(bullet.turn * RADIANS)];
  let [dx, dy] = [Math.cos(bullet.angle * RADIANS), Math.sin(bullet.angle * RADIANS)];
  let { x, y, speed } = bullet;
  for (let tick = 0; tick < ticks; tick++) {
    const turned = dx * cos - dy * sin;
    dy = dx * sin + dy * cos;
    dx = turned;
    speed += bullet.gain;
    x += dx * speed;
    y += dy * speed;
    if (x < 0 || x > 400 || y < 0 || y > 500) return false;
  }
  Object.assign(bullet, { x, y, speed, angle: bullet.angle + ticks * bullet.turn });
  return true;
}

function curtain(rng: Rng, size: number, curves: boolean): Scene {
  const bullet = blank();
  const draw = (): Launch => {
    bullet.x = rng.range(100, 300);
    bullet.y = rng.range(80, 160);
    bullet.angle = rng.range(0, 360);
    bullet.speed = rng.range(1, 3);
    bullet.radius = rng.range(3, 4);
    bullet.turn = curves ? rng.range(0.3, 1.1) : 0;
    bullet.gain = curves ? rng.range(0.005, 0.02) : 0;
    return bullet;
  };
  // A random age, kept only by those that live so long, is the steady state.
  const first = (): Launch => {
    while (!survives(draw(), rng.int(0, 450)));
    return bullet;
  };
  return scene({ width: 400, height: 500, size, curves, first }, draw);
}

function swarm(
  rng: Rng,
  size: number,
  { enemies = size <= 100 ? size / 10 : size / 4, speed = 40, floor = 1080, homes = false },
): Scene {
  const place = (launch: Launch, height: number, margin: number): Launch => {
    launch.x = rng.range(margin, 1920 - margin);
    launch.y = rng.range(margin, height - margin);
    launch.angle = rng.range(0, 360);
    return launch;
  };
  const flock = Array.from({ length: Math.ceil(enemies) }, () => ({
    ...place(blank(), floor, ENEMY_RADIUS),
    speed: rng.range(1, 2),
    radius: ENEMY_RADIUS,
  }));
  const shot = { ...blank(), speed, radius: SHOT_RADIUS };
  return scene({ width: 1920, height: 1080, size, enemies: flock, floor, homes }, () => place(shot, 1080, 0));
}

/** Every shot is fired so that it must pass through a standing enemy. One that leaves the field has tunnelled. */
function gallery(rng: Rng, size: number, speed: number): Scene {
  const enemies = Array.from({ length: 20 }, (_, lane) => ({
    ...blank(),
    x: 1800,
    y: 50 + 50 * lane,
    speed: 0,
    radius: ENEMY_RADIUS,
  }));
  const shot = { ...blank(), angle: 0, speed, radius: SHOT_RADIUS };
  return scene({ width: 1920, height: 1080, size, enemies }, () => {
    shot.x = rng.range(1480, 1680);
    shot.y = rng.pick(enemies).y + rng.spread(SHOT_RADIUS + ENEMY_RADIUS);
    return shot;
  });
}

const SCENES: Readonly<Record<string, (rng: Rng, size: number) => Scene>> = {
  curtain: (rng, size) => curtain(rng, size, false),
  curve: (rng, size) => curtain(rng, size, true),
  swarm: (rng, size) => swarm(rng, size, {}),
  homing: (rng, size) => swarm(rng, size, { speed: 8, homes: true }),
  'homing-band': (rng, size) => swarm(rng, size, { speed: 8, homes: true, floor: 200 }),
  'gallery-10': (rng, size) => gallery(rng, size, 10),
  'gallery-40': (rng, size) => gallery(rng, size, 40),
  'gallery-100': (rng, size) => gallery(rng, size, 100),
};

export function makeScene(name: string, size: number, seed: number): Scene {
  return SCENES[name](new Rng(seed), size);
}
