// Hand-written loops over a bitECS query. An entity that is done is reused in place, which is its fastest use.
import { addComponent, addEntity, createWorld, query } from 'bitecs';
import { type Contender, type Launch, RADIANS, type Scene, SHIP, shipAt } from '../scenes.ts';
import { finish, moveEnemies, populate, REACH, sweep } from './arrays.ts';

function entities<Name extends string>(size: number, ...names: Name[]) {
  const world = createWorld();
  const Bullet = Object.fromEntries(names.map((name) => [name, new Float64Array(size + 1)])) as Record<
    Name,
    Float64Array
  >;
  for (let i = 0; i < size; i++) addComponent(world, addEntity(world), Bullet);
  return { Bullet, all: () => query(world, [Bullet]) };
}

/** `move` advances one bullet, and `launch` sets up what it needs. Contacts are overlaps, not sweeps. */
function curtainOf(
  scene: Scene,
  ecs: ReturnType<typeof entities<'x' | 'y' | 'radius'>>,
  launch: (id: number, launch: Launch) => void,
  move: (id: number) => void,
): Contender {
  const { x, y, radius } = ecs.Bullet;
  const grazed = new Uint8Array(x.length);
  const { width, height } = scene;
  const reset = (id: number, from: Launch): void => {
    x[id] = from.x;
    y[id] = from.y;
    radius[id] = from.radius;
    grazed[id] = 0;
    launch(id, from);
  };
  for (const id of ecs.all()) reset(id, scene.first());
  const busy = new Int32Array(scene.size);
  const collect = (ids: ArrayLike<number>, shipX: number, shipY: number): number => {
    const near = (SHIP.graze + 4) ** 2;
    let count = 0;
    for (let i = 0; i < ids.length; i++) {
      const id = ids[i];
      move(id);
      const bulletX = x[id];
      const bulletY = y[id];
      const awayX = bulletX - shipX;
      const awayY = bulletY - shipY;
      if (awayX * awayX + awayY * awayY <= near || bulletX < 0 || bulletX > width || bulletY < 0 || bulletY > height)
        busy[count++] = id;
    }
    return count;
  };
  let now = 0;
  return {
    contacts: 0,
    tick() {
      const ship = shipAt(++now);
      for (let i = 0, count = collect(ecs.all(), ship.x, ship.y); i < count; i++) {
        const id = busy[i];
        const gap = Math.sqrt((x[id] - ship.x) ** 2 + (y[id] - ship.y) ** 2) - radius[id];
        if (gap <= SHIP.graze && !grazed[id]) this.contacts += grazed[id] = 1;
        if (gap <= SHIP.hit) this.contacts++;
        if (gap <= SHIP.hit || gap > SHIP.graze + 4) reset(id, scene.next());
      }
    },
  };
}

export function curtain(scene: Scene): Contender {
  const ecs = entities(scene.size, 'x', 'y', 'radius', 'vx', 'vy');
  const { x, y, vx, vy } = ecs.Bullet;
  const launch = (id: number, { angle, speed }: Launch): void => {
    vx[id] = Math.cos(angle * RADIANS) * speed;
    vy[id] = Math.sin(angle * RADIANS) * speed;
  };
  return curtainOf(scene, ecs, launch, (id) => {
    x[id] += vx[id];
    y[id] += vy[id];
  });
}

/** As authors write it. */
export function curve(scene: Scene): Contender {
  const ecs = entities(scene.size, 'x', 'y', 'radius', 'angle', 'speed', 'turn', 'gain');
  const { x, y, angle, speed, turn, gain } = ecs.Bullet;
  const launch = (id: number, from: Launch): void => {
    angle[id] = from.angle * RADIANS;
    speed[id] = from.speed;
    turn[id] = from.turn * RADIANS;
    gain[id] = from.gain;
  };
  return curtainOf(scene, ecs, launch, (id) => {
    const heading = (angle[id] += turn[id]);
    const pace = (speed[id] += gain[id]);
    x[id] += Math.cos(heading) * pace;
    y[id] += Math.sin(heading) * pace;
  });
}

/** With Tamaya's own trick: it turns by multiplying with a stored cosine and sine. */
export function curveByRotation(scene: Scene): Contender {
  const ecs = entities(scene.size, 'x', 'y', 'radius', 'dx', 'dy', 'speed', 'cos', 'sin', 'gain');
  const { x, y, dx, dy, speed, cos, sin, gain } = ecs.Bullet;
  const launch = (id: number, from: Launch): void => {
    dx[id] = Math.cos(from.angle * RADIANS);
    dy[id] = Math.sin(from.angle * RADIANS);
    cos[id] = Math.cos(from.turn * RADIANS);
    sin[id] = Math.sin(from.turn * RADIANS);
    speed[id] = from.speed;
    gain[id] = from.gain;
  };
  return curtainOf(scene, ecs, launch, (id) => {
    const headingX = dx[id] * cos[id] - dy[id] * sin[id];
    const headingY = dx[id] * sin[id] + dy[id] * cos[id];
    const pace = (speed[id] += gain[id]);
    x[id] += (dx[id] = headingX) * pace;
    y[id] += (dy[id] = headingY) * pace;
  });
}

function everyPair(scene: Scene, isSwept: boolean): Contender {
  const { shots, enemies } = populate(scene);
  const ecs = entities(scene.size);
  return {
    contacts: 0,
    tick() {
      moveEnemies(enemies, scene);
      const ids = ecs.all();
      for (let i = 0; i < ids.length; i++) {
        const shot = ids[i] - 1;
        const [x, y] = [shots.x[shot] + shots.vx[shot], shots.y[shot] + shots.vy[shot]];
        let first = 2;
        for (let enemy = 0; enemy < enemies.count; enemy++) {
          if (isSwept) first = Math.min(first, sweep(shots, shot, enemies, enemy));
          else if ((enemies.x[enemy] - x) ** 2 + (enemies.y[enemy] - y) ** 2 <= REACH * REACH) first = 0;
        }
        if (first <= 1) this.contacts++;
        finish(shots, shot, first <= 1, scene);
      }
    },
  };
}

export const swarm = (scene: Scene): Contender => everyPair(scene, false);
export const sweptSwarm = (scene: Scene): Contender => everyPair(scene, true);
