import { bounce, bullet, LEFT, RIGHT, start } from 'tamaya';
import { describe, expect, test } from 'vitest';
import { actor, advance, arena, game, land, named, placeOf, rounded, touch } from '../support/worlds.ts';

const Target = actor('target', { radius: 5 });
const Shot = bullet('shot', { radius: 1, speed: 100 });

function range(options = {}, kind = Shot) {
  const hits = [];
  const note = (target, shot) => hits.push({ target, x: shot.x, y: shot.y });
  return { hits, ...arena({ contacts: [touch(Target, kind, note, options)] }) };
}

describe('a fast shot', () => {
  test('hits a small target that it crosses within a tick, once, at the point of impact', () => {
    const { run, w, hits } = range();
    w.spawn(Target, { x: 150, y: 100 });
    w.fire(Shot, { x: 0, y: 100 });
    advance(run, 5);
    expect(hits.map(placeOf)).toEqual([[144, 100]]);
    expect(w.count(Shot)).toBe(0);
  });

  test('hits the nearer of two targets in line, whichever is older', () => {
    const { run, w, hits } = range();
    w.spawn(Target, { x: 70, y: 100 });
    const nearer = w.spawn(Target, { x: 40, y: 100 });
    w.fire(Shot, { x: 0, y: 100 });
    advance(run, 3);
    expect(hits.map(({ target }) => target.id)).toEqual([nearer.id]);
  });

  test('hits a target with which it swaps sides', () => {
    const { run, w, hits } = range();
    w.spawn(Target, { x: 200, y: 100, angle: LEFT, speed: 100 });
    w.fire(Shot, { x: 100, y: 100, angle: RIGHT });
    advance(run, 3);
    expect(hits).toHaveLength(1);
  });

  test('misses a target that crosses its line at another moment', () => {
    const { run, w, hits } = range();
    w.spawn(Target, { x: 190, y: 90, angle: 90, speed: 100 });
    w.fire(Shot, { x: 100, y: 100 });
    advance(run, 3);
    expect(hits).toEqual([]);
  });

  test('hits nothing beyond its range or beyond the margin', () => {
    const { run, w, hits } = range();
    w.spawn(Target, { x: 60, y: 100 });
    w.spawn(Target, { x: 440, y: 200 });
    w.fire(Shot, { x: 0, y: 100, range: 50 });
    w.fire(Shot, { x: 390, y: 200 });
    advance(run, 3);
    expect(hits).toEqual([]);
    expect(w.count(Shot)).toBe(0);
  });

  test('is swept along both legs of a bounce', () => {
    const Rubber = bullet('rubber', { radius: 1, speed: 100 * Math.SQRT2, steps: [bounce()] });
    const { run, w, hits } = range({ pierce: true }, Rubber);
    const targets = [
      { x: 374, y: 125 },
      { x: 374, y: 175 },
      { x: 349, y: 150 },
    ].map((place) => w.spawn(Target, place));
    w.fire(Rubber, { x: 349, y: 100, angle: 45 });
    run.step();
    expect(hits.map(({ target }) => target.id)).toEqual([targets[0].id, targets[1].id]);
    expect(rounded(placeOf(w.all(Rubber)[0]))).toEqual([349, 200]);
  });

  test('that a handler turns finishes the tick on its new course', () => {
    const Mirror = actor('mirror', { radius: 9 });
    const hits = [];
    const { run, w } = arena({
      contacts: [
        touch(Mirror, Shot, (_mirror, shot) => (shot.angle = 90), { pierce: true }),
        touch(Target, Shot, (target) => hits.push(placeOf(target))),
      ],
    });
    w.spawn(Mirror, { x: 50, y: 100 });
    w.spawn(Target, { x: 80, y: 100 });
    w.spawn(Target, { x: 40, y: 150 });
    w.fire(Shot, { x: 0, y: 100 });
    run.step();
    expect(hits).toEqual([[40, 150]]);
  });
});

