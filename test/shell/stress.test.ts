import { start } from 'tamaya';
import { expect, test } from 'vitest';
import rules, { LEVELS, STARS } from '../../games/stress/rules.ts';

test.each([0, 7, LEVELS.length - 1])(
  'the curtain fills to within a tenth of level %i, and never passes it',
  (level) => {
    const run = start(rules);
    run.step({ set: [{ level }] });
    while (run.world.tick < 600) {
      run.step();
      expect(run.world.count(STARS)).toBeLessThanOrEqual(LEVELS[level]);
    }
    expect(run.world.count(STARS)).toBeGreaterThan(0.9 * LEVELS[level]);
    expect(run.world.state.graze).toBeGreaterThan(0);
  },
);

test('the buttons step through the levels, and a lower level thins the curtain at once', () => {
  const run = start(rules);
  while (run.world.tick < 600) run.step({ more: run.world.tick < 40 });
  expect(LEVELS[run.world.state.level]).toBe(15_000);
  run.step({ fewer: true });
  expect(run.world.count(STARS) / 10_000).toBeCloseTo(1, 1);
});
