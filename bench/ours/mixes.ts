// What real games mix, each as a variation on a plain workload, to show that none falls off a cliff.
import { accelerate, bullet, repeat, start, turn, veer, wait } from 'tamaya';
import type { Contender, Scene } from '../scenes.ts';
import { curtainRules, keptFull, swarm } from './simulation.ts';

export function manyKinds(scene: Scene): Contender {
  const kinds = Array.from({ length: 50 }, (_, i) => bullet(`orb ${i}`, { radius: 3 + i / 49 }));
  let fired = 0;
  return keptFull(scene, curtainRules(scene, kinds), kinds, (w, { x, y, angle, speed }) =>
    w.fire(kinds[fired++ % 50], { x, y, angle, speed }),
  );
}

export function manySteps(scene: Scene): Contender {
  const steps = [accelerate(0.02, { to: 3 }), repeat(Infinity, [turn(1), wait(15), turn(-1), wait(15), veer(5)])];
  const Orb = bullet('orb', { radius: 3.5, steps });
  return keptFull(scene, curtainRules(scene, Orb), Orb, (w, { x, y, angle, speed }) =>
    w.fire(Orb, { x, y, angle, speed }),
  );
}

/** All enemies stand within a few pixels of one another, but for two in opposite corners that keep the grid wide. */
export function oneCell(scene: Scene): Contender {
  const enemies = scene.enemies.map((enemy) => ({
    ...enemy,
    x: 960 + enemy.x / 200,
    y: 540 + enemy.y / 200,
    speed: 0,
  }));
  Object.assign(enemies[0], { x: 10, y: 10 });
  Object.assign(enemies[enemies.length - 1], { x: 1910, y: 1070 });
  return swarm({ ...scene, enemies });
}

export function oneGiant(scene: Scene): Contender {
  return swarm({ ...scene, enemies: [...scene.enemies, { ...scene.enemies[0], x: 960, y: 540, radius: 300 }] });
}

/** Times one half of firing the scene's number of bullets in a tick and cancelling them in the next. */
function burst(scene: Scene, timed: 'fire' | 'cancel'): Contender {
  const Orb = bullet('orb', { radius: 3.5, speed: 2 });
  const run = start(curtainRules(scene, Orb));
  const fire = (): void => {
    run.world.fire(Orb, { x: 200, y: 120, ring: scene.size });
    run.step();
  };
  const cancel = (): void => {
    run.world.cancel(Orb);
    run.step();
  };
  return timed === 'fire' ? { contacts: 0, tick: fire, settle: cancel } : { contacts: 0, tick: cancel, settle: fire };
}

export const fireBurst = (scene: Scene): Contender => burst(scene, 'fire');
export const cancelBurst = (scene: Scene): Contender => burst(scene, 'cancel');
