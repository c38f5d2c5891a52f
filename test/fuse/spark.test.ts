import { distance, Rng } from 'tamaya';
import { describe, expect, test } from 'vitest';
import { Bead, Frigate, FUEL, isSafe, Lance, Lancer, SETTINGS } from '../../games/fuse/rules/index.ts';
import { emptySky } from './rig.ts';

/** A row of beads at rest that starts beside the ship and runs upward. */
function layFuse(shooter, ship, count, spacing) {
  for (let bead = 0; bead < count; bead++) shooter.fire(Bead.rose, { x: ship.x + 50, y: ship.y - spacing * bead });
}

describe('a spark', () => {
  test('lights what is within 60 px, and the fire then takes one more bead every third tick', () => {
    const { world, ship, state, step } = emptySky();
    layFuse(world, ship, 8, 33);
    step(1, { spark: true });
    const counts = [state.burn.count];
    for (let tick = 0; tick < 6; tick++) {
      step();
      counts.push(state.burn.count);
    }
    expect(counts).toEqual([2, 2, 2, 3, 3, 3, 4]);
    expect(state.sparks).toBe(0);
  });

  test('shelters the ship for 45 ticks', () => {
    const { world, step } = emptySky();
    step(1, { spark: true });
    step(44);
    expect(isSafe(world)).toBe(true);
    step();
    expect(isSafe(world)).toBe(false);
  });

  test('does nothing when there is none left', () => {
    const { world, ship, state, step, heard } = emptySky();
    state.sparks = 0;
    layFuse(world, ship, 3, 20);
    step(10, { spark: true });
    expect([world.count(FUEL), isSafe(world), heard('no-spark').length]).toEqual([3, false, 1]);
  });

  test.each(Object.keys(SETTINGS))('burns just what a search of every pair would, on %s', (difficulty) => {
    const { jump } = SETTINGS[difficulty];
    for (let seed = 1; seed <= 3; seed++) {
      const { world, ship, step, heard } = emptySky(difficulty);
      const rng = new Rng(seed);
      const places = Array.from({ length: Math.round(330_000 / jump / jump) }, () => ({
        x: rng.range(0, 400),
        y: rng.range(0, 500),
      }));
      for (const place of places) world.fire(Bead.rose, place);
      step(1, { spark: true });
      while (heard('burn-out').length === 0) step(1, {});
      const lit = new Set(places.filter((place) => distance(place, ship) <= 60 + Bead.rose.shape.radius));
      for (const flame of lit) for (const place of places) if (distance(flame, place) <= jump) lit.add(place);
      expect(
        heard('burn')
          .map(({ x }) => x)
          .sort(),
      ).toEqual([...lit].map(({ x }) => x).sort());
    }
  });

  test('does not catch bullets fired after the press', () => {
    const { world, ship, step } = emptySky();
    layFuse(world, ship, 10, 30);
    step(1, { spark: true });
    world.fire(Bead.violet, { x: ship.x + 60, y: ship.y - 200 });
    step(40);
    expect([world.count(Bead.rose), world.count(Bead.violet)]).toEqual([0, 1]);
  });

  test('cannot cross a beam, but can cross its warning', () => {
    const burned = (ticksAfterWarningBegan) => {
      const { world, ship, state, step } = emptySky();
      layFuse(world, ship, 10, 30);
      world.spawn(Lancer, { x: 20, y: ship.y - 135, angle: 0 }).fire(Lance);
      step(ticksAfterWarningBegan);
      step(30, { spark: true });
      return state.burn.count;
    };
    expect([burned(1), burned(50)]).toEqual([10, 5]);
  });

  test('harms the shooter by 1 for each bullet, and by 150 at most', () => {
    for (const [bullets, damage] of [
      [40, 40],
      [200, 150],
    ]) {
      const { world, ship, step } = emptySky();
      const frigate = world.spawn(Frigate, { x: 100, y: 60 });
      layFuse(frigate, ship, bullets, 2);
      step(60, { spark: true });
      expect(frigate.maxHp - frigate.hp).toBe(damage);
    }
  });

  test('pays an item for every fifth bullet, and a step of the multiplier for every 25', () => {
    const { world, ship, state, step, heard } = emptySky();
    layFuse(world, ship, 79, 4);
    step(150, { spark: true });
    expect([heard('point').length, state.multiplier]).toEqual([15, 4]);
  });

  test('raises the multiplier to 8 at most, for six seconds', () => {
    const { world, ship, state, step } = emptySky();
    world.fire(Bead.rose, { x: ship.x, y: ship.y, ring: 300, offset: 50 });
    step(360, { spark: true });
    expect(state.multiplier).toBe(8);
    step();
    expect(state.multiplier).toBe(1);
  });
});

describe('grazing', () => {
  const brushPast = (world, ship, count, gap) =>
    world.fire(Bead.rose, { x: ship.x + gap, y: ship.y - 40, angle: 90, speed: 3, stack: count, speedGap: 0 });

  test.each([
    ['easy', 20],
    ['normal', 40],
    ['hard', 55],
  ])('on %s fills a spark with %i bullets, up to three sparks', (difficulty, needed) => {
    const { world, ship, state, step } = emptySky(difficulty);
    const sparksAfter = (count) => {
      brushPast(world, ship, count, 20);
      step(30);
      return state.sparks;
    };
    expect([needed - 1, 1, 5 * needed].map(sparksAfter)).toEqual([1, 2, 3]);
  });

  test('reaches 24 px from the centre of the ship, and not while it is sheltered', () => {
    const { world, ship, state, step } = emptySky();
    for (const gap of [27, 28]) brushPast(world, ship, 1, gap);
    step(30);
    expect(state.grazes).toBe(1);
    step(1, { spark: true });
    brushPast(world, ship, 1, 20);
    step(30);
    expect(state.grazes).toBe(1);
  });
});
