// LittleJS in its release build, headless, with its collision solver off and objects reused.
import {
  EngineObject,
  engineObjectsUpdate,
  setEnablePhysicsSolver,
  setHeadlessMode,
  vec2,
} from 'littlejsengine/dist/littlejs.esm.min.js';
import { type Contender, ENEMY_RADIUS, type Launch, RADIANS, type Scene, SHIP, shipAt } from '../scenes.ts';
import { REACH } from './arrays.ts';

setHeadlessMode(true);
setEnablePhysicsSolver(false);

class Mover extends EngineObject {
  radius = 0;
  speed = 0;
  turn = 0;
  gain = 0;
  grazed = false;

  constructor(launch: Launch) {
    super(vec2());
    this.clampSpeed = false;
    this.launch(launch);
  }

  launch({ x, y, angle, speed, radius, turn, gain }: Launch): void {
    this.pos.set(x, y);
    this.angle = angle * RADIANS;
    this.speed = speed;
    this.radius = radius;
    this.turn = turn * RADIANS;
    this.gain = gain;
    this.grazed = false;
    this.aim();
  }

  aim(): void {
    this.velocity.set(Math.cos(this.angle) * this.speed, Math.sin(this.angle) * this.speed);
  }

  isOutside({ width, height }: Scene): boolean {
    return this.pos.x < 0 || this.pos.x > width || this.pos.y < 0 || this.pos.y > height;
  }
}

export function curtain(scene: Scene): Contender {
  const ship = vec2();
  let now = 0;
  const contender = {
    contacts: 0,
    tick(): void {
      const { x, y } = shipAt(++now);
      ship.set(x, y);
      engineObjectsUpdate();
    },
  };
  class Bullet extends Mover {
    update(): void {
      const gap = this.pos.distance(ship) - this.radius;
      if (gap <= SHIP.graze && !this.grazed) {
        this.grazed = true;
        contender.contacts++;
      }
      if (gap <= SHIP.hit) contender.contacts++;
      if (gap <= SHIP.hit || this.isOutside(scene)) this.launch(scene.next());
      if (!scene.curves) return;
      this.angle += this.turn;
      this.speed += this.gain;
      this.aim();
    }
  }
  for (let i = 0; i < scene.size; i++) new Bullet(scene.first());
  return contender;
}

/** It has no spatial index, so each shot looks at every enemy. */
export function swarm(scene: Scene): Contender {
  const contender = { contacts: 0, tick: engineObjectsUpdate };
  class Enemy extends Mover {
    update(): void {
      const { pos, velocity } = this;
      if (velocity.x < 0 ? pos.x < ENEMY_RADIUS : pos.x > scene.width - ENEMY_RADIUS) velocity.x *= -1;
      if (velocity.y < 0 ? pos.y < ENEMY_RADIUS : pos.y > scene.floor - ENEMY_RADIUS) velocity.y *= -1;
    }
  }
  const enemies = scene.enemies.map((enemy) => new Enemy(enemy));
  class Shot extends Mover {
    update(): void {
      let nearest = enemies[0];
      let least = Infinity;
      for (let i = 0; i < enemies.length && least > REACH * REACH; i++) {
        const square = this.pos.distanceSquared(enemies[i].pos);
        if (square >= least) continue;
        least = square;
        nearest = enemies[i];
      }
      if (least <= REACH * REACH) contender.contacts++;
      if (least <= REACH * REACH || this.isOutside(scene)) this.launch(scene.next());
      else if (scene.homes) this.velocity = nearest.pos.subtract(this.pos).normalize(this.speed);
    }
  }
  for (let i = 0; i < scene.size; i++) new Shot(scene.first());
  return contender;
}
