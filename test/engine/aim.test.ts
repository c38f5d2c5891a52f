import { bullet, DOWN, home, intercept, RIGHT, UP } from 'tamaya';
import { describe, expect, test } from 'vitest';
import { forSeeds } from '../support/seeds.ts';
import { actor, advance, advanceUntil, arena, named, rounded, touch } from '../support/worlds.ts';

const Prey = actor('prey', { radius: 5 });

describe('a homing shot', () => {
  const Missile = bullet('missile', { radius: 2, speed: 8, steps: [home(Prey, { rate: 3 })] });
  const sky = (options) =>
    arena({ field: [2000, 2000], contacts: [touch(Prey, Missile, (prey) => prey.hurt(1), options)] });

  test.each([40, -40, 150, 290])('comes round and hits a target %i px abeam', (abeam) => {
    const { run, w } = sky();
    const prey = w.spawn(Prey, { x: 1000, y: 1000 + abeam });
    w.fire(Missile, { x: 1000, y: 1000, angle: RIGHT });
    advance(run, 200);
    expect(prey.alive).toBe(false);
  });

  test('never turns faster than its rate', () => {
    const { run, w } = sky();
    w.spawn(Prey, { x: 400, y: 1100 });
    w.fire(Missile, { x: 1000, y: 1000, angle: RIGHT });
    advance(run, 10);
    expect(w.all(Missile)[0].angle).toBeCloseTo(30, 9);
  });

  test('gives up on a target that it cannot hurt, and leaves', () => {
    const { run, w } = sky({ when: () => false });
    w.spawn(Prey, { x: 1000, y: 1040 });
    w.fire(Missile, { x: 1000, y: 1000 });
    advance(run, 1000);
    expect(w.count(Missile)).toBe(0);
  });

  test('takes another target when its own dies, and flies on when there is none', () => {
    const { run, w } = sky();
    const first = w.spawn(Prey, { x: 1400, y: 1000 });
    const second = w.spawn(Prey, { x: 1400, y: 1500 });
    w.fire(Missile, { x: 1000, y: 1000 });
    advance(run, 10);
    first.remove();
    advanceUntil(run, () => !second.alive);
    w.fire(Missile, { x: 1000, y: 1000, angle: 33 });
    advance(run, 20);
    expect(w.all(Missile)[0].angle).toBeCloseTo(33, 9);
  });
});

describe('a led shot', () => {
  const Shell = bullet('shell', { radius: 0.01, speed: 6 });

  test.each([
    ['velocity', (prey) => prey.head(RIGHT, 2)],
    ['steps in its update', (prey) => Object.assign(prey.data, { pace: 2 })],
  ])('hits the very centre of an enemy that crosses by %s', (_how, launch) => {
    for (const gunIsOlder of [true, false]) {
      const Dot = actor('dot', { radius: 0.01, data: { pace: 0 }, update: (dot) => (dot.x += dot.data.pace) });
      const Gun = actor('gun', { update: (gun, w) => w.tick === 5 && gun.fire(Shell, { lead: w.one(Dot) }) });
      const { run, w } = arena({ contacts: [touch(Dot, Shell, () => {})] });
      const spawns = [() => w.spawn(Gun, { x: 100, y: 300 }), () => launch(w.spawn(Dot, { x: 90, y: 100 }))];
      for (const spawn of gunIsOlder ? spawns : spawns.reverse()) spawn();
      expect(named(advance(run, 60), 'hit')).toHaveLength(1);
    }
  });

  test('has no solution for an enemy that outruns it, and then aims straight', () => {
    const { w } = arena();
    const gun = w.spawn(actor('gun'), { x: 100, y: 300 });
    const prey = w.spawn(Prey, { x: 100, y: 100, angle: RIGHT, speed: 7 });
    expect(gun.lead(prey, 6)).toBeUndefined();
    gun.fire(Shell, { lead: prey });
    expect(w.all(Shell)[0].angle).toBe(UP);
  });

  test('meets a faster enemy that comes at it, and one exactly as fast', () => {
    const origin = { x: 0, y: 0 };
    expect(intercept(origin, 6, { x: 0, y: 100 }, { x: 0, y: -9 })).toBe(DOWN);
    expect(rounded([intercept(origin, 5, { x: 100, y: 0 }, { x: -3, y: 4 })])).toEqual([53.130102]);
    expect(intercept(origin, 5, { x: 100, y: 0 }, { x: 5, y: 0 })).toBeUndefined();
  });

  test('is never NaN, and meets the target whenever it says so', () => {
    forSeeds(300, (rng) => {
      const [target, velocity] = [3, 2].map((reach) => ({ x: rng.int(-reach, reach), y: rng.int(-reach, reach) }));
      const speed = rng.int(0, 3);
      const angle = intercept({ x: 0, y: 0 }, speed, target, velocity);
      if (angle === undefined) return expect(speed).toBeLessThanOrEqual(Math.hypot(velocity.x, velocity.y));
      const closingX = Math.cos((angle * Math.PI) / 180) * speed - velocity.x;
      const closingY = Math.sin((angle * Math.PI) / 180) * speed - velocity.y;
      expect(closingX * target.y - closingY * target.x).toBeCloseTo(0, 6);
      expect(closingX * target.x + closingY * target.y).toBeGreaterThanOrEqual(0);
    });
  });
});
