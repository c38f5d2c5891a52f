import fc from 'fast-check';
import { aimAt, beam, bullet, DOWN, freeze, gravity, laser, orbit, RIGHT, release, turn, wait } from 'tamaya';
import { describe, expect, test } from 'vitest';
import { gap } from '../support/brute-force.ts';
import { actor, advance, arena, named, placeOf, rounded, touch } from '../support/worlds.ts';

const Gun = actor('gun', { radius: 10 });
const Ship = actor('ship', { radius: 3 });
const Ray = beam('ray', { radius: 4, length: 400, warning: 10, lifetime: 20 });

/** A gun and a ship, and the ticks in which a kind hit and grazed the ship. */
function duel(Kind, shipAt, shipKind = Ship) {
  const hits = [];
  const grazes = [];
  const contacts = [
    touch(shipKind, Kind, (_ship, _shot, w) => hits.push(w.tick)),
    touch(shipKind, Kind, (_ship, _shot, w) => grazes.push(w.tick), { margin: 20, pierce: true }),
  ];
  const { run, w } = arena({ contacts });
  return { run, w, hits, grazes, gun: w.spawn(Gun, { x: 200, y: 100 }), ship: w.spawn(shipKind, shipAt) };
}

describe('a beam', () => {
  test('is harmless for its warning, then touches in every tick of its life, and is grazed once', () => {
    const { run, w, gun, hits, grazes } = duel(Ray, { x: 200, y: 480 });
    gun.fire(Ray, { angle: DOWN });
    expect(w.all(Ray)[0].warning).toBe(10);
    const cues = advance(run, 40);
    expect(hits).toEqual(Array.from({ length: 20 }, (_, i) => 11 + i));
    expect(grazes).toEqual([11]);
    expect(named(cues, 'lit').map(placeOf)).toEqual([[200, 100]]);
    expect(w.count(Ray)).toBe(0);
  });

  test('moves with its shooter, pivots about its root, and ends with the shooter', () => {
    const { run, w, gun } = duel(Ray, { x: 0, y: 0 });
    gun.fire(Ray, { angle: RIGHT, turn: 9, offset: 20 });
    gun.vx = 2;
    advance(run, 10);
    expect(rounded(placeOf(w.all(Ray)[0]))).toEqual([220, 320]);
    gun.remove();
    advance(run, 1);
    expect(w.count(Ray)).toBe(0);
  });

  test('aims from its root', () => {
    const Seeker = beam('seeker', { radius: 1, warning: 5, steps: [wait(3), aimAt(Ship)] });
    const { run, gun, hits } = duel(Seeker, { x: 30, y: 400 });
    gun.fire(Seeker, { angle: RIGHT });
    advance(run, 7);
    expect(hits).toEqual([6, 7]);
  });

  test('that a handler turns touches once in that tick', () => {
    let hits = 0;
    const { run, w } = arena({ contacts: [touch(Ship, Ray, (_ship, ray) => (ray.angle += 0.001 * ++hits))] });
    w.spawn(Ship, { x: 200, y: 200 });
    w.fire(Ray, { x: 200, y: 100, angle: DOWN });
    advance(run, 13);
    expect(hits).toBe(3);
  });

  test('is swept through its turn, as brute force says', () => {
    const shape = { radius: 2, length: 300 };
    const Blade = beam('blade', { ...shape, warning: 0 });
    const shapes = [{ radius: 3 }, { box: [10, 6] }, { radius: 2, length: 16 }];
    const kinds = shapes.map((each, i) => actor(`target ${i}`, each));
    const whole = (min, max) => fc.integer({ min, max });
    const scene = fc.record({
      ...{ kind: whole(0, 2), angle: whole(0, 359), rate: whole(-70, 70), side: whole(-60, 60), out: whole(0, 340) },
      ...{ vx: whole(-30, 30), vy: whole(-30, 30), drift: whole(-20, 20) },
    });
    const verdicts = [0, 0];
    const agrees = ({ kind, angle, rate, side, out, vx, vy, drift }) => {
      const along = (degrees, length) => [Math.cos, Math.sin].map((f) => f((degrees * Math.PI) / 180) * length);
      const [x, y] = along(angle + side, out);
      const { run, gun, ship, hits } = duel(Blade, { x: 200 + x, y: 100 + y }, kinds[kind]);
      Object.assign(ship, { vx, vy });
      gun.vx = drift;
      gun.fire(Blade, { angle, turn: rate });
      run.step();
      let least = Infinity;
      for (let time = 0; time <= 1; time += 1 / 1024) {
        const [mx, my] = along(angle + rate * time, 150);
        const blade = { x: 200 + drift * time + mx, y: 100 + my, angle: angle + rate * time, scale: 1, shape };
        const target = { x: 200 + x + vx * time, y: 100 + y + vy * time, angle: 0, scale: 1, shape: shapes[kind] };
        least = Math.min(least, gap(blade, target));
      }
      if (Math.abs(least) < 0.3) return;
      verdicts[+(least < 0)]++;
      expect(hits).toHaveLength(+(least < 0));
    };
    fc.assert(fc.property(scene, agrees), { seed: 7, numRuns: 300 });
    expect(Math.min(...verdicts)).toBeGreaterThan(50);
  });
});

