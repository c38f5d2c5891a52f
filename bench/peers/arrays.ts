// What the peers that are libraries and not engines share: bodies in typed arrays, and an exact sweep.
import { ENEMY_RADIUS, type Launch, RADIANS, type Scene, SHOT_RADIUS } from '../scenes.ts';

export const REACH = SHOT_RADIUS + ENEMY_RADIUS;
/** No enemy moves further in a tick. */
export const ENEMY_STRIDE = 2;

export class Bodies {
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly vx: Float64Array;
  readonly vy: Float64Array;

  constructor(readonly count: number) {
    [this.x, this.y, this.vx, this.vy] = [0, 1, 2, 3].map(() => new Float64Array(count));
  }

  launch(i: number, { x, y, angle, speed }: Launch): void {
    this.x[i] = x;
    this.y[i] = y;
    this.vx[i] = Math.cos(angle * RADIANS) * speed;
    this.vy[i] = Math.sin(angle * RADIANS) * speed;
  }
}

export function populate(scene: Scene): { shots: Bodies; enemies: Bodies } {
  const shots = new Bodies(scene.size);
  const enemies = new Bodies(scene.enemies.length);
  for (let i = 0; i < shots.count; i++) shots.launch(i, scene.first());
  for (const [i, enemy] of scene.enemies.entries()) enemies.launch(i, enemy);
  return { shots, enemies };
}

export function moveEnemies({ x, y, vx, vy, count }: Bodies, { width, floor }: Scene): void {
  for (let i = 0; i < count; i++) {
    x[i] += vx[i];
    y[i] += vy[i];
    if (x[i] < ENEMY_RADIUS || x[i] > width - ENEMY_RADIUS) {
      x[i] = 2 * (vx[i] < 0 ? ENEMY_RADIUS : width - ENEMY_RADIUS) - x[i];
      vx[i] = -vx[i];
    }
    if (y[i] < ENEMY_RADIUS || y[i] > floor - ENEMY_RADIUS) {
      y[i] = 2 * (vy[i] < 0 ? ENEMY_RADIUS : floor - ENEMY_RADIUS) - y[i];
      vy[i] = -vy[i];
    }
  }
}

/** When in the tick a shot that has yet to move meets an enemy that has moved; more than 1 if it does not. */
export function sweep(shots: Bodies, shot: number, enemies: Bodies, enemy: number): number {
  const moveX = shots.vx[shot] - enemies.vx[enemy];
  const moveY = shots.vy[shot] - enemies.vy[enemy];
  const x = shots.x[shot] - enemies.x[enemy] + enemies.vx[enemy];
  const y = shots.y[shot] - enemies.y[enemy] + enemies.vy[enemy];
  const c = x * x + y * y - REACH * REACH;
  const b = x * moveX + y * moveY;
  const discriminant = b * b - (moveX * moveX + moveY * moveY) * c;
  if (discriminant < 0) return 2;
  return c <= 0 ? 0 : b >= 0 ? 2 : c / (Math.sqrt(discriminant) - b);
}

/** Moves a shot, and replaces it if it has hit or left. */
export function finish(shots: Bodies, i: number, hasHit: boolean, scene: Scene): void {
  const x = (shots.x[i] += shots.vx[i]);
  const y = (shots.y[i] += shots.vy[i]);
  if (hasHit || x < 0 || x > scene.width || y < 0 || y > scene.height) shots.launch(i, scene.next());
}

export function distanceTo(shots: Bodies, shot: number, enemies: Bodies, enemy: number): number {
  return Math.sqrt((enemies.x[enemy] - shots.x[shot]) ** 2 + (enemies.y[enemy] - shots.y[shot]) ** 2);
}

/** Steers a shot at an enemy and moves it. It is tested against that enemy alone. Returns 1 if it hit. */
export function chase(shots: Bodies, shot: number, enemies: Bodies, enemy: number, scene: Scene): number {
  const pace = 8 / distanceTo(shots, shot, enemies, enemy);
  shots.vx[shot] = (enemies.x[enemy] - shots.x[shot]) * pace;
  shots.vy[shot] = (enemies.y[enemy] - shots.y[shot]) * pace;
  const hasHit = sweep(shots, shot, enemies, enemy) <= 1;
  finish(shots, shot, hasHit, scene);
  return +hasHit;
}
