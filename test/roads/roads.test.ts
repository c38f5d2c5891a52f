import { bullet, distance, intercept, kit, polar, start } from 'tamaya';
import { road } from 'tamaya/roads';
import { describe, expect, test } from 'vitest';
import { forSeeds } from '../support/seeds.ts';

const through = (...pairs) => road(pairs.map(([x, y]) => ({ x, y })));
const bend = through([0, 0], [100, 0], [100, 50]);
const anyPoint = (rng) => ({ x: rng.range(0, 300), y: rng.range(0, 300) });
const anyRoad = (rng) => road(Array.from({ length: rng.int(2, 7) }, () => anyPoint(rng)));

describe('places', () => {
  test('are measured from the start, face the way on, and stop at the ends', () => {
    expect(bend.length).toBe(150);
    expect([-5, 40, 100, 120, 999].map((along) => bend.at(along))).toEqual([
      { x: 0, y: 0, angle: 0 },
      { x: 40, y: 0, angle: 0 },
      { x: 100, y: 0, angle: 90 },
      { x: 100, y: 20, angle: 90 },
      { x: 100, y: 50, angle: 90 },
    ]);
  });

  test('are where a walk from corner to corner arrives', () =>
    forSeeds(100, (rng) => {
      const way = anyRoad(rng);
      const along = rng.range(0, way.length);
      let [left, corner] = [along, 0];
      while (left > distance(way.corners[corner], way.corners[corner + 1]))
        left -= distance(way.corners[corner], way.corners[++corner]);
      const place = way.at(along);
      expect(distance(place, way.corners[corner])).toBeCloseTo(left, 8);
      expect(distance(polar(way.corners[corner], place.angle, left), place)).toBeCloseTo(0, 8);
      expect(left + distance(place, way.corners[corner + 1])).toBeCloseTo(
        distance(way.corners[corner], way.corners[corner + 1]),
        8,
      );
    }));

  test('a repeated corner changes nothing', () => {
    expect(through([0, 0], [0, 0], [100, 0], [100, 0], [100, 50]).at(100)).toEqual(bend.at(100));
  });

  test('no place is nearer than the nearest', () =>
    forSeeds(60, (rng) => {
      const [way, point] = [anyRoad(rng), anyPoint(rng)];
      const nearest = way.nearest(point);
      let least = Infinity;
      for (let along = 0; along < way.length + 1; along++) least = Math.min(least, distance(point, way.at(along)));
      expect(nearest.distance).toBeLessThanOrEqual(least + 1e-9);
      expect(distance(point, way.at(nearest.along))).toBeCloseTo(nearest.distance, 8);
    }));
});

describe('lead aim', () => {
  test('finds the first moment at which a shot can be there, for slow shots and fast', () => {
    const outcomes = new Set();
    forSeeds(300, (rng) => {
      const [way, from] = [anyRoad(rng), anyPoint(rng)];
      const traveller = { along: rng.range(0, way.length), speed: rng.range(0.5, 4) };
      const shotSpeed = rng.pick([traveller.speed, rng.range(0.2, 2), rng.range(2, 12)]);
      const lack = (ticks) => distance(from, way.at(traveller.along + traveller.speed * ticks)) - shotSpeed * ticks;
      const meeting = way.lead(from, shotSpeed, traveller);
      const end = (way.length - traveller.along) / traveller.speed;
      let least = Infinity;
      for (let ticks = 0; ticks < (meeting?.ticks ?? end) - 1e-6; ticks += 0.25) least = Math.min(least, lack(ticks));
      expect(least).toBeGreaterThan(0);
      outcomes.add(meeting === undefined);
      if (!meeting) return;
      expect(meeting.ticks).toBeLessThanOrEqual(end + 1e-6);
      expect(lack(meeting.ticks)).toBeCloseTo(0, 6);
      expect(distance(polar(from, meeting.angle, shotSpeed * meeting.ticks), meeting)).toBeCloseTo(0, 6);
    });
    expect(outcomes.size).toBe(2);
  });

  test('meets a traveller at a corner, at the very end, standing still, or at the muzzle', () => {
    const walker = { along: 0, speed: 1 };
    expect(bend.lead({ x: 100, y: -300 }, 3, walker)).toMatchObject({ x: 100, y: 0, ticks: 100 });
    expect(bend.lead({ x: 100, y: 200 }, 1, walker)).toMatchObject({ x: 100, y: 50, ticks: 150 });
    expect(bend.lead({ x: 30, y: 40 }, 5, { along: 0, speed: 0 })).toMatchObject({ x: 0, y: 0, ticks: 10 });
    expect(bend.lead({ x: 0, y: 0 }, 5, walker).ticks).toBe(0);
  });

  test('hits round a bend, where straight lead misses', () => {
    function hits(aim) {
      const { actor, touch, game } = kit({ state: { score: 0 } });
      const Shot = bullet('shot', { radius: 0.5, speed: 4 });
      const Walker = actor('walker', { radius: 0.5, update: (self, w) => bend.put(self, 60 + 2 * w.tick) });
      const from = { x: 200, y: 30 };
      const run = start(
        game({
          id: 'bend',
          field: [300, 300],
          setup(w) {
            w.spawn(Walker, bend.at(60));
            w.fire(Shot, { ...from, angle: aim(from) });
          },
          contacts: [touch(Walker, Shot, (_walker, _shot, w) => w.state.score++)],
        }),
      );
      for (let tick = 0; tick < 60; tick++) run.step();
      return run.score;
    }
    expect(hits((from) => bend.lead(from, 4, { along: 60, speed: 2 }).angle)).toBe(1);
    expect(hits((from) => intercept(from, 4, bend.at(60), { x: 2, y: 0 }))).toBe(0);
  });
});

test('put says when the end is reached', () => {
  const thing = { x: 0, y: 0, angle: 0 };
  expect([bend.put(thing, 149), thing]).toEqual([false, { x: 100, y: 49, angle: 90 }]);
  expect(bend.put(thing, 150)).toBe(true);
});

test.each([
  [() => road([]), /at least two different corners/],
  [() => through([1, 1], [1, 1]), /at least two different corners/],
  [() => through([0, 0], [NaN, 1]), /corner 1 of a road must be a finite point, but it is \(NaN, 1\)/],
  [() => bend.at(NaN), /distance along a road must be a finite number/],
  [() => bend.nearest({ x: 0 }), /point near a road/],
  [() => bend.lead({ x: 0, y: 0 }, 0, { along: 0, speed: 1 }), /shot's speed must be a positive number/],
  [() => bend.lead({ x: 0, y: 0 }, 1, { along: 0, speed: -1 }), /traveller's speed/],
])('a mistake is named: %#', (act, message) => expect(act).toThrow(message));
