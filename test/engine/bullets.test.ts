import {
  accelerate,
  aimAt,
  become,
  bounce,
  bullet,
  burst,
  DOWN,
  face,
  gravity,
  repeat,
  setSpeed,
  turn,
  UP,
  vanish,
  veer,
  wait,
} from 'tamaya';
import { describe, expect, test } from 'vitest';
import { actor, advance, arena, named, placeOf, rounded, touch } from '../support/worlds.ts';

const Dot = bullet('dot', { radius: 2, speed: 2 });
const centre = { x: 200, y: 250 };

function fired(volley, kind = Dot) {
  const { w } = arena();
  w.fire(kind, { ...centre, ...volley });
  return w.all(kind);
}

/** One bullet with these steps, after some ticks. */
function flown(steps, ticks, volley = {}, options = {}) {
  const kind = bullet('flier', { speed: 2, steps, ...options });
  const { run, w } = arena();
  w.fire(kind, { ...centre, ...volley });
  const cues = advance(run, ticks);
  return { w, cues, flier: w.all(kind)[0] };
}

describe('volleys', () => {
  const angles = (volley) => rounded(fired(volley).map(({ angle }) => angle));

  test('rings are even, fans are symmetric, and they multiply', () => {
    expect(angles({ ring: 4, angle: 10 })).toEqual([10, 100, -170, -80]);
    expect(angles({ fan: 4, gap: 10, angle: DOWN })).toEqual([75, 85, 95, 105]);
    expect(angles({ ring: 2, fan: 2, gap: 20 })).toEqual([-10, 10, 170, -170]);
  });

  test('an aimed volley adds its angle to the aim', () => {
    expect(angles({ aim: { x: 200, y: 400 }, angle: 5 })).toEqual([95]);
  });

  test('with nothing to aim at, it fires along the heading, or down', () => {
    const { w } = arena();
    w.spawn(actor('gun', { angle: UP }), centre).fire(Dot, { aim: w.player, angle: 5 });
    w.fire(Dot, { ...centre, aim: undefined });
    expect(rounded(w.all(Dot).map(({ angle }) => angle))).toEqual([-85, 90]);
  });

  test('stacks differ in speed, and an offset starts them further out', () => {
    expect(fired({ stack: 3, speedGap: 0.25 }).map(({ speed }) => speed)).toEqual([2, 2.25, 2.5]);
    expect(fired({ ring: 2, offset: 30 }).map(placeOf)).toEqual([
      [230, 250],
      [170, 250],
    ]);
  });

  test('scatter fills its range on both sides', () => {
    const scattered = angles({ stack: 2000, scatter: 20 });
    expect([Math.min(...scattered), Math.max(...scattered)].map(Math.round)).toEqual([-20, 20]);
  });

  test('a bullet first moves in the tick after it is fired', () => {
    const Gun = actor('gun', { angle: DOWN, update: (gun, w) => w.tick === 1 && gun.fire(Dot) });
    const { run, w } = arena();
    const gun = w.spawn(Gun, centre);
    expect(named(advance(run, 1), 'fired')).toMatchObject([
      { kind: Dot, other: Gun, actorId: gun.id, value: 1, ...centre },
    ]);
    expect(w.all(Dot).map(placeOf)).toEqual([[200, 250]]);
    run.step();
    expect(w.all(Dot).map(placeOf)).toEqual([[200, 252]]);
    expect([w.all(Dot)[0].owner, w.all(Dot)[0].age, gun.inFlight(Dot)]).toEqual([gun, 1, 1]);
  });
});

