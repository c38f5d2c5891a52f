import { bullet, burst, LIMITS, Mistake, repeat, start, turn, wait } from 'tamaya';
import { describe, expect, test } from 'vitest';
import { actor, advance, arena, game, touch } from '../support/worlds.ts';

const Orb = bullet('orb', { radius: 3, speed: 1, data: { power: 1 } });
const place = { x: 100, y: 100 };

/** The message with which a run stops when a boss does this from its third tick on. */
function failureOf(misbehave) {
  function* attack(boss, w) {
    yield 2;
    yield* misbehave(boss, w) ?? [];
  }
  const Boss = actor('boss', { script: attack });
  const { run } = arena({ setup: (w) => w.spawn(Boss, place) });
  try {
    advance(run, 50);
  } catch (error) {
    expect(error).toBeInstanceOf(Mistake);
    return error.message;
  }
}

const WHERE = ', in script "attack" of actor "boss", at tick 3';
const doing = (action) => (boss, w) => void action(boss, w);

describe('a mistake names its cause, its kind or script, and its tick', () => {
  test.each([
    [(boss) => (boss.x = NaN), 'the x of actor "boss" must be a finite number, but is NaN'],
    [(boss) => boss.head(NaN, 1), 'the angle of actor "boss" must be a finite number, but is NaN'],
    [(boss) => boss.hurt(NaN), 'the damage to actor "boss" must be a finite number, 0 or more, but is NaN'],
    [
      (boss) => boss.glide(0, 0, 2.5),
      'the ticks of a glide of actor "boss" must be a whole number, 1 or more, but is 2.5',
    ],
    [
      (boss) => boss.fire(Orb, { angle: NaN }),
      'the angle of a volley of bullet "orb" must be a finite number, but is NaN',
    ],
    [
      (boss) => boss.fire(Orb, { turn: Infinity }),
      'the turn of a volley of bullet "orb" must be a finite number, but is Infinity',
    ],
    [
      (boss) => boss.fire(Orb, { aim: { x: NaN, y: 0 } }),
      'the aim of a volley of bullet "orb" must be a finite number, but is NaN',
    ],
    [
      (boss) => boss.fire(Orb, { ring: 2.5 }),
      'the ring of a volley of bullet "orb" must be a whole number, 1 or more, but is 2.5',
    ],
    [(boss) => boss.fire(Orb, { data: { pwoer: 2 } }), 'bullet "orb" has no "pwoer" in its data'],
    [(boss) => boss.fire(Orb, { lead: place }), 'what a volley leads must be an actor, but is an object'],
    [(boss) => boss.fire(undefined), 'what is fired must be a kind made by bullet(), but is undefined'],
    [(boss) => boss.fire(Orb, { ring: 1e9 }), 'firing bullet "orb" went past the limit of 1,000,000 live bullets'],
    [(_, w) => w.spawn(Orb, place), 'what is spawned must be made by actor(), but is bullet "orb"'],
    [(_, w) => w.spawn(actor('boss'), place), 'two different kinds of actor are named "boss"'],
    [(_, w) => w.one(actor('ship')), 'there is no actor "ship"; use find() if it may be absent'],
    [(_, w) => w.nearest(Orb, { x: NaN, y: 0 }), 'the point of a query must be a finite number, but is NaN'],
    [
      (boss) => boss.run(function walk() {}),
      'what script "walk" returns must be a generator (write function*), but is undefined',
    ],
  ])('%s', (action, cause) => {
    expect(failureOf(doing(action))).toBe(cause + WHERE);
  });

  test.each([
    [0, '0'],
    [-1, '-1'],
    [1.5, '1.5'],
    [NaN, 'NaN'],
    ['5', '"5"'],
    [null, 'null'],
    [Promise.resolve(), 'a Promise'],
  ])('yielding %s', (value, shown) => {
    expect(failureOf(() => [value])).toBe(
      `a script must yield a whole number of ticks, 1 or more, or a condition, but yielded ${shown}${WHERE}`,
    );
  });

  test('yielding a script instead of delegating to it', () => {
    expect(failureOf(() => [(function* () {})()])).toContain('use yield* to run another script');
  });

  test.each([
    ['fires', (boss) => boss.fire(Orb, { ring: 100 }), '1,000,000 live bullets'],
    ['fires and cancels', (boss, w) => [boss.fire(Orb, { ring: 500_000 }), w.cancel(Orb)], '1,000,000 live bullets'],
    ['spawns', (_, w) => w.spawn(Minion, place), '100,000 actors'],
    ['starts scripts', (boss) => boss.run(function* idle() {}), '100,000 scripts'],
  ])('a loop that %s and never yields', (_what, action, limit) => {
    const message = failureOf((boss, w) => {
      while (true) action(boss, w);
    });
    expect(message).toContain(`went past the limit of ${limit}${WHERE}`);
  });
  const Minion = actor('minion');

  test('bullets that multiply', () => {
    const Seed = bullet('seed', { steps: [repeat(Infinity, [wait(1), burst(Orb, { ring: 1000, speed: 0 })])] });
    const { run, w } = arena();
    w.fire(Seed, { ...place, ring: 400 });
    expect(() => advance(run, 9)).toThrow(
      'firing bullet "orb" went past the limit of 1,000,000 live bullets, at tick 3',
    );
  });

  test('in an update, and in a contact', () => {
    const Drifter = actor('drifter', { update: (self) => self.move({ x: 0, y: 1 }, undefined) });
    expect(() => advance(arena({ setup: (w) => w.spawn(Drifter, place) }).run, 1)).toThrow(
      'the x of actor "drifter" must be a finite number, but is NaN, in the update of actor "drifter", at tick 1',
    );
    const { run, w } = arena({ contacts: [touch(Minion, Orb, (_minion, orb) => (orb.speed = NaN))] });
    w.spawn(Minion, place).fire(Orb);
    expect(() => run.step()).toThrow(
      'the speed of bullet "orb" must be a finite number, but is NaN, when actor "minion" touched bullet "orb", at tick 1',
    );
  });

  test('a score that is NaN', () => {
    expect(() => arena({ update: (w) => (w.state.score += undefined) }).run.step()).toThrow(
      'the score must be a finite number, but is NaN, at tick 1',
    );
  });
});

