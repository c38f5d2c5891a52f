import { describe, expect, test } from 'vitest';
import { Arm, BOSS_PHASES, DANGERS, duelOf, OPENING, phaseAlone } from '../../games/fuse/rules/index.ts';
import { rig } from './rig.ts';

/** A boss phase alone, against a ship that cannot be hit. */
function duel(name, options) {
  const made = rig(phaseAlone(name), options);
  made.state.safeUntil = 1e9;
  made.step();
  return { ...made, boss: duelOf(made.world).boss };
}

function shootUntilOver({ world, ship, boss, step }) {
  while (!world.outcome) {
    ship.warp(boss.x, 400);
    step(1, { fire: true, focus: true });
  }
}

describe('a boss phase', () => {
  test('has one bar of 500 in the first stage and two later, but for the one that must be survived', () => {
    const bars = BOSS_PHASES.map((name) => duelOf(duel(name).world)).map(({ bars, health }) => [bars, health]);
    const [one, two, none] = [
      [1, 500],
      [2, 1000],
      [0, 0],
    ];
    expect(bars).toEqual([...Array(3).fill(one), ...Array(10).fill(two), none, two]);
  });

  test.each([
    ['escapement', 30_000],
    ['rising-tide', 60_000],
  ])('of %s won without a hit pays %i, falling as a square to nothing at 45 s, and clears the sky', (name, prize) => {
    const made = duel(name);
    shootUntilOver(made);
    const [{ value }] = made.heard('bonus');
    expect(Math.abs(value - prize * (1 - made.world.tick / 2700) ** 2)).toBeLessThanOrEqual(5);
    expect(made.world.count(DANGERS)).toBe(0);
  });

  test('pays no bonus after a hit, even one that a spark answered', () => {
    const made = duel('escapement', { difficulty: 'easy' });
    made.state.safeUntil = 0;
    made.hit();
    made.state.safeUntil = 1e9;
    shootUntilOver(made);
    expect([made.heard('saved'), made.heard('break'), made.heard('bonus')].map(({ length }) => length)).toEqual([
      1, 1, 0,
    ]);
  });

  test('times out after 45 s, and then pays nothing', () => {
    const { world, state, step, heard } = duel('escapement');
    while (!world.outcome) step();
    expect([world.tick, state.score, heard('timeout').length]).toEqual([2700, 0, 1]);
    expect(heard('countdown').map(({ value }) => value)).toEqual([5, 4, 3, 2, 1]);
  });

  test('of survival lasts 20 s whatever is shot at it, and pays in full', () => {
    const made = duel('event-horizon');
    shootUntilOver(made);
    expect([made.world.tick - OPENING, made.heard('bonus')[0].value]).toEqual([1200, 30_000]);
  });

  test('cannot be won from inside the ceasefire', () => {
    const { world, ship, boss, step } = duel('escapement');
    for (let tick = 0; tick < 300; tick++) {
      ship.warp(boss.x, boss.y + 62);
      step(1, { fire: true });
    }
    expect([duelOf(world).health, world.count(DANGERS)]).toEqual([500, 0]);
  });

  test('differs from seed to seed', () => {
    for (const name of BOSS_PHASES) {
      const [first, second] = [1, 2].map((seed) => {
        const { world, step } = duel(name, { seed });
        step(330);
        return world.all(DANGERS).map(({ x }) => x);
      });
      expect(first, name).not.toEqual(second);
    }
  });
});

test("when one of the Weaver's arms is broken, the other fires faster", () => {
  const { world, step, heard } = duel('two-shuttles');
  step(OPENING + 40);
  const [left, right] = world.all(Arm);
  const volleysIn = (ticks) => {
    const count = () => heard('fired').filter(({ actorId }) => actorId === right.id).length;
    const before = count();
    step(ticks);
    return count() - before;
  };
  const together = volleysIn(240);
  left.hurt(left.hp);
  expect(volleysIn(240)).toBeGreaterThan(1.4 * together);
});
