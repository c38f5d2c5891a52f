import { aimAt, beam, bullet, DOWN, freeze, home, laser, start, wait } from 'tamaya';
import { dodge, dodgePattern, patternGame } from 'tamaya/bots';
import { decodeReplay, encodeReplay, verify } from 'tamaya/replay';
import { expect, test } from 'vitest';
import { bots } from '../../games/classics/boss/bots.ts';
import boss from '../../games/classics/boss/rules.ts';
import { named } from '../support/worlds.ts';

const Orb = bullet('orb', { radius: 3, speed: 3 });

/** A row of touching bullets across the field, but for a gap `width` wide between centres. */
function wall(self, gapAt, width, volley = {}) {
  for (const side of [-1, 1]) {
    for (let x = gapAt + (side * width) / 2; x > -10 && x < 410; x += 5 * side) {
      self.fire(Orb, { x, y: 0, angle: DOWN, ...volley });
    }
  }
}

/** Plays inputs with no help from the search, and measures the clearance from round bullets by sampling. */
function flown(pattern, inputs) {
  const run = start(patternGame(pattern));
  const { world } = run;
  let least = Infinity;
  for (const input of inputs) {
    run.step(input);
    const ship = world.player;
    for (const { x, y, vx, vy, age, kind } of world.all(run.bullets.map((flock) => flock.kind))) {
      if (age === 0 || Math.hypot(x - ship.x, y - ship.y) > 40) continue;
      for (let back = 0; back <= 1; back += 1 / 64) {
        const away = [x - ship.x - (vx - ship.velocity.x) * back, y - ship.y - (vy - ship.velocity.y) * back];
        least = Math.min(least, Math.hypot(...away) - 3 - kind.shape.radius);
      }
    }
  }
  return { outcome: world.outcome, least };
}

test.each([
  ['near the left edge', 10, 18],
  ['near the right edge, and barely wider than the ship', 391, 15],
])('it plans ahead for a wall whose only gap is %s', (_where, gapAt, width) => {
  function* pattern(self) {
    wall(self, gapAt, width, { speed: 6 });
    yield 1;
  }
  const { found, ticks, clearance, inputs } = dodgePattern(pattern, { ticks: 200 });
  const { outcome, least } = flown(pattern, inputs);
  expect([found, ticks, outcome]).toEqual([true, 200, undefined]);
  expect(least - clearance).toBeGreaterThanOrEqual(0);
  expect(least - clearance).toBeLessThan(0.03);
});

test('a wall with no gap is not passed, and every path ends where it reaches the floor', () => {
  function* pattern(self) {
    wall(self, 200, 5);
    yield 1;
  }
  const { found, ticks, clearance, recording } = dodgePattern(pattern, { ticks: 400 });
  expect([found, clearance, recording.run.world.outcome]).toEqual([false, null, 'lost']);
  // From y = 0 at 3 px a tick, from tick 2, to within 6 px of a ship at y = 497.
  expect(Math.abs(ticks - 165)).toBeLessThanOrEqual(1);
});

test('a gap that is too far away to reach in time is not passed', () => {
  function* pattern(self) {
    wall(self, 10, 20, { speed: 20 });
    yield 1;
  }
  expect(dodgePattern(pattern, { ticks: 100 }).found).toBe(false);
});

test('aimed fire answers the path that was chosen', () => {
  function* pattern(self, { target }) {
    for (let beat = 0; ; beat++) {
      self.fire(Orb, { aim: target, speed: 6, fan: 3, gap: 12 });
      if (beat % 8 === 0) self.fire(Orb, { lead: target, speed: 5 });
      if (beat % 25 === 0) wall(self, self.world.rng.range(30, 370), 30, { speed: 2 });
      yield 6;
    }
  }
  const { found, inputs, clearance, recording } = dodgePattern(pattern, { ticks: 900 });
  const { outcome, least } = flown(pattern, inputs);
  expect([found, outcome]).toEqual([true, undefined]);
  expect(least).toBeCloseTo(clearance, 1);
  expect(verify(patternGame(pattern), decodeReplay(encodeReplay(recording.replay())))).toMatchObject({ ticks: 900 });
  expect(verify(patternGame(pattern, { rank: 1 }), recording.replay()).ok).toBe(false);
});

test('it gets past beams, curved lasers, boxes, and bullets that re-aim or home', () => {
  const Ray = beam('ray', { radius: 5, lifetime: 100 });
  const Snake = laser('snake', { radius: 3, speed: 3, steps: [home(undefined, { rate: 2, ticks: 90 })] });
  const Icicle = bullet('icicle', { radius: 2, length: 14, speed: 4, steps: [wait(20), freeze(20), aimAt()] });
  const Brick = bullet('brick', { box: [60, 12], speed: 2 });
  function* pattern(self, { target }) {
    for (let side = 1; ; side = -side) {
      self.fire(Ray, { aim: target, angle: -25 * side, ring: 3, turn: 0.3 * side });
      self.fire(Snake, { fan: 2, gap: 120 });
      self.fire(Icicle, { ring: 12 });
      self.fire(Brick, { x: target.x, y: 0, angle: DOWN });
      yield 120;
    }
  }
  const { found, inputs } = dodgePattern(pattern, { ticks: 700 });
  const hitsOf = (moves) => {
    const run = start(patternGame(pattern, { harmless: true }));
    const cues = [];
    for (const input of moves) run.step(input, cues);
    return new Set(named(cues, 'hit').map(({ kind }) => kind.name));
  };
  expect([found, hitsOf(inputs).size]).toEqual([true, 0]);
  expect(hitsOf(inputs.map(() => ({})))).toEqual(new Set(['ray', 'snake', 'icicle', 'brick']));
});

test('a pattern that fires nothing has no clearance to measure', () => {
  expect(dodgePattern(function* () {}, { ticks: 5 })).toMatchObject({ found: true, ticks: 5, clearance: null });
});

test("a bot plays up to a game's phase, and the proof is a replay of the whole game", () => {
  const phase = boss.phases.at(-1).name;
  const { found, ticks, recording } = dodge(boss, { phase, bot: bots.skilled, speed: 4, ticks: 300 });
  const atStart = recording.run.checkpoints.at(-1);
  expect([found, ticks, atStart.phase, recording.run.world.tick - atStart.tick]).toEqual([true, 300, phase, 300]);
  expect(recording.run.world.state.lives).toBe(atStart.resume().world.state.lives);
  expect(verify(boss, recording.replay()).ok).toBe(true);
  expect(() => dodge(boss, { phase: 'tea', speed: 4 })).toThrow(/the phase to dodge must be one of/);
});
