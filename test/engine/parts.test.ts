import { bullet, UP } from 'tamaya';
import { expect, test } from 'vitest';
import { actor, advance, arena, named, placeOf, touch } from '../support/worlds.ts';

const Hull = actor('hull', { radius: 20, hp: 5 });
const Arm = actor('arm', { radius: 8, hp: 2 });

function machine(options = {}) {
  const { run, w } = arena(options);
  const hull = w.spawn(Hull, { x: 100, y: 100, speed: 2 });
  const left = hull.attach(Arm, { x: -40, y: 0 });
  const right = hull.attach(Arm, { x: 40, y: 0 });
  const finger = right.attach(Arm, { x: 0, y: 30 });
  return { run, w, hull, left, right, finger };
}

test('parts ride with their parent in the same tick, and follow their mounts and its warps', () => {
  const { run, hull, left, finger } = machine();
  expect(placeOf(finger)).toEqual([140, 130]);
  left.mount.y = -10;
  advance(run, 5);
  expect([left, finger].map(placeOf)).toEqual([
    [70, 90],
    [150, 130],
  ]);
  hull.warp(200, 300);
  expect([finger.x, finger.y, finger.previousY]).toEqual([240, 330, 330]);
});

test('an actor tells whether it is of a kind, or one of several', () => {
  const { hull, left } = machine();
  expect([hull.is(Hull), hull.is(Arm), left.is([Hull, Arm]), left.is([Hull]), left.is([])]).toEqual([
    true,
    false,
    true,
    false,
    false,
  ]);
});

test('the field contains its edges and nothing past them', () => {
  const { w } = arena();
  const places = [
    [0, 0],
    [400, 500],
    [-0.1, 9],
    [9, -0.1],
    [400.1, 9],
    [9, 500.1],
  ];
  expect(places.map(([x, y]) => w.contains({ x, y }))).toEqual([true, true, false, false, false, false]);
});

test('a part breaks off by itself, and the rest go quietly with the parent', () => {
  const Shot = bullet('shot', { radius: 2, speed: 200 });
  const { run, w, hull, left, right } = machine({ contacts: [touch([Hull, Arm], Shot, (part) => part.hurt(2))] });
  w.fire(Shot, { x: 60, y: 250, angle: UP });
  expect(named(advance(run, 1), 'died', Arm)).toHaveLength(1);
  expect([left.alive, hull.hp, hull.parts]).toEqual([false, 5, [right]]);
  hull.hurt(5);
  expect(w.count(Arm)).toBe(0);
  expect(() => hull.attach(Arm, { x: 0, y: 0 })).toThrow('actor "arm" was attached to actor "hull", which is gone');
});

test('a copy has parts of its own, and a mount is part of the hash', () => {
  const { run, left } = machine();
  advance(run, 1);
  const copy = run.copy();
  for (const each of [run, copy]) advance(each, 10);
  expect(copy.hash()).toBe(run.hash());
  left.mount.x = -50;
  expect(copy.hash()).not.toBe(run.hash());
  copy.world.one(Hull).remove();
  expect([copy.world.count(Arm), run.world.count(Arm)]).toEqual([0, 3]);
});
