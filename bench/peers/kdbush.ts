import KDBush from 'kdbush';
import type { Contender, Scene } from '../scenes.ts';
import { type Bodies, chase, distanceTo, ENEMY_STRIDE, finish, moveEnemies, populate, REACH, sweep } from './arrays.ts';

/** None of the sizes near it is faster in these scenes by more than the noise. */
const NODE_SIZE = 16;

function indexOf({ x, y, count }: Bodies): KDBush {
  const index = new KDBush(count, NODE_SIZE);
  for (let i = 0; i < count; i++) index.add(x[i], y[i]);
  return index.finish();
}

export function swarm(scene: Scene): Contender {
  const { shots, enemies } = populate(scene);
  const found = new Int32Array(enemies.count);
  const radius = Math.hypot(shots.vx[0], shots.vy[0]) / 2 + REACH + ENEMY_STRIDE;
  return {
    contacts: 0,
    tick() {
      moveEnemies(enemies, scene);
      const index = indexOf(enemies);
      for (let i = 0; i < shots.count; i++) {
        const count = index.withinInto(shots.x[i] + shots.vx[i] / 2, shots.y[i] + shots.vy[i] / 2, radius, found);
        let first = 2;
        for (let k = 0; k < count; k++) first = Math.min(first, sweep(shots, i, enemies, found[k]));
        if (first <= 1) this.contacts++;
        finish(shots, i, first <= 1, scene);
      }
    },
  };
}

/** It has no search for the nearest, so it looks within the distance of last tick's, or in a growing circle. */
export function homing(scene: Scene): Contender {
  const { shots, enemies } = populate(scene);
  const found = new Int32Array(enemies.count);
  const prey = new Int32Array(shots.count).fill(-1);
  return {
    contacts: 0,
    tick() {
      moveEnemies(enemies, scene);
      const index = indexOf(enemies);
      for (let i = 0; i < shots.count; i++) {
        let count = 0;
        let radius = prey[i] < 0 ? 48 : distanceTo(shots, i, enemies, prey[i]) + 1e-6;
        for (; count === 0; radius *= 1.5) count = index.withinInto(shots.x[i], shots.y[i], radius, found);
        let best = found[0];
        for (let k = 1; k < count; k++)
          if (distanceTo(shots, i, enemies, found[k]) < distanceTo(shots, i, enemies, best)) best = found[k];
        const hits = chase(shots, i, enemies, best, scene);
        prey[i] = hits > 0 ? -1 : best;
        this.contacts += hits;
      }
    },
  };
}
