// Orrery, first attack. Five planets circle it. Each in turn gathers a ring of dust, spins it up and lets it go.
// The fuse: a ring is whole only while it is young, and the sun's rays tie one ring to the next.
import { type Actor, cos, type Script, sin } from 'tamaya';
import { type Boss, Petal, Planet, RingDust } from '../cast/index.ts';
import { type Attack, isFierce } from '../duel.ts';
import { gunOf } from '../gunnery.ts';
import type { World } from '../kit.ts';
import { roam } from './moves.ts';

type Wanderer = Actor<typeof Planet.data>;

function* revolve(planet: Wanderer, start: number): Script {
  const { index } = planet.data;
  while (true) {
    const radius = (72 + 17 * index) * Math.min(1, planet.age / 40);
    const angle = start + (0.8 - 0.11 * index) * planet.age;
    planet.mount.x = radius * cos(angle);
    planet.mount.y = 0.7 * radius * sin(angle);
    yield;
  }
}

function* rays(boss: Boss, w: World): Script {
  const { fire, many, pace, link, ship } = gunOf(boss, w);
  const speed = pace(0.4);
  while (true) {
    const angle = boss.angleTo(ship);
    for (let petal = 0; petal < 14; petal++) {
      fire(Petal.coral, { angle, ring: many(9), speed });
      yield link(speed);
    }
  }
}

export const ringedPlanets: Attack = {
  name: 'ringed-planets',
  from: { x: 200, y: 130 },
  *script(boss, w) {
    const start = w.rng.range(0, 360);
    const planets = [0, 1, 2, 3, 4].map((index) => boss.attach(Planet, { x: 0, y: 0, data: { index } }));
    for (const planet of planets) planet.run(revolve, start + 144 * planet.data.index);
    boss.run(rays, w);
    boss.run(roam, w, 220);
    for (let turn = 0; ; turn++) {
      yield isFierce(boss, w) ? 19 : 26;
      const { fire, many } = gunOf(planets[turn % planets.length], w);
      const kind = turn % 2 === 0 ? RingDust.rose : RingDust.violet;
      fire(kind, { angle: w.rng.range(0, 360), ring: 20 + many(26) });
    }
  },
};
