import { start } from 'tamaya';
import { describe, expect, test } from 'vitest';
import rules, { Enemy, Round, Turret } from '../../games/classics/machine-gun/rules.ts';
import { forSeeds } from '../support/seeds.ts';
import { advance, advanceUntil, named, placeOf, rounded } from '../support/worlds.ts';

/** A game to which no enemies come by themselves. */
function range(seed = 1) {
  const run = start(rules, { seed });
  run.world.state.nextEnemyAt = Infinity;
  return { run, w: run.world };
}

/** The ticks and places at which enemies enter, with each taken away at once. */
function entries(run, ticks) {
  const seen = [];
  for (let i = 0; i < ticks; i++) {
    for (const cue of named(advance(run, 1), 'spawned')) seen.push({ ...cue, tick: run.world.tick });
    for (const enemy of run.world.all(Enemy)) enemy.remove();
  }
  return seen;
}

const sizeOf = ({ shape }) => [2 * shape.halfWidth, 2 * shape.halfHeight];

test('the field, the turret, the rounds and the enemies have their sizes', () => {
  expect([rules.field, ...[Turret, Round, Enemy].map(sizeOf)]).toEqual([
    [640, 360],
    [20, 20],
    [6, 6],
    [20, 20],
  ]);
  expect(placeOf(range().w.one(Turret))).toEqual([320, 180]);
});

describe('rounds', () => {
  test('are fired every 4 ticks with no button, and fly at 15', () => {
    const { run, w } = range();
    const fired = Array.from({ length: 12 }, () => named(advance(run, 1, { aim: { x: 630, y: 180 } }), 'fired').length);
    expect(fired.join('')).toBe('000100010001');
    expect(rounded(w.all(Round).map((round) => w.one(Turret).distanceTo(round)))).toEqual([120, 60, 0]);
  });

  test.each([
    [500, 100],
    [0, 0],
    [640, 360],
    [320, 180],
  ])('land within ±16 of a crosshair at (%i, %i), and show it', (x, y) => {
    const { run } = range();
    const cues = advance(run, 4000, { aim: { x, y } });
    const landings = named(cues, 'landed', Round);
    expect(landings.length).toBe(named(cues, 'fired').length - run.world.count(Round));
    for (const offsets of [landings.map((cue) => cue.x - x), landings.map((cue) => cue.y - y)]) {
      expect(rounded([Math.min(...offsets), Math.max(...offsets)])).toEqual([-16, 16]);
    }
  });

  test('stop on the first enemy only, deal 1, and show the impact', () => {
    const { run, w } = range();
    const enemies = [104, 100, 100].map((x) => w.spawn(Enemy, { x, y: 50 }));
    w.fire(Round, { x: 80, y: 50, range: 200 });
    expect(named(advance(run, 3), 'hit', Round).map(placeOf)).toEqual([[87, 50]]);
    expect(enemies.map(({ hp }) => hp)).toEqual([40, 39, 40]);
  });

  test('miss no crossing at 45°, however thin the corner', () => {
    forSeeds(300, (rng) => {
      const { run, w } = range();
      const enemy = w.spawn(Enemy, { x: 100, y: 100 });
      const lead = rng.range(30, 45);
      w.fire(Round, { x: 100 - lead + rng.pick([-1, 1]) * rng.range(15, 25.99), y: 100 - lead, angle: 45, range: 200 });
      advance(run, 8);
      expect(enemy.hp).toBe(39);
    });
  });

  test('are freed by the rules, with nothing drawn', () => {
    const { run, w } = range();
    for (let tick = 0; tick < 1000; tick++) run.step({ aim: { x: 380, y: 180 } });
    expect(w.count(Round)).toBeLessThanOrEqual(2);
  });
});

describe('enemies', () => {
  test('enter every 240 ticks, from all four edges', () => {
    const seen = entries(start(rules), 240 * 40);
    expect(seen.map(({ tick }) => tick)).toEqual(Array.from({ length: 40 }, (_, i) => 1 + 240 * i));
    const edgeOf = ({ x, y }) => ({ '-10': 'left', 650: 'right' })[x] ?? { '-10': 'top', 370: 'bottom' }[y];
    expect(new Set(seen.map(edgeOf))).toEqual(new Set(['left', 'right', 'top', 'bottom']));
  });

  test('walk straight at the turret at 0.25, facing it', () => {
    const run = start(rules);
    run.step();
    const [enemy, turret] = [run.world.one(Enemy), run.world.one(Turret)];
    const before = enemy.distanceTo(turret);
    advance(run, 100);
    expect(rounded([before - enemy.distanceTo(turret), enemy.angle - enemy.angleTo(turret)])).toEqual([25, 0]);
  });

  test('take 40 hits, and score 1', () => {
    const { run, w } = range();
    const enemy = w.spawn(Enemy, { x: 360, y: 180 });
    const cues = advanceUntil(
      run,
      () => !enemy.alive,
      () => ({ aim: { x: 600, y: 180 } }),
    );
    expect([named(cues, 'hit').length, run.score]).toEqual([40, 1]);
  });

  test('are at most 40', () => {
    const run = start(rules);
    for (let i = 0; i < 39; i++) run.world.spawn(Enemy, { x: 0, y: 0 });
    advance(run, 500);
    expect(run.world.count(Enemy)).toBe(40);
  });

  test('come sooner from the tenth kill on', () => {
    const intervalAt = (score) => {
      const run = start(rules);
      run.world.state.score = score;
      const [first, second] = entries(run, 300);
      return second.tick - first.tick;
    };
    expect([9, 10, 30, 1000].map(intervalAt)).toEqual([240, 234, 114, 30]);
  });

  test('end the game by touching the turret', () => {
    const { run, w } = range();
    w.spawn(Enemy, { x: 299, y: 180, speed: 0.25 });
    advance(run, 20, { aim: { x: 600, y: 180 } });
    expect([w.outcome, w.tick]).toEqual(['lost', 4]);
  });
});
