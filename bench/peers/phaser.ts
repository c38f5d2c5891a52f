// Phaser's Arcade Physics on bare bodies, with no game objects, stepped by hand; and its SpriteGPULayer.
import Phaser from 'phaser';
import { CANVAS_SIDE, dot, withoutRasterising } from '../canvas.ts';
import {
  type Contender,
  ENEMY_RADIUS,
  type Launch,
  RADIANS,
  type Scene,
  SHIP,
  SHOT_RADIUS,
  shipAt,
} from '../scenes.ts';

type Body = Phaser.Physics.Arcade.Body;

function boot(config: Phaser.Types.Core.GameConfig): Promise<Phaser.Scene> {
  return new Promise((resolve) => {
    function create(this: Phaser.Scene): void {
      setTimeout(() => {
        this.game.loop.sleep();
        resolve(this);
      });
    }
    new Phaser.Game({ banner: false, audio: { noAudio: true }, scene: { create }, ...config });
  });
}

async function physicsFor({ width, floor }: Scene, useTree: boolean): Promise<Phaser.Physics.Arcade.ArcadePhysics> {
  const { physics } = await boot({
    type: Phaser.HEADLESS,
    width,
    height: floor,
    physics: { default: 'arcade', arcade: { useTree } },
  });
  return physics;
}

function launch(body: Body, { x, y, angle, speed, radius }: Launch): Body {
  body.setCircle(radius);
  body.position.set(x - radius, y - radius);
  body.updateCenter();
  body.velocity.setToPolar(angle * RADIANS, speed * 60);
  return body;
}

const isOutside = ({ center }: Body, { width, height }: Scene): boolean =>
  center.x < 0 || center.x > width || center.y < 0 || center.y > height;

export async function curtain(scene: Scene): Promise<Contender> {
  const physics = await physicsFor(scene, false);
  const bullets = Array.from({ length: scene.size }, () => ({
    body: physics.add.body(0, 0, 8, 8),
    grazed: false,
    turn: 0,
    gain: 0,
  }));
  const reset = (bullet: (typeof bullets)[number], from: Launch): void => {
    launch(bullet.body, from);
    bullet.grazed = false;
    bullet.turn = from.turn * RADIANS;
    bullet.gain = from.gain * 60;
  };
  for (const bullet of bullets) reset(bullet, scene.first());
  let now = 0;
  return {
    contacts: 0,
    tick() {
      const ship = shipAt(++now);
      physics.world.step(1 / 60);
      for (const bullet of bullets) {
        const { body } = bullet;
        const gap = Phaser.Math.Distance.BetweenPoints(body.center, ship) - body.radius;
        if (gap <= SHIP.graze && !bullet.grazed) {
          bullet.grazed = true;
          this.contacts++;
        }
        if (gap <= SHIP.hit) this.contacts++;
        if (gap <= SHIP.hit || isOutside(body, scene)) reset(bullet, scene.next());
        if (scene.curves) body.velocity.rotate(bullet.turn).scale(1 + bullet.gain / body.speed);
      }
    },
  };
}

/** Only the enemies are in the physics world, which keeps its tree small. */
export async function swarm(scene: Scene): Promise<Contender> {
  const physics = await physicsFor(scene, true);
  const enemies = scene.enemies.map((enemy) =>
    launch(physics.add.body(0, 0, 2 * ENEMY_RADIUS, 2 * ENEMY_RADIUS), enemy),
  );
  for (const enemy of enemies) enemy.setCollideWorldBounds(true, 1, 1);
  const shots = Array.from({ length: scene.size }, () =>
    launch(new Phaser.Physics.Arcade.Body(physics.world), scene.first()),
  );
  return {
    contacts: 0,
    tick() {
      physics.world.step(1 / 60);
      for (const shot of shots) {
        if (scene.homes) {
          const { center } = physics.closest(shot.center, enemies) as unknown as Body;
          shot.velocity
            .copy(center)
            .subtract(shot.center)
            .setLength(8 * 60);
        }
        shot.update(1 / 60);
        const hasHit = physics.overlapCirc(shot.center.x, shot.center.y, SHOT_RADIUS).length > 0;
        if (hasHit) this.contacts++;
        if (hasHit || isOutside(shot, scene)) launch(shot, scene.next());
      }
    },
  };
}

/** The layer moves each sprite on the graphics card, so only those that are replaced are edited. */
export async function draw(scene: Scene): Promise<Contender> {
  const stage = await boot({ type: Phaser.WEBGL, width: CANVAS_SIDE, height: CANVAS_SIDE, antialias: false });
  stage.textures.addCanvas('dot', dot());
  stage.cameras.main.setZoom(CANVAS_SIDE / scene.height).centerOn(scene.width / 2, scene.height / 2);
  const layer = stage.add.spriteGPULayer('dot', scene.size);
  const leavesAt = new Float64Array(scene.size);
  let now = 0;
  const member = (i: number, { x, y, angle, speed }: Launch): object => {
    const [vx, vy] = [Math.cos(angle * RADIANS) * speed, Math.sin(angle * RADIANS) * speed];
    const ticks =
      Math.ceil(Math.min(((vx > 0 ? scene.width : 0) - x) / vx, ((vy > 0 ? scene.height : 0) - y) / vy)) + 1;
    const glide = (base: number, velocity: number): object => ({
      base,
      amplitude: velocity * ticks,
      duration: (ticks * 1000) / 60,
      delay: (now * 1000) / 60,
      ease: 'Linear',
      yoyo: false,
    });
    leavesAt[i] = now + ticks - 1;
    return { x: glide(x, vx), y: glide(y, vy), rotation: angle * RADIANS };
  };
  for (let i = 0; i < scene.size; i++) layer.addMember(member(i, scene.first()));
  return {
    contacts: 0,
    tick() {
      now++;
      for (let i = 0; i < scene.size; i++) if (leavesAt[i] <= now) layer.editMember(i, member(i, scene.next()));
      stage.game.step((now * 1000) / 60, 1000 / 60);
    },
    settle: withoutRasterising(stage.game.canvas),
  };
}