test('two lethal shots in one tick make one kill, one reward and one drop, and the later shot flies on', () => {
  const Drop = bullet('drop');
  const onDeath = ({ x, y }, w) => {
    w.state.score += 100;
    w.fire(Drop, { x, y });
  };
  const Enemy = actor('enemy', { radius: 5, hp: 1, onDeath });
  const { run, w } = arena({ contacts: [touch(Enemy, Shot, (enemy) => enemy.hurt(1))] });
  w.spawn(Enemy, { x: 100, y: 100 });
  w.fire(Shot, { x: 20, y: 100 });
  w.fire(Shot, { x: 40, y: 100 });
  const cues = advance(run, 1);
  expect([run.score, w.count(Drop), named(cues, 'died').length]).toEqual([100, 1, 1]);
  expect(w.all(Shot).map(placeOf)).toEqual([[120, 100]]);
});

test('a ship passes unharmed through a beaten boss and a warning line, and is hurt by the live beam', () => {
  const Ship = actor('ship', { radius: 3 });
  const Boss = actor('boss', { radius: 60 });
  const Beam = actor('beam', { radius: 4, length: 500, angle: 90, data: { live: false } });
  const harm = [];
  const { run, w } = arena({
    contacts: [
      touch(Boss, Shot, (boss) => boss.hurt(1)),
      touch(Ship, Boss, () => harm.push('boss')),
      touch(Ship, Beam, () => harm.push('beam'), { when: (_ship, beam) => beam.data.live }),
    ],
  });
  const ship = w.spawn(Ship, { x: 10, y: 100, speed: 300 });
  w.spawn(Boss, { x: 200, y: 100 });
  const beam = w.spawn(Beam, { x: 280, y: 250 });
  // It kills the boss earlier in the very tick in which the ship arrives.
  w.fire(Shot, { x: 200, y: 170, angle: -90 });
  run.step();
  expect(harm).toEqual([]);
  beam.data.live = true;
  ship.vx = -300;
  run.step();
  expect(harm).toEqual(['beam']);
});

describe('grazing', () => {
  const Slow = bullet('slow', { radius: 2, speed: 1 });

  test('counts once for each pair of bullet and actor', () => {
    const { run, w, hits } = range({ margin: 20, pierce: true }, Slow);
    w.spawn(Target, { x: 100, y: 80 });
    w.spawn(Target, { x: 100, y: 120 });
    w.fire(Slow, { x: 50, y: 100, stack: 2 });
    const cues = advance(run, 120);
    expect(hits).toHaveLength(4);
    expect(named(cues, 'grazed', Slow)).toHaveLength(4);
  });

  test('counts again for a new bullet in the place of a grazed one', () => {
    const { run, w, hits } = range({ margin: 20, pierce: true }, Slow);
    w.spawn(Target, { x: 100, y: 80 });
    for (let round = 1; round <= 3; round++) {
      w.fire(Slow, { x: 100, y: 100, lifetime: 3 });
      advance(run, 5);
      expect([hits.length, w.count(Slow)]).toEqual([round, 0]);
    }
  });

  test('comes before the hit by the same bullet in the same tick', () => {
    const order = [];
    const { run, w } = arena({
      contacts: [
        touch(Target, Shot, () => order.push('hit')),
        touch(Target, Shot, () => order.push('graze'), { margin: 10, pierce: true }),
      ],
    });
    w.spawn(Target, { x: 50, y: 100 });
    w.fire(Shot, { x: 0, y: 100 });
    run.step();
    expect(order).toEqual(['graze', 'hit']);
  });
});

test('starting again, with a hundred bullets alive, gives the hash of a fresh game', () => {
  const rules = game({
    id: 'again',
    field: [400, 500],
    update: (w) => w.fire(Shot, { x: 200, y: 250, ring: 50, speed: 1, scatter: 5 }),
  });
  const first = start(rules);
  const fresh = first.hash();
  advance(first, 2);
  expect(first.world.count(Shot)).toBe(100);
  expect(start(rules).hash()).toBe(fresh);
  expect(first.hash()).not.toBe(fresh);
});

test('actors touch in every tick of an overlap, or once if asked', () => {
  const Other = actor('other', { radius: 5 });
  const calls = { every: 0, once: 0 };
  const { run, w } = arena({
    contacts: [touch(Target, Other, () => calls.every++), touch(Target, Other, () => calls.once++, { once: true })],
  });
  w.spawn(Target, { x: 50, y: 50 });
  w.spawn(Other, { x: 60, y: 50 });
  advance(run, 4);
  expect(calls).toEqual({ every: 4, once: 1 });
});