test('exactly a million live bullets are allowed, and can all be converted', () => {
  const { run, w } = arena();
  w.fire(Orb, { ...place, ring: LIMITS.bullets });
  const Gem = bullet('gem');
  w.cancel(Orb, { into: Gem });
  run.step();
  expect(w.count(Gem)).toBe(1_000_000);
});

test('a bullet that is kept cannot pass for another', () => {
  const { run, w } = arena();
  w.fire(Orb, { ...place, ring: 2 });
  const lent = [];
  w.each(Orb, (orb) => lent.push(orb));
  const found = w.nearest(Orb, place);
  expect(lent.map(({ id }) => id)).toEqual([1, 2]);
  expect(found.x).toBe(100);
  run.step();
  expect(() => found.remove()).toThrow('a bullet "orb" was kept and used later');
});

test("an author's own exception passes unchanged, and the run stays stopped", () => {
  const error = new TypeError('mine');
  const { run, w } = arena({
    update: () => {
      throw error;
    },
  });
  expect(() => run.step()).toThrow(error);
  expect(() => run.step()).toThrow(error);
  expect([w.tick, error.message]).toEqual([1, 'mine']);
});

test.each([
  [() => bullet('b', { radius: -1 }), 'the radius of bullet "b" must be a finite number, 0 or more, but is -1'],
  [
    () => bullet('b', { radius: 5, length: 8 }),
    'the length of bullet "b" must be at least twice its radius, 10, but is 8',
  ],
  [() => bullet('b', { radius: 5, box: [2, 2] }), 'bullet "b" has both a box and a radius or length'],
  [
    () => bullet('b', { steps: [wait] }),
    'each step of bullet "b" must be made by a call such as wait(10), but is a function',
  ],
  [() => bullet('b', { steps: [repeat(Infinity, [turn(1)])] }), 'bullet "b" repeats steps for ever with no wait'],
  [
    () => bullet('b', { steps: [repeat(1e9, [wait(1)])] }),
    'a repeat in bullet "b" went past the limit of 10,000 steps',
  ],
  [() => touch(Orb, Orb, () => {}), 'the first kind of touch() must be made by actor(), but is bullet "orb"'],
  [() => arena({ field: [400] }), "the field's height must be a finite number above 0, but is undefined"],
  [() => arena({ phases: [{ name: 'a' }, { name: 'a' }] }), 'two phases are named "a"'],
  [() => arena({ setup: (w) => w.run(function* intro() {}) }), 'script "intro" was started between phases'],
  [() => arena({}, { seed: 1.5 }), 'the seed must be a whole number, but is 1.5'],
  [
    () => start(game({ id: 'g', field: [9, 9], difficulties: ['easy'] }), { difficulty: 'hard' }),
    'the difficulty must be one of easy, but is "hard"',
  ],
])('%s is refused', (define, message) => {
  expect(define).toThrow(message);
});