describe('a curved laser', () => {
  const Snake = laser('snake', { radius: 3, speed: 5, trail: 20, data: { heat: 0 } });

  test('lays an unbroken tail that follows its head, and then goes', () => {
    const { run, w, gun } = duel(Snake, { x: 0, y: 0 });
    gun.fire(Snake, { angle: RIGHT, turn: 3, data: { heat: 7 }, lifetime: 60 });
    const path = Array.from({ length: 50 }, () => {
      run.step();
      const { x, y } = w.all(Snake)[0];
      return { x, y };
    });
    const covered = path.map((point) => w.within(Snake, point, 0).length > 0);
    expect(covered.slice(32)).not.toContain(false);
    expect(covered.slice(0, 27)).not.toContain(true);
    expect(new Set(w.all(Snake).flatMap(({ data, owner }) => [data.heat, owner]))).toEqual(new Set([7, gun]));
    advance(run, 30);
    expect(w.count(Snake)).toBe(0);
  });

  test('hits and is grazed by a ship that jumps its tail in one tick', () => {
    const { run, gun, ship, hits, grazes } = duel(Snake, { x: 150, y: 180 });
    gun.fire(Snake, { angle: DOWN });
    advance(run, 28);
    ship.x = 250;
    advance(run, 1);
    expect(new Set(hits)).toEqual(new Set([29]));
    expect(grazes.length).toBeGreaterThan(3);
  });
});

describe('freezing', () => {
  test('stops all motion, which then goes on as if it had not', () => {
    const curved = [turn(2), gravity(0.05)];
    const Plain = bullet('plain', { speed: 2, steps: curved });
    const Frozen = bullet('frozen', { speed: 2, steps: [...curved, wait(10), freeze(15)] });
    const { run, w } = arena();
    for (const Kind of [Plain, Frozen]) w.fire(Kind, { x: 100, y: 100 });
    const paths = Array.from({ length: 50 }, () => {
      run.step();
      return [Plain, Frozen].map((Kind) => rounded(placeOf(w.all(Kind)[0])));
    });
    expect(paths[24][1]).toEqual(paths[9][0]);
    expect(paths[49][1]).toEqual(paths[34][0]);
  });

  test('and aiming sends it at where the target is then', () => {
    const Icicle = bullet('icicle', { radius: 2, speed: 4, steps: [wait(10), freeze(20), aimAt(Ship)] });
    const { run, gun, hits } = duel(Icicle, { x: 240, y: 305 });
    gun.fire(Icicle, { angle: RIGHT });
    advance(run, 100);
    expect(hits).toEqual([80]);
  });
});

describe('an orbit', () => {
  test('follows its shooter, out of the field and back, and ends on the tangent', () => {
    const Moon = bullet('moon', { radius: 2, steps: [orbit(3), wait(120), release()] });
    const { run, w, gun } = duel(Moon, { x: 0, y: 0 });
    gun.fire(Moon, { angle: DOWN, offset: 200 });
    gun.glide(220, 100, 20);
    advance(run, 60);
    expect(rounded(placeOf(w.all(Moon)[0]))).toEqual([220, -100]);
    advance(run, 65);
    const [{ x, y, angle }] = w.all(Moon);
    expect([Math.round(x), Math.round(y), ...rounded([angle])]).toEqual([168, 301, 178.5]);
  });

  test('can spiral out from its muzzle until it has outgrown the field', () => {
    const Moon = bullet('moon', { radius: 2, steps: [orbit(2, { grow: 2, around: 'muzzle' })] });
    const { run, w, gun } = duel(Moon, { x: 0, y: 0 });
    gun.fire(Moon, { angle: DOWN });
    gun.remove();
    advance(run, 45);
    expect(rounded(placeOf(w.all(Moon)[0]))).toEqual([110, 100]);
    advance(run, 200);
    expect(w.count(Moon)).toBe(0);
  });

  test('in a crowd is not slept through when its shooter rushes at the target', () => {
    const Moon = bullet('moon', { radius: 4, steps: [orbit(0.1)] });
    const { run, gun, hits } = duel(Moon, { x: 200, y: 450 });
    gun.fire(Moon, { ring: 40, offset: 30 });
    advance(run, 5);
    gun.y = 450;
    advance(run, 1);
    expect(hits).toContain(6);
  });
});

test('lasers, orbits and frozen bullets are copied with the world', () => {
  const Moon = bullet('moon', { speed: 1, steps: [wait(5), orbit(3), wait(5), freeze(9), wait(4), release()] });
  const Snake = laser('snake', { radius: 3, speed: 5, steps: [turn(2)] });
  const { run, gun } = duel([Ray, Moon, Snake], { x: 180, y: 200 });
  for (const Kind of [Ray, Moon, Snake]) gun.fire(Kind, { ring: 5, turn: 1 });
  advance(run, 12);
  const copy = run.copy();
  for (const each of [run, copy]) advance(each, 15);
  expect(copy.hash()).toBe(run.hash());
});
