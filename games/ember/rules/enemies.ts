import { SECOND } from 'tamaya';
import { foe, march, spiral, throwBack } from './foe.ts';
import { CENTRE } from './kit.ts';

export const MORTAR_RANGE = 150;
export const MORTAR_RELOAD = 5 * SECOND;
export const SHELL_FLIGHT = 3 * SECOND;

export const Hulk = foe('hulk', { hp: 40, radius: 13, data: { speed: 15 } });

/** Its burst is too small to kill another, so a pack costs an ember for each. */
export const Mite = foe('mite', { hp: 3, radius: 6, data: { speed: 45, burst: { damage: 1, radius: 14 } } });

export const Tanker = foe('tanker', { hp: 20, radius: 13, data: { speed: 15, burst: { damage: 60, radius: 60 } } });

export const Plough = foe('plough', { hp: 60, radius: 15, data: { speed: 12, exposure: 0.25 } });

export const Skimmer = foe('skimmer', {
  hp: 12,
  radius: 10,
  data: { speed: 40, flies: true },
  move: (self, w) => spiral(self, w, 66),
});

export const Splitter = foe('splitter', {
  hp: 30,
  radius: 14,
  data: { speed: 18 },
  onDeath({ x, y, angle }, w) {
    // They are thrown sideways and back, so that none is upon the turret before it has been seen.
    for (const side of [-150, -100, 100, 150]) throwBack(w.spawn(Mite, { x, y, angle }), 26, angle + side);
  },
});

export const Shell = foe('shell', {
  hp: 4,
  radius: 7,
  data: { speed: (MORTAR_RANGE * SECOND) / SHELL_FLIGHT, flies: true, worth: 0, burst: { damage: 0, radius: 0 } },
});

export const Mortar = foe('mortar', {
  hp: 30,
  radius: 13,
  data: { speed: 20, loaded: 0.6 * MORTAR_RELOAD },
  move(self, w) {
    if (self.distanceTo(CENTRE) > MORTAR_RANGE) return march(self, w);
    self.head(self.angleTo(CENTRE), 0);
    if (++self.data.loaded < MORTAR_RELOAD) return;
    self.data.loaded = 0;
    w.spawn(Shell, { x: self.x, y: self.y, angle: self.angle });
    w.cue('lobbed', self);
  },
});
