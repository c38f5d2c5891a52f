import Flatbush from 'flatbush';
import type { Contender, Scene } from '../scenes.ts';
import { type Bodies, chase, ENEMY_STRIDE, finish, moveEnemies, populate, REACH, sweep } from './arrays.ts';

/** None of the sizes near it is faster in these scenes by more than the noise. */
const NODE_SIZE = 8;

function indexOf({ x, y, count }: Bodies): Flatbush {
  const index = new Flatbush(count, NODE_SIZE);
  for (let i = 0; i < count; i++) index.add(x[i], y[i]);
  index.finish();
  return index;
}

export function swarm(scene: Scene): Contender {
  const { shots, enemies } = populate(scene);
  const pad = REACH + ENEMY_STRIDE;
  return {
    contacts: 0,
    tick() {
      moveEnemies(enemies, scene);
      const index = indexOf(enemies);
      for (let i = 0; i < shots.count; i++) {
        const [x, y] = [shots.x[i] + shots.vx[i] / 2, shots.y[i] + shots.vy[i] / 2];
        const [across, down] = [Math.abs(shots.vx[i]) / 2 + pad, Math.abs(shots.vy[i]) / 2 + pad];
        const found = index.search(x - across, y - down, x + across, y + down);
        let first = 2;
        for (let k = 0; k < found.length; k++) first = Math.min(first, sweep(shots, i, enemies, found[k]));
        if (first <= 1) this.contacts++;
        finish(shots, i, first <= 1, scene);
      }
    },
  };
}

export function homing(scene: Scene): Contender {
  const { shots, enemies } = populate(scene);
  return {
    contacts: 0,
    tick() {
      moveEnemies(enemies, scene);
      const index = indexOf(enemies);
      for (let i = 0; i < shots.count; i++)
        this.contacts += chase(shots, i, enemies, index.neighbors(shots.x[i], shots.y[i], 1)[0], scene);
    },
  };
}
