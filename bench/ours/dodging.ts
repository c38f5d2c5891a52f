// The dodge search on thirty seconds of dense patterns.
import { type Actor, bullet, type Pattern, type Script, SECOND, start, turn, wait } from 'tamaya';
import { dodgePattern, patternGame } from 'tamaya/bots';

const TICKS = 30 * SECOND;
const Orb = bullet('orb', { radius: 3, speed: 1.5 });
const Curl = bullet('curl', { radius: 3, speed: 1.5, steps: [turn(0.5), wait(90), turn(-0.2)] });

function* rings(self: Actor, kind: typeof Orb, ring: number): Script {
  while (true) {
    self.fire(kind, { angle: self.world.rng.range(0, 360), ring });
    yield 8;
  }
}

const PATTERNS = {
  Rings: (self) => rings(self, Orb, 52),
  *'Curling rings'(self) {
    self.run(rings, Curl, 26);
    yield* rings(self, Orb, 26);
  },
  *'Rings and aimed fans'(self, { target }) {
    self.run(rings, Orb, 46);
    while (true) {
      self.fire(Orb, { aim: target, fan: 5, gap: 9, stack: 3, speed: 2 });
      yield 20;
    }
  },
} satisfies Record<string, Pattern>;

function meanBullets(pattern: Pattern, seed: number): number {
  const run = start(patternGame(pattern, { harmless: true }), { seed });
  let total = 0;
  while (run.world.tick < TICKS) {
    run.step();
    for (const { count } of run.bullets) total += count;
  }
  return total / TICKS;
}

export interface DodgeTimes {
  name: string;
  bullets: number;
  found: boolean;
  seconds: number;
}

export function measure(seed: number): DodgeTimes[] {
  return Object.entries(PATTERNS).map(([name, pattern]) => {
    const began = performance.now();
    const { found } = dodgePattern(pattern, { seed, ticks: TICKS });
    return { name, found, seconds: (performance.now() - began) / 1000, bullets: meanBullets(pattern, seed) };
  });
}
