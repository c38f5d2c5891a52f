import { start } from 'tamaya';
import { pilot } from 'tamaya/bots';
import { bots as bossBots } from '../../../games/classics/boss/bots.ts';
import boss from '../../../games/classics/boss/rules.ts';
import bossSound from '../../../games/classics/boss/sound.ts';
import { bots as cannonsBots } from '../../../games/classics/cannons/bots.ts';
import cannons from '../../../games/classics/cannons/rules.ts';
import cannonsSound from '../../../games/classics/cannons/sound.ts';
import { bots as circlesBots } from '../../../games/classics/circles/bots.ts';
import circles from '../../../games/classics/circles/rules.ts';
import circlesSound from '../../../games/classics/circles/sound.ts';
import { bots as gunBots } from '../../../games/classics/machine-gun/bots.ts';
import gun from '../../../games/classics/machine-gun/rules.ts';
import gunSound from '../../../games/classics/machine-gun/sound.ts';

/** A game's rules and soundtrack, and a way to start a run of one of its bots. */
export function audition(game, soundtrack, bots) {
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
  return { game, soundtrack, play };
}

export const classics = {
  boss: audition(boss, bossSound, bossBots),
  cannons: audition(cannons, cannonsSound, cannonsBots),
  circles: audition(circles, circlesSound, circlesBots),
  'machine-gun': audition(gun, gunSound, gunBots),
};
