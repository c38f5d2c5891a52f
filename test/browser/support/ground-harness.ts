// Runs in the page: the two ground classics, with input given by the test.
import cannonsLook from '../../../games/classics/cannons/look.ts';
import cannons from '../../../games/classics/cannons/rules.ts';
import machineGunLook from '../../../games/classics/machine-gun/look.ts';
import machineGun, { Enemy } from '../../../games/classics/machine-gun/rules.ts';
import { mount } from './stage-harness.ts';

const games = { cannons: [cannons, cannonsLook], 'machine-gun': [machineGun, machineGunLook] };

/** Mounts a game with still scenery, so that only play changes the picture. */
export async function open(id) {
  let input = {};
  const game = await mount(...games[id], { bot: () => () => input });
  game.stage.settings.reducedMotion = true;
  return {
    enemies: () => game.run.world.all(Enemy),
    /** Holds an input for some ticks, and returns the picture then. */
    play(held, ticks) {
      input = held;
      game.step(ticks);
      return game.shoot();
    },
  };
}

/** How many pixels within `reach` of a place, on both axes, pass a test. */
export function countNear(picture, { x, y }, reach, isCounted) {
  let count = 0;
  for (let down = -reach; down < reach; down++) {
    for (let across = -reach; across < reach; across++) if (isCounted(picture.at(x + across, y + down))) count++;
  }
  return count;
}