describe('steps', () => {
  test('wait takes exactly its ticks', () => {
    expect(placeOf(flown([wait(10), face(DOWN)], 15).flier)).toEqual([220, 260]);
  });

  test('veer turns once, and turn goes on until it is stopped', () => {
    expect(flown([veer(30), wait(5), veer(30)], 20).flier.angle).toBeCloseTo(60, 9);
    expect(flown([turn(3), wait(10), turn(0)], 50).flier.angle).toBeCloseTo(30, 9);
    expect(rounded(placeOf(flown([], 120, { turn: 3 }).flier))).toEqual([200, 250]);
  });

  test('accelerate stops at its goal, from either side', () => {
    expect(flown([], 10, { accelerate: 0.5 }).flier.speed).toBe(7);
    expect(flown([accelerate(0.3, { to: 3 })], 20).flier.speed).toBe(3);
    expect(flown([accelerate(0.3, { to: 0.5 })], 20).flier.speed).toBe(0.5);
  });

  test('a frozen bullet keeps its heading, and can aim again', () => {
    expect(flown([setSpeed(0), wait(30), setSpeed(1)], 40, { angle: UP }).flier.y).toBe(240);
    const Ship = actor('ship');
    const Snare = bullet('snare', { speed: 1, steps: [wait(10), setSpeed(0), wait(10), aimAt(Ship), setSpeed(2)] });
    const { run, w } = arena();
    w.spawn(Ship, { x: 210, y: 400 });
    w.fire(Snare, centre);
    advance(run, 25);
    expect(w.all(Snare).map(placeOf)).toEqual([[210, 260]]);
  });

  test('gravity makes a parabola, up to a top speed', () => {
    expect(rounded(placeOf(flown([gravity(0.1)], 20).flier))).toEqual([240, 271]);
    expect(flown([gravity(0.5, { topSpeed: 3 })], 30).flier.speed).toBe(3);
  });

  test('bounce counts its times and minds its walls', () => {
    const { flier, cues } = flown([bounce(2)], 7, { speed: 100 });
    expect([flier.x, named(cues, 'bounced').length]).toEqual([100, 2]);
    expect(flown([bounce(2)], 12, { speed: 100 }).flier).toBeUndefined();
    expect(flown([bounce(9, ['left', 'top'])], 3, { speed: 100 }).flier).toBeUndefined();
  });

  test('a bullet that crosses the field several times in a tick stays inside', () => {
    const { flier, cues } = flown([bounce(Infinity)], 1, { speed: 1000 + 50 });
    expect([rounded(placeOf(flier)), named(cues, 'bounced').length]).toEqual([[350, 250], 3]);
  });

  test('burst fires along the heading, and its children carry on without a pause', () => {
    const { w, flier } = flown([wait(10), burst(Dot, { ring: 2 }), vanish()], 11, { angle: DOWN });
    expect(flier).toBeUndefined();
    expect(w.all(Dot).map(placeOf)).toEqual([
      [200, 272],
      [200, 268],
    ]);
  });

  test('become keeps the place and the id, and starts the new steps', () => {
    const Late = bullet('late', { speed: 5, steps: [wait(2), face(DOWN)] });
    const { w, flier } = flown([wait(10), become(Late)], 13);
    expect(flier).toBeUndefined();
    expect(w.all(Late).map((late) => [late.id, late.age, ...placeOf(late)])).toEqual([[1, 13, 230, 255]]);
  });

  test('repeat runs its steps so many times, or for ever', () => {
    const trail = [wait(5), burst(Dot, { speed: 0 })];
    expect(flown([repeat(3, trail)], 50).w.count(Dot)).toBe(3);
    expect(flown([wait(10), repeat(Infinity, trail)], 50).w.count(Dot)).toBe(8);
  });

  test('a lifetime is a number of moves, and a range is measured along a curve', () => {
    expect([79, 80].map((ticks) => flown([], ticks, {}, { lifetime: 80 }).flier?.x)).toEqual([358, undefined]);
    expect([50, 51].map((ticks) => named(flown([turn(7)], ticks, { range: 101 }).cues, 'landed').length)).toEqual([
      0, 1,
    ]);
  });
});

describe('the edge', () => {
  test('removes a bullet once it is past the margin', () => {
    expect([105, 106].map((ticks) => flown([], ticks, {}, { margin: 10 }).flier?.x)).toEqual([410, undefined]);
  });

  test('spares one that is heading in from outside', () => {
    expect(flown([], 200, { y: -300, angle: DOWN }).flier.y).toBe(100);
  });
});

describe('views of bullets', () => {
  const Charge = bullet('charge', { speed: 1, data: { power: 1 } });

  test('change the course from where the bullet is', () => {
    const { run, w } = arena();
    w.fire(Dot, centre);
    advance(run, 10);
    w.each(Dot, (dot) => Object.assign(dot, { angle: UP, speed: 5 }));
    advance(run, 2);
    expect(w.all(Dot).map(placeOf)).toEqual([[220, 240]]);
  });

  test('carry data that stays with its bullet as others die', () => {
    const { run, w } = arena();
    for (let power = 0; power < 50; power++)
      w.fire(Charge, { ...centre, lifetime: 1 + (power % 2) * 9, data: { power } });
    w.fire(Charge, centre);
    w.each(Charge, (charge) => (charge.data.power *= 2));
    advance(run, 2);
    expect(w.all(Charge).map(({ data }) => data.power)).toEqual([
      ...Array.from({ length: 25 }, (_, i) => 4 * i + 2),
      2,
    ]);
    expect({ ...w.all(Charge)[0].data }).toEqual({ power: 2 });
  });

  test('each does not visit what it fires or converts', () => {
    const { w } = arena();
    w.fire(Dot, { ...centre, ring: 40 });
    let visits = 0;
    w.each([Dot, Charge], (dot) => {
      visits++;
      dot.fire(Dot);
      dot.become(Charge);
    });
    expect([visits, w.count(Dot), w.count(Charge)]).toEqual([40, 40, 40]);
  });

  test('cancelling from a handler converts the rest, which then touch as their new kind', () => {
    const Ship = actor('ship', { radius: 4 });
    const { run, w } = arena({
      contacts: [
        touch(Ship, Dot, (_ship, _dot, w) => w.cancel(Dot, { into: Charge })),
        touch(Ship, Charge, (_ship, _charge, w) => w.state.score++),
      ],
    });
    w.spawn(Ship, centre);
    w.fire(Dot, { x: 190, y: 250 });
    w.fire(Dot, { x: 50, y: 50, ring: 5 });
    expect(named(advance(run, 10), 'cancelled', Dot)).toHaveLength(6);
    expect([w.count(Dot), w.count(Charge), run.score]).toEqual([0, 5, 1]);
  });
});
