// One small pattern for each rule of the manual.
import { describe, expect, test } from 'vitest';
import {
  action,
  bullet,
  changeDirection,
  changeSpeed,
  direction,
  file,
  film,
  fire,
  ref,
  repeat,
  speed,
  tag,
  term,
  times,
  top,
  VANISH,
  wait,
} from '../support/bulletml.ts';

const shot = (...parts) => fire(...parts, bullet());
const column = (text, field, ticks = 1, options = {}) =>
  film(text, ticks, options)
    .at(-1)
    .map((each) => each[field]);
const firedAt = (...commands) => column(file(top(...commands)), 'firedAt', 30);
const directions = (...commands) => column(file(top(...commands)), 'direction');
const speeds = (...commands) => column(file(top(...commands)), 'speed');

/** One bullet, fired in tick 1 to the right at speed 1, whose script starts in tick 2. */
const scripted = (...actions) => fire(direction(90, 'absolute'), speed(1), bullet(...actions));
/** One of its values after each of the ticks from 2 on. */
const history = (field, ticks, ...commands) =>
  film(file(top(scripted(action(...commands)))), ticks + 1)
    .slice(1)
    .map(([first]) => first?.[field]);
const accel = (ticks, ...axes) => tag('accel')(...axes, term(ticks));

describe('time', () => {
  test('a wait of n resumes n ticks later, cut towards zero with no carry', () => {
    expect(firedAt(repeat(3.9, shot(), wait(2.9)))).toEqual([1, 3, 5]);
    expect(firedAt(wait('0.1*3*10'), shot(), wait('0.7*10-1e-15'), shot())).toEqual([4, 10]);
  });

  test('a wait under 1 does not pause', () => {
    expect(firedAt(wait(0.9), shot(), wait(-5), shot(), wait(1), shot())).toEqual([1, 1, 2]);
  });

  test('a repeat count under 1 still runs once', () => {
    expect(firedAt(repeat(0, shot()), wait(1), repeat(-3, shot()))).toEqual([1, 2]);
  });

  test('a change does not block, shows from the next tick, and outlives its action', () => {
    expect(history('speed', 6, changeSpeed(5, 4))).toEqual([1, 2, 3, 4, 5, 5]);
  });

  test('running changes apply before commands, and a new one replaces the old', () => {
    expect(history('speed', 6, changeSpeed(5, 4), wait(2), changeSpeed(1, 2))).toEqual([1, 2, 3, 2, 1, 1]);
  });

  test('term 0 acts like 1, and as a sequence changes nothing', () => {
    expect(history('speed', 3, changeSpeed(4, 0))).toEqual([1, 4, 4]);
    expect(history('speed', 3, changeSpeed(4, 0, 'sequence'))).toEqual([1, 1, 1]);
  });
});

describe('firing', () => {
  test('a bullet is aimed and has speed 1 by default, and defaults become the previous values', () => {
    expect(directions(shot(), shot(direction(10, 'sequence')), shot(direction(-20)))).toEqual([180, 190, 160]);
    expect(speeds(shot(), shot(speed(2, 'sequence')), shot(speed(0.5)))).toEqual([1, 3, 0.5]);
  });

  test("the bullet's value wins over the fire's, which becomes the previous one", () => {
    expect(directions(fire(direction(40, 'absolute'), bullet(direction(70, 'absolute'))))).toEqual([70]);
    expect(speeds(fire(speed(3), bullet(speed(1, 'sequence'))))).toEqual([4]);
  });

  test('relative is relative to the shooter, on a fire and on a bullet alike', () => {
    const children = action(
      shot(direction(10, 'relative'), speed(1, 'relative')),
      fire(direction(0), bullet(direction(20, 'relative'))),
    );
    expect(film(file(top(scripted(children))), 2)[1].slice(1)).toMatchObject([
      { direction: 100, speed: 2 },
      { direction: 110 },
    ]);
  });

  test('the first sequence ignores its number', () => {
    expect(film(file(top(shot(direction(30, 'sequence'), speed(7, 'sequence')))), 1)[0]).toMatchObject([
      { direction: 180, speed: 1 },
    ]);
  });

  test('the previous values pass through repeats and references, and not to other scripts', () => {
    const next = shot(speed(1, 'sequence'));
    const text = file(
      top(fire(speed(5), bullet(action(next))), repeat(1, ref('action', 'next'))),
      tag('action', 'top2')(next),
      tag('action', 'next')(next),
    );
    expect(column(text, 'speed', 2)).toEqual([5, 6, 1, 1]);
  });

  test('a change that is no sequence overwrites the previous value with its goal', () => {
    expect(
      speeds(shot(speed(2)), changeSpeed(7, 9), changeSpeed(50, 9, 'sequence'), shot(speed(1, 'sequence'))),
    ).toEqual([2, 8]);
    expect(directions(changeDirection(30, 9, 'absolute'), shot(direction(1, 'sequence')))).toEqual([31]);
  });

  test('a bullet appears where its parent stood before moving, and first moves a tick later', () => {
    const frames = film(file(top(scripted(action(wait(2), shot(direction(0, 'absolute')))))), 5);
    expect(frames.slice(3).map((bullets) => bullets.map(({ x, y }) => [x, y]))).toEqual([
      [
        [203, 100],
        [202, 100],
      ],
      [
        [204, 100],
        [202, 99],
      ],
    ]);
  });
});

