import { button, command, kit, pointer, start, stick } from 'tamaya';
import { describe, expect, test } from 'vitest';

const { game } = kit({
  input: {
    move: stick(),
    fire: button({ every: 6 }),
    aim: pointer(),
    build: command({ tile: [0, 9], piece: ['cannon', 'wall'] }),
  },
});
const fresh = () => start(game({ id: 'input', field: [400, 500] }));

function seen(frames, read) {
  const run = fresh();
  return frames.map((frame) => {
    run.step(frame);
    return read(run.world.input);
  });
}

/** A button's history as text: # where it is held, or where `field` is true. */
const history = (presses, field) =>
  seen(
    [...presses].map((mark) => ({ fire: mark === '#' })),
    ({ fire }) => (fire[field] ? '#' : '.'),
  ).join('');

describe('a button', () => {
  test('knows its edges', () => {
    expect(history('.###..#.', 'pressed')).toBe('.#....#.');
    expect(history('.###..#.', 'released')).toBe('....#..#');
  });

  test('triggers at once and then at its rate', () => {
    expect(history('..##############', 'triggered')).toBe('..#.....#.....#.');
  });

  test('keeps a tap that comes too soon, and mashing is no faster than holding', () => {
    expect(history('#.#..............', 'triggered')).toBe('#.....#..........');
    expect(history('#.#.#.#.#.#.#.#.#', 'triggered')).toBe('#.....#.....#....');
  });
});

test('a stick is never longer than 1, and keeps fine angles', () => {
  const [diagonal, fine, rest] = seen(
    [{ move: { x: 1, y: -1 } }, { move: { x: 0.95, y: 0.09 } }, {}],
    ({ move }) => move,
  );
  expect(Math.hypot(diagonal.x, diagonal.y)).toBeCloseTo(1, 12);
  expect((Math.atan2(fine.y, fine.x) * 180) / Math.PI).toBeCloseTo(5.4, 1);
  expect(rest).toEqual({ x: 0, y: 0 });
});

test('a pointer starts at the centre, is whole, stays in the field, and stays put', () => {
  const frames = [{}, { aim: { x: 10.4, y: 20.6 } }, {}, { aim: { x: -5, y: 900 } }];
  expect(seen(frames, ({ aim }) => [aim.x, aim.y])).toEqual([
    [200, 250],
    [10, 21],
    [10, 21],
    [0, 500],
  ]);
});

test('inputs that round alike give the same hash', () => {
  const hashAfter = (x) => {
    const run = fresh();
    run.step({ move: { x, y: 0 } });
    return run.hash();
  };
  expect([hashAfter(-0.0001), hashAfter(0.0001)]).toEqual([hashAfter(0), hashAfter(0)]);
  expect(hashAfter(0.01)).not.toBe(hashAfter(0));
});

test('commands last one tick', () => {
  const order = { tile: 3, piece: 'wall' };
  expect(seen([{ build: [order, order] }, {}], ({ build }) => build)).toEqual([[order, order], []]);
});

test.each([
  [{ jump: true }, 'there is no input "jump"; the game has move, fire, aim, build'],
  [{ fire: 1 }, 'input "fire" must be true or false, but is 1'],
  [{ move: { x: NaN, y: 0 } }, 'the x of input "move" must be a finite number, but is NaN'],
  [{ build: [{ tile: 10, piece: 'wall' }] }, '"tile" of command "build" must be a whole number from 0 to 9, but is 10'],
  [{ build: [{ tile: 1, piece: 'moat' }] }, '"piece" of command "build" must be one of cannon, wall, but is "moat"'],
])('bad input %j is refused and changes nothing', (frame, message) => {
  const run = fresh();
  const before = run.hash();
  expect(() => run.step(frame)).toThrow(message);
  expect(run.hash()).toBe(before);
  run.step();
  expect(run.world.tick).toBe(1);
});
