import { start } from 'tamaya';
import { describe, expect, test } from 'vitest';
import { distanceToRoad } from '../../games/classics/cannons/road.ts';
import rules, { Cannon, Shell, Walker } from '../../games/classics/cannons/rules.ts';
import { advance, advanceUntil, named, placeOf, rounded } from '../support/worlds.ts';

/** One cannon with its muzzle at (200, 300), and a walker that stands still. */
function range(place, data = { speed: 0 }) {
  const run = start(rules);
  const w = run.world;
  const [cannon, ...others] = w.all(Cannon);
  for (const other of others) other.remove();
  cannon.warp(200, 270);
  return { run, w, cannon, walker: w.spawn(Walker, { ...place, hp: 1000, data }) };
}

test('there are three cannons in a field of 400×600, and with no enemy they do not fire', () => {
  const run = start(rules);
  expect([rules.field, run.world.count(Cannon)]).toEqual([[400, 600], 3]);
  expect(named(advance(run, 300), 'fired')).toEqual([]);
});

describe('a shell', () => {
  test.each([
    [60, 80],
    [-60, 80],
    [60, -80],
    [-60, -80],
    [100, 0],
    [-100, 0],
    [0, 100],
    [0, -100],
  ])('starts 30 below the centre and flies straight at 10 to an enemy at (%i, %i) from there', (x, y) => {
    const { run, w, walker } = range({ x: 200 + x, y: 300 + y });
    expect(named(advance(run, 1), 'fired').map(placeOf)).toEqual([[200, 300]]);
    advance(run, 5);
    expect(rounded(placeOf(w.all(Shell)[0]))).toEqual([200 + x / 2, 300 + y / 2]);
    advance(run, 4);
    expect(walker.hp).toBe(999);
  });

  test('is aimed at where the enemy is now, not where it will be', () => {
    const { run, w, walker } = range({ x: 70, y: 20 }, { speed: 3 });
    const [x, y] = placeOf(walker);
    run.step();
    expect(w.all(Shell)[0].angle).toBeCloseTo((Math.atan2(y - 300, x - 200) * 180) / Math.PI, 9);
  });

  test('has a finite angle when the enemy stands on the muzzle', () => {
    const { run, cannon, walker } = range({ x: 200, y: 300 });
    advance(run, 2);
    expect([cannon.angle, walker.hp]).toEqual([0, 999]);
  });

  test('is followed by the next only when it has hit, or left the field', () => {
    const { run, w, walker } = range({ x: 300, y: 300 });
    const shots = [];
    for (let tick = 1; tick <= 40; tick++) {
      if (tick === 12) walker.warp(200, 500);
      if (named(advance(run, 1), 'fired').length > 0) shots.push(tick);
      expect(w.count(Shell)).toBeLessThanOrEqual(1);
    }
    // The first covers 84 px in 9 ticks; the second misses, and is past the edge after 21.
    expect(shots).toEqual([1, 11, 33]);
  });
});

describe('moving a cannon', () => {
  function moved(frames) {
    const run = start(rules);
    const cues = frames.flatMap(([x, y, grab]) => advance(run, 1, { cursor: { x, y }, grab }));
    advance(run, 60);
    return {
      place: placeOf(run.world.one(Cannon)),
      cues: cues.map(({ name }) => name).filter((name) => name !== 'phase'),
    };
  }

  test('works by dragging, and by two presses', () => {
    const result = { place: [200, 200], cues: ['lift', 'place'] };
    expect(
      moved([
        [60, 545, true],
        [200, 200, true],
        [200, 200, false],
      ]),
    ).toEqual(result);
    expect(
      moved([
        [60, 545, true],
        [60, 545, false],
        [200, 200, false],
        [200, 200, true],
        [200, 200, false],
      ]),
    ).toEqual(result);
  });

  test.each([
    ['the road', 200, 130],
    ['a muzzle on the road', 200, 90],
    ['another cannon', 150, 545],
    ['the edge', 5, 200],
  ])('is refused on %s', (_where, x, y) => {
    expect(
      moved([
        [60, 545, true],
        [x, y, true],
        [x, y, false],
      ]),
    ).toEqual({ place: [60, 545], cues: ['lift', 'refused'] });
  });
});

test('walkers keep to the road, and ten leaks lose the game', () => {
  const run = start(rules);
  const w = run.world;
  for (const cannon of w.all(Cannon)) cannon.remove();
  const isOver = () => {
    for (const walker of w.all(Walker)) expect(distanceToRoad(walker)).toBeLessThan(1e-9);
    return w.outcome;
  };
  expect([named(advanceUntil(run, isOver), 'leak').length, w.state.lives, w.outcome]).toEqual([10, 0, 'lost']);
  expect(rules.phases).toHaveLength(10);
});
