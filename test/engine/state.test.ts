import { bullet, kit, start, wait } from 'tamaya';
import { describe, expect, test } from 'vitest';
import { advance } from '../support/worlds.ts';

const { actor, touch, game } = kit({ state: { score: 0, things: {} } });
const Tower = actor('tower', { radius: 5, hp: 9, data: { prey: undefined } });
const Shot = bullet('shot', { radius: 1, speed: 1, steps: [wait(50)], data: { power: 1 } });
const rules = game({ id: 'state', field: [400, 500], contacts: [touch(Tower, Shot, () => {}, { pierce: true })] });

function scene() {
  const run = start(rules);
  const w = run.world;
  const [tower, prey] = [100, 200].map((x) => w.spawn(Tower, { x, y: 100 }));
  tower.data.prey = prey;
  tower.fire(Shot, { ring: 3 });
  run.step();
  return { run, w, tower, prey };
}

describe('the hash', () => {
  test.each([
    ['the tick', ({ run }) => run.step()],
    ['the random numbers', ({ w }) => w.rng.next()],
    ['the score', ({ w }) => w.state.score++],
    ['nested state', ({ w }) => (w.state.things.list = [])],
    ['the outcome', ({ w }) => w.end('lost')],
    ["an actor's last bit", ({ tower }) => (tower.x += 2 ** -46)],
    ["an actor's velocity", ({ tower }) => (tower.vy = 1)],
    ["an actor's hit points", ({ tower }) => tower.hp--],
    ["an actor's glide", ({ tower }) => tower.glide(0, 0, 9)],
    ['whom an actor refers to', ({ tower }) => (tower.data.prey = tower)],
    ["a bullet's course", ({ w }) => (w.all(Shot)[2].speed = 2)],
    ["a bullet's data", ({ w }) => (w.all(Shot)[2].data.power = 2)],
    ['a bullet less', ({ w }) => w.all(Shot)[0].remove()],
  ])('notices %s', (_what, change) => {
    const changed = scene();
    expect(changed.run.hash()).toBe(scene().run.hash());
    change(changed);
    expect(changed.run.hash()).not.toBe(scene().run.hash());
  });

  test('does not depend on whether anyone listens to cues', () => {
    const [quiet, heard] = [scene(), scene()];
    for (let tick = 0; tick < 200; tick++) quiet.run.step();
    expect(advance(heard.run, 200)).not.toEqual([]);
    expect(heard.run.hash()).toBe(quiet.run.hash());
  });
});

describe('a copy', () => {
  test('refers to its own actors, the dead included, and shares nothing that can change', () => {
    const { run, w, prey } = scene();
    const shared = [1, 2];
    Object.assign(w.state.things, {
      shared,
      again: shared,
      kind: Shot,
      byActor: new Map([[prey, new Set([3])]]),
      grid: new Uint8Array([4]),
    });
    w.state.things.self = w.state.things;
    prey.hurt(9);
    const before = run.hash();
    const copy = run.copy();
    expect(copy.hash()).toBe(before);

    const { things } = copy.world.state;
    const preyCopy = copy.world.one(Tower).data.prey;
    expect([preyCopy === prey, preyCopy.alive, preyCopy.world === copy.world]).toEqual([false, false, true]);
    expect([things.again === things.shared, things.self === things, things.kind === Shot]).toEqual([true, true, true]);
    things.byActor.get(preyCopy).add(5);
    things.shared.push(3);
    things.grid[0]++;
    advance(copy, 100);
    expect(run.hash()).toBe(before);
  });

  test('remembers whom its bullets have pierced', () => {
    expect(advance(scene().run.copy(), 3).filter(({ name }) => name === 'hit')).toEqual([]);
  });

  test('is refused while a script is alive', () => {
    const { run, tower } = scene();
    tower.run(function* guard() {
      yield 9;
    });
    expect(() => run.copy()).toThrow('a world cannot be copied while script "guard" runs');
  });
});

test.each([
  [() => 1, 'state.things.odd.0 holds a function'],
  [new Date(0), 'state.things.odd.0 holds an instance of Date'],
  [Array.from({ length: 600 }).reduce((inner) => [inner], []), 'went past the limit of 500 levels of nesting'],
])('state that is not plain data is refused by its path', (value, message) => {
  const { run, w } = scene();
  w.state.things.odd = [value];
  expect(() => run.hash()).toThrow(message);
  expect(() => run.copy()).toThrow(message);
});

test('a constant that is stored before and after a copy hashes as in the straight run', () => {
  const CORNER = { x: 1, y: [2] };
  const { run, tower } = scene();
  tower.data.prey = CORNER;
  const copy = run.copy();
  for (const { world } of [run, copy]) world.state.things.goal = CORNER;
  expect(copy.hash()).toBe(run.hash());
});
