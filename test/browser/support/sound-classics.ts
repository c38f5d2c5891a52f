import { start } from 'tamaya';
import { pilot } from 'tamaya/bots';
import { catalogue } from '../../../games/catalogue.ts';
import boss from '../../../games/classics/boss/sound.ts';
import cannons from '../../../games/classics/cannons/sound.ts';
import circles from '../../../games/classics/circles/sound.ts';
import machineGun from '../../../games/classics/machine-gun/sound.ts';

export const soundtracks = { boss, cannons, circles, 'machine-gun': machineGun };

/** A classic's rules and soundtrack, and a way to start a run of one of its bots. */
export async function classic(id) {
  const [{ default: game }, { bots }] = await catalogue[id]();
  const play = (bot = 'skilled', seed = 1) => {
    const run = start(game, { seed });
    const nextInput = bots[bot] ? pilot(run, bots[bot]) : () => ({});
    const step = () => {
      const cues = [];
      run.step(nextInput(), cues);
      return cues;
    };
    return { run, step };
  };
  return { game, soundtrack: soundtracks[id], play };
}
