import { DOWN, start, UP } from 'tamaya';
import { describe, expect, test } from 'vitest';
import rules, { Enemy, Pellet, Ship, Shot } from '../../games/classics/circles/rules.ts';
import { forSeeds } from '../support/seeds.ts';
import { advance, advanceUntil, named, placeOf } from '../support/worlds.ts';

/** The first wave, cleared away, with one enemy standing still. */
function duel(place) {
  const run = start(rules);
  run.step();
  const w = run.world;
  const enemy = w.spawn(Enemy, place);
  for (const other of w.all(Enemy)) if (other !== enemy) other.remove();
  return { run, w, enemy, ship: w.one(Ship) };
}

describe('the ship', () => {
  test('starts at (320, 340) and moves 5 a tick', () => {
    const run = start(rules);
    expect(placeOf(run.world.one(Ship))).toEqual([320, 340]);
    advance(run, 10, { move: { x: -1, y: 0 } });
    expect(placeOf(run.world.one(Ship))).toEqual([270, 340]);
  });

  test('is no faster on a diagonal, and cannot leave the field', () => {
    const run = start(rules);
    const ship = run.world.one(Ship);
    advance(run, 10, { move: { x: 1, y: 1 } });
    expect(ship.distanceTo({ x: 320, y: 340 })).toBeCloseTo(50, 9);
    advance(run, 100, { move: { x: 1, y: 1 } });
    expect(placeOf(ship)).toEqual([624, 464]);
  });

  test('fires one shot a tick, straight up at 40, while fire is held', () => {
    const run = start(rules);
    advance(run, 3, { fire: true });
    advance(run, 1);
    expect(run.world.all(Shot).map(placeOf)).toEqual([
      [320, 220],
      [320, 260],
      [320, 300],
    ]);
  });
});

test('ten enemies start at x in 32..532 and y = −40·i, and fall 1 a tick', () => {
  const columns = [];
  for (let seed = 0; seed < 400; seed++) {
    const run = start(rules, { seed });
    const spawned = named(advance(run, 5), 'spawned', Enemy);
    expect(spawned.map(({ y }) => -y + 0)).toEqual([0, 40, 80, 120, 160, 200, 240, 280, 320, 360]);
    expect(run.world.all(Enemy).map(placeOf)).toEqual(spawned.map(({ x, y }) => [x, y + 5]));
    columns.push(...spawned.map(({ x }) => x));
  }
  expect([Math.min(...columns), Math.max(...columns)]).toEqual([32, 532]);
});

describe('a shot', () => {
  function hitsAt(offset, startY = 340) {
    const { run, w, enemy } = duel({ x: 100 + offset, y: 100 });
    w.fire(Shot, { x: 100, y: startY, angle: UP });
    advance(run, 12);
    return 3 - enemy.hp;
  }

  test('hits when the centres come within 32, touching included', () => {
    expect([0, 32, -32, 32.001].map((offset) => hitsAt(offset))).toEqual([1, 1, 1, 0]);
  });

  test('never tunnels', () => {
    forSeeds(300, (rng) => expect(hitsAt(rng.pick([-1, 1]) * rng.range(25, 32), rng.range(300, 340))).toBe(1));
  });

  test('takes one life and is spent: three hits kill, and the dead stop nothing', () => {
    const { run, w, enemy } = duel({ x: 320, y: 200 });
    const cues = advance(run, 6, { fire: true });
    expect([named(cues, 'hit').length, enemy.alive, w.count(Shot)]).toEqual([3, false, 3]);
    expect(named(advance(run, 20, { fire: true }), 'hit')).toEqual([]);
  });

  test.each([-25, -31, -60])('ends at the edge, and spares an enemy out of sight at y = %i', (y) => {
    const { run, w, enemy } = duel({ x: 320, y });
    advance(run, 30, { fire: true });
    expect(enemy.hp).toBe(3);
    expect(Math.min(...w.all(Shot).map(({ y }) => y))).toBeGreaterThanOrEqual(0);
  });
});

test('enemies fire at the ship, which has three lives', () => {
  const { run, w, enemy, ship } = duel({ x: 100, y: 100 });
  advance(run, 2);
  expect(w.all(Pellet)[0].angle).toBeCloseTo(enemy.angleTo(ship), 9);
  const cues = advanceUntil(run, () => w.outcome);
  expect([named(cues, 'crash').length, w.outcome]).toEqual([3, 'lost']);
});

test('ten waves come ever faster', () => {
  const run = start(rules);
  const speeds = [];
  while (!run.world.outcome) {
    run.step();
    const enemies = run.world.all(Enemy);
    if (enemies.length > 0) speeds.push(enemies[0].angle === DOWN && enemies[0].vy);
    for (const enemy of enemies) enemy.remove();
  }
  expect(speeds).toEqual([1, 1.25, 1.5, 1.75, 2, 2.25, 2.5, 2.75, 3, 3.25]);
  expect(run.world.outcome).toBe('won');
});
