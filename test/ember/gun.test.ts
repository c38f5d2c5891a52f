import { bearing, distance } from 'tamaya';
import { describe, expect, test } from 'vitest';
import { Hulk, Mite, Plough, Skimmer } from '../../games/ember/rules/enemies.ts';
import { Ember, Round } from '../../games/ember/rules/gun.ts';
import { CENTRE } from '../../games/ember/rules/kit.ts';
import { forSeeds } from '../support/seeds.ts';
import { advance, advanceUntil, named } from '../support/worlds.ts';
import { at, range } from './range.ts';

describe('rounds', () => {
  test.each([
    [0, 150],
    [3, 195],
  ])('with %i drums, %i are fired in ten seconds', (feed, count) => {
    const { run } = range({ isFiring: true, ranks: { feed } });
    expect(named(advance(run, 600), 'fired', Round)).toHaveLength(count);
  });

  test.each([
    [0, 100, 5],
    [0, 250, 5],
    [3, 250, 1.25],
  ])('with %i chokes, at %i px, they fill ±%f° and land near the range', (choke, reach, spread) => {
    const { run } = range({ isFiring: true, ranks: { choke } });
    const aim = at(0, reach);
    advance(run, 30, { aim });
    const landings = named(advance(run, 600, { aim }), 'landed');
    const widest = Math.max(...landings.map((place) => Math.abs(bearing(CENTRE, place))));
    expect(widest).toBeLessThanOrEqual(spread);
    expect(widest).toBeGreaterThan(0.9 * spread);
    expect(Math.max(...landings.map((place) => Math.abs(distance(CENTRE, place) - reach)))).toBeLessThan(0.09 * reach);
  });

  test.each([0, 1, 3])('with %i lances, a round hurts that many more of a file', (pierce) => {
    const { run, w, stand } = range({ ranks: { pierce, slug: 1 } });
    const file = [60, 110, 160, 210, 260].map((reach) => stand(Hulk, at(0, reach)));
    w.fire(Round, { ...CENTRE, range: 300 });
    advance(run, 30);
    expect(file.map(({ hp }) => hp)).toEqual(file.map((_, i) => (i <= pierce ? 38.7 : 40)));
    expect(w.count(Ember)).toBe(0);
  });
});

describe('embers', () => {
  test.each([
    [39, 0],
    [41, 1],
  ])('a round that lands at %i px leaves %i', (reach, count) => {
    const { run, w } = range();
    w.fire(Round, { ...CENTRE, range: reach });
    advance(run, 10);
    expect(w.count(Ember)).toBe(count);
  });

  test.each([
    [0, 8],
    [2, 14],
  ])('with %i slow coals, one lasts %i s after the 1.5 s of arming', (bank, seconds) => {
    const { run, w } = range({ ranks: { bank } });
    w.fire(Round, { ...CENTRE, range: 100 });
    advanceUntil(run, () => w.count(Ember) === 1);
    const landedAt = w.tick;
    advanceUntil(run, () => w.count(Ember) === 0);
    expect(w.tick - landedAt).toBe(90 + 60 * seconds);
  });

  test('one goes off only once it is armed, and ignores the armour that stops rounds', () => {
    const { run, w, stand } = range({ ranks: { heat: 1 } });
    const plough = stand(Plough, at(0, 100));
    w.fire(Ember, at(0, 100));
    w.fire(Round, { ...CENTRE, range: 200 });
    advance(run, 88);
    expect(plough.hp).toBe(59.75);
    advance(run, 4);
    expect([plough.hp, w.count(Ember)]).toEqual([56, 0]);
  });

  test('two chokes arm one in 0.7 s', () => {
    const { run, w, stand } = range({ ranks: { choke: 2 } });
    w.fire(Round, { ...CENTRE, range: 100 });
    advanceUntil(run, () => w.count(Ember) === 1);
    const [landedAt, hulk] = [w.tick, stand(Hulk, at(0, 100))];
    advanceUntil(run, () => hulk.hp < 40);
    expect((w.tick - landedAt) / 60).toBeCloseTo(0.7, 1);
  });

  test('a Mite uses up one, and leaves the rest', () => {
    const { run, w, lay } = range();
    lay([at(0, 100), at(0, 100), at(0, 100)]);
    w.spawn(Mite, at(0, 130));
    advance(run, 60);
    expect([w.count(Mite), w.count(Ember)]).toEqual([0, 2]);
  });

  test('tar slows what steps on one, for three seconds', () => {
    const { run, w, lay } = range({ ranks: { tar: 2 } });
    lay([at(0, 200)]);
    const hulk = w.spawn(Hulk, at(0, 200));
    advance(run, 2);
    expect(hulk.vx * 60).toBeCloseTo(-10.5);
    advance(run, 180);
    expect(hulk.vx * 60).toBeCloseTo(-15);
  });
});

describe('detonation', () => {
  test('does 2 for each armed ember in reach, to what flies too, and spends only armed ones', () => {
    forSeeds(20, (rng) => {
      const burst = rng.int(0, 3);
      const { run, w, lay, stand } = range({ ranks: { burst } });
      const near = () => ({ x: 500 + rng.spread(70), y: 180 + rng.spread(70) });
      const armed = Array.from({ length: 40 }, near);
      const fliers = Array.from({ length: 4 }, () => stand(Skimmer, near(), 1000));
      lay(armed);
      w.fire(Ember, near());
      run.step({ detonate: true });
      const inReach = (foe) => armed.filter((ember) => distance(ember, foe) <= 28 + 7 * burst + 10).length;
      expect(fliers.map(({ hp }) => 1000 - hp)).toEqual(fliers.map((foe) => 2 * inReach(foe)));
      expect(w.count(Ember)).toBe(1);
    });
  });

  test.each([
    [0, 600, 2],
    [2, 360, 4.5],
  ])('with %i dynamos it recharges in %i ticks and does %f', (dynamo, ticks, damage) => {
    const { run, lay, stand } = range({ ranks: { dynamo } });
    const hulk = stand(Hulk, at(0, 130));
    lay([at(0, 100)]);
    run.step({ detonate: true });
    expect(40 - hulk.hp).toBe(damage);
    lay([at(180, 100)]);
    advance(run, ticks - 93);
    const presses = [true, false, true].map((detonate) => advance(run, 1, { detonate }));
    expect(presses.map((cues) => named(cues, 'detonated').length)).toEqual([0, 0, 1]);
  });

  test('a press with nothing armed keeps the charge', () => {
    const { run, w } = range();
    w.fire(Ember, at(0, 100));
    expect(named(advance(run, 1, { detonate: true }), 'dud')).toHaveLength(1);
    expect([w.state.recharge, w.count(Ember)]).toEqual([0, 1]);
  });
});