test('a move touches what lies on the way, and a warp does not', () => {
  const Still = bullet('still', { radius: 1 });
  const touched = (move) => {
    const Mover = actor('mover', { radius: 2, update: move });
    let hits = 0;
    const { run, w } = arena({ contacts: [touch(Mover, Still, () => hits++)] });
    w.spawn(Mover, { x: 0, y: 100 });
    w.fire(Still, { x: 150, y: 100 });
    run.step();
    return hits;
  };
  expect([touched((self) => (self.x = 300)), touched((self) => self.warp(300, 100))]).toEqual([1, 0]);
});

test('a bullet lands exactly at its range, in the tick in which it gets there', () => {
  const landings = [];
  const { run, w } = arena({ contacts: [land(Shot, (shot, w) => landings.push([w.tick, ...placeOf(shot)]))] });
  for (const range of [0, 200, 250]) w.fire(Shot, { x: 10, y: 100, range });
  expect(named(advance(run, 5), 'landed', Shot)).toHaveLength(3);
  expect(landings).toEqual([
    [1, 10, 100],
    [2, 210, 100],
    [3, 260, 100],
  ]);
});

describe('what a handler does', () => {
  const Wall = actor('wall', { box: [4, 100] });

  test('to an actor is swept in the next tick', () => {
    const bumps = [];
    const { run, w } = arena({
      contacts: [
        touch(Target, Shot, (target) => (target.x += 40)),
        touch(Wall, Target, (_wall, _target, w) => bumps.push(w.tick)),
      ],
    });
    w.spawn(Target, { x: 100, y: 100 });
    w.spawn(Wall, { x: 120, y: 100 });
    w.fire(Shot, { x: 10, y: 100, range: 90 });
    advance(run, 4);
    expect(bumps).toEqual([2]);
  });

  test('with become spares the bullet, which does not hit the same actor again', () => {
    const Spark = bullet('spark');
    let hits = 0;
    const split = (_target, shot) => {
      hits++;
      shot.become(Spark);
    };
    const { run, w } = arena({ contacts: [touch(Target, [Shot, Spark], split)] });
    w.spawn(Target, { x: 50, y: 100 });
    w.fire(Shot, { x: 0, y: 100 });
    run.step();
    expect([hits, w.all(Spark).map(placeOf)]).toEqual([1, [[100, 100]]]);
  });

  test('meets the same targets in a copy as in the straight run', () => {
    const Spark = bullet('spark');
    const raise = (_target, shot, w) => {
      w.spawn(Wall, { x: 80, y: 100 });
      shot.become(Spark);
    };
    const { run, w } = arena({
      contacts: [touch(Target, Shot, raise), touch(Wall, Spark, (_wall, _spark, w) => w.state.score++)],
    });
    w.fire(Spark, { x: 0, y: 0, lifetime: 1 });
    advance(run, 2);
    w.spawn(Target, { x: 50, y: 100 });
    w.fire(Shot, { x: 0, y: 100 });
    const copy = run.copy();
    for (const each of [run, copy]) advance(each, 2);
    expect([copy.hash(), run.score]).toEqual([run.hash(), 0]);
  });
});

test('one shockwave pierces five thousand actors, each once and oldest first', () => {
  const Wave = bullet('wave', { radius: 400 });
  const { run, w, hits } = range({ pierce: true }, Wave);
  const ids = Array.from({ length: 5000 }, (_, i) => w.spawn(Target, { x: (i * 7) % 400, y: i / 10 }).id);
  w.fire(Wave, { x: 200, y: 250 });
  advance(run, 3);
  expect(hits.map(({ target }) => target.id)).toEqual(ids);
});

test('a chain of twenty thousand deaths runs to its end', () => {
  const Link = actor('link', { data: { next: undefined }, onDeath: (link) => link.data.next?.hurt(1) });
  const { w } = arena();
  Array.from({ length: 20_000 })
    .reduce((next) => w.spawn(Link, { x: 0, y: 0, data: { next } }), undefined)
    .hurt(1);
  expect(w.count(Link)).toBe(0);
});
