import { HOME, Ship } from './cast/index.ts';
import { SETTINGS } from './difficulty.ts';
import { fuse, HEIGHT, WIDTH } from './kit.ts';
import { SCENES } from './programme.ts';

export * from './cast/index.ts';
export * from './difficulty.ts';
export * from './kit.ts';
export * from './programme.ts';

export default fuse.game({
  id: 'fuse',
  field: [WIDTH, HEIGHT],
  player: Ship,
  difficulties: Object.keys(SETTINGS),
  setup: (w) => w.spawn(Ship, HOME),
  phases: SCENES.map(({ name }) => ({ name, timeout: 300 })),
});
