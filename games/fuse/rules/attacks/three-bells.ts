// Pendulum, second attack. It flies a triangle, and at each corner rings a bell: three scalloped rings, one inside the next.
// The fuse: a ring burns all the way round, and where two rings cross the fire changes over.
import { type BulletKind, cos, type Script, sineOut } from 'tamaya';
import { type Boss, Pellet, Ring } from '../cast/index.ts';
import type { Attack } from '../duel.ts';
import { gunOf } from '../gunnery.ts';
import type { World } from '../kit.ts';

const CORNERS = [
  { x: 120, y: 90, kind: Pellet.coral },
  { x: 200, y: 160, kind: Pellet.rose },
  { x: 280, y: 90, kind: Pellet.violet },
];
const LOBES = 6;

function toll(boss: Boss, w: World, kind: BulletKind): void {
  const { fire, pace, round, layers } = gunOf(boss, w);
  const places = Math.round(round(330 + 30 * layers) / LOBES);
  const start = w.rng.range(0, 360);
  for (let place = 0; place < places; place++) {
    const along = (360 * place) / places;
    const speed = pace(0.05) * (1 + 0.06 * cos(along));
    fire(kind, { angle: start + along / LOBES, ring: LOBES, stack: 3, speedGap: 0.13, speed });
  }
}

function* echo(boss: Boss, w: World): Script {
  const { fire, many, pace, link, layers, ship } = gunOf(boss, w);
  const angle = boss.angleTo(ship);
  for (let beat = 0; beat < 3; beat++) {
    yield link(pace(0.1));
    fire(Ring.coral, { angle, ring: many(7) + 2 * layers, speed: pace(0.1) });
  }
}

export const threeBells: Attack = {
  name: 'three-bells',
  from: { x: 120, y: 90 },
  *script(boss, w) {
    const way = w.rng.pick([1, 2]);
    for (let corner = 0; ; ) {
      toll(boss, w, CORNERS[corner].kind);
      yield* echo(boss, w);
      yield 22;
      corner = (corner + way) % CORNERS.length;
      yield boss.glide(CORNERS[corner].x, CORNERS[corner].y, 45, sineOut);
    }
  },
};