describe('steering', () => {
  test('a turn takes the short way, even when it is relative', () => {
    expect(history('direction', 3, changeDirection(350, 2, 'absolute'))).toEqual([90, 40, 350]);
    expect(history('direction', 3, changeDirection(270, 2, 'relative'))).toEqual([90, 45, 0]);
  });

  test.each([
    [90, 270, 0],
    [270, 90, 0],
    [180, 0, 270],
    [180, 360, 90],
    [180, 720, 90],
    [180, -360, 270],
  ])('a half turn from %i to %i passes through %i', (from, goal, halfway) => {
    const text = file(top(fire(direction(from, 'absolute'), bullet(action(changeDirection(goal, 2, 'absolute'))))));
    expect(column(text, 'direction', 3)).toEqual([halfway]);
  });

  test('in a change, sequence is so much a tick', () => {
    expect(history('direction', 4, changeDirection(100, 2, 'sequence'))).toEqual([90, 190, 290, 290]);
    expect(history('speed', 4, changeSpeed(0.5, 2, 'sequence'))).toEqual([1, 1.5, 2, 2]);
  });

  test('accel drives a second velocity that stays, and leaves an omitted axis alone', () => {
    const down = (value, type) => tag('vertical', type)(value);
    expect(history('y', 5, accel(2, down(2)))).toEqual([100, 101, 103, 105, 107]);
    expect(history('y', 5, accel(1, down(2)), wait(1), accel(2, down(-2, 'relative')))).toEqual([
      100, 102, 103, 103, 103,
    ]);
    expect(history('y', 4, accel(2, down(1, 'sequence')), accel(1, tag('horizontal')(3)))).toEqual([
      100, 101, 103, 105,
    ]);
  });

  test('a horizontal pattern takes 90 off absolute directions, and turns its accel', () => {
    const push = accel(1, tag('horizontal')(2), tag('vertical')(3));
    const text = tag('bulletml', 'horizontal')(top(fire(direction(0, 'absolute'), speed(0), bullet(action(push)))));
    expect(column(text, 'direction')).toEqual([270]);
    expect(film(text, 3)[2]).toMatchObject([{ x: 203, y: 98 }]);
  });
});

