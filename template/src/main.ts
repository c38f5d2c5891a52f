// Puts the game in the page, with menus, controls for every device, records and replays.
import { arcade, cabinet } from 'tamaya/browser';
import { bots } from './bots.ts';
import look from './look.ts';
import rules, { Queen } from './rules.ts';
import sound from './sound.ts';

arcade([
  cabinet({
    rules,
    look,
    sound,
    bots,
    title: 'My Game',
    tagline: 'Break the swarm, then face its queen.',
    howToPlay: ['Shoot the wasps, and catch the gems that they drop.', 'Only the dot at your centre can be hit.'],
    panel: [{ label: 'Lives', value: (w) => w.state.lives, lamps: rules.state.lives }],
    gauge(w) {
      const queen = w.find(Queen);
      return queen && { label: 'Queen', value: queen.hp, max: queen.maxHp };
    },
  }),
]);