describe('structure', () => {
  test('top actions run side by side in file order, and steer one body', () => {
    const text = file(
      tag('action', 'top9')(changeDirection(90, 1, 'absolute'), shot(speed(9))),
      top(shot(), wait(1), shot(direction(0, 'relative'))),
    );
    expect(film(text, 2)[1]).toMatchObject([{ speed: 9 }, { speed: 1 }, { direction: 90 }]);
  });

  test("a bullet's actions run in turn, inline ones first, each from the next tick or the end of the last wait", () => {
    const text = file(
      top(scripted(ref('action', 'last'), action(shot(speed(2))), action(shot(speed(3)), wait(5)))),
      tag('action', 'last')(shot(speed(4))),
    );
    expect(
      film(text, 12)[11]
        .slice(1)
        .map(({ speed, firedAt }) => [speed, firedAt]),
    ).toEqual([
      [2, 2],
      [3, 3],
      [4, 7],
    ]);
  });

  test("a change counts from the script's clock, which lags after an action", () => {
    const text = file(top(scripted(action(), action(changeSpeed(5, 4)))));
    expect(film(text, 6).map(([first]) => first.speed)).toEqual([1, 1, 1, 3, 4, 5]);
  });

  test('commands after a vanish still run in that tick, and no later', () => {
    expect(column(file(top(scripted(action(VANISH, shot(speed(2)), wait(1), shot(speed(3)))))), 'speed', 5)).toEqual([
      2,
    ]);
    expect(firedAt(VANISH, shot(), wait(1), shot())).toEqual([1]);
  });

  test("a repeat's body is its first action and all that follows, and children come in any order", () => {
    expect(firedAt(tag('repeat')(shot(), action(shot()), wait(2), times(2)))).toEqual([1, 3]);
    expect(directions(fire(bullet(), direction(5, 'absolute')))).toEqual([5]);
  });

  test('labels are per kind, the last of duplicates wins, and recursion is allowed', () => {
    const text = file(
      top(ref('action', 'a', 1)),
      tag('action', 'a')(),
      tag('action', 'a')(ref('fire', 'a', '$1'), wait(1), ref('action', 'a', '$1+1')),
      tag('fire', 'a')(speed('$1'), ref('bullet', 'a')),
      tag('bullet', 'a')(),
    );
    expect(column(text, 'speed', 4)).toEqual([1, 2, 3, 4]);
  });

  test('a reference to a nested label or to a top action is an ordinary call', () => {
    expect(firedAt(tag('action', 'inner')(shot(), wait(2)), ref('action', 'inner'), shot())).toEqual([1, 3, 5]);
    expect(firedAt(shot(), wait(12), ref('action', 'top'))).toEqual([1, 13, 25]);
  });
});

describe('numbers', () => {
  const withParams = (...commands) =>
    file(top(ref('action', 'a', '$rand', 5)), tag('action', 'a')(...commands), tag('action', 'b')(shot(speed('$2'))));

  test('a param is worked out once, and every other $rand is drawn anew', () => {
    const [first, second, third, fourth, difference] = column(
      withParams(repeat(2, shot(speed('$1'))), repeat(2, shot(speed('$rand'))), shot(speed('$rand-$rand'))),
      'speed',
    );
    expect(first).toBe(second);
    expect(new Set([first, third, fourth]).size).toBe(3);
    expect(difference).not.toBe(0);
  });

  test('$rand follows the seed, and is even over [0, 1)', () => {
    const draws = (seed) => column(file(top(repeat(4000, shot(speed('$rand'))))), 'speed', 1, { seed });
    expect(draws(1)).toEqual(draws(1));
    expect(draws(1)).not.toEqual(draws(2));
    for (const quarter of [0, 1, 2, 3])
      expect(draws(3).filter((draw) => Math.floor(draw * 4) === quarter).length / 4000).toBeCloseTo(0.25, 1);
  });

  test('a repeat draws its count once', () => {
    const counts = Array.from(
      { length: 200 },
      (_, seed) => column(file(top(repeat('1+$rand*20', shot()))), 'x', 1, { seed }).length,
    );
    expect(Math.max(...counts)).toBe(20);
  });

  test('an inline bullet keeps the params, a reference sees only its own, and a missing one is 1', () => {
    const text = withParams(
      fire(speed(0), bullet(action(shot(speed('$2'))))),
      ref('action', 'b', 7),
      shot(speed('$2')),
    );
    expect(column(text, 'speed', 2)).toEqual([0, 1, 5, 5]);
  });

  test.each([
    ['1+2*3', 7],
    ['(1+2)*3', 9],
    ['10-3-2', 5],
    ['12/4/2', 1.5],
    ['-2*-3', 6],
    ['-(-2)', 2],
    ['2--1', 3],
    ['+4', 4],
    ['7%4*2', 6],
    ['1e2', 100],
    ['.5+5.', 5.5],
    ['$rank*8', 4],
    ['$10', 1],
    ['1<!-- one -->2', 12],
    ['\n 1 +\t2 ', 3],
    ['<![CDATA[3]]>', 3],
  ])('%j is %d', (expression, value) => {
    expect(speeds(shot(speed(expression)))).toEqual([value]);
  });
});
