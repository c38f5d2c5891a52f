import { bullet, DOWN, linear, RIGHT, UP } from 'tamaya';
import { describe, expect, test } from 'vitest';
import { actor, advance, arena, land, named, placeOf, touch } from '../support/worlds.ts';

const Plain = actor('plain', { radius: 10 });
const origin = { x: 100, y: 100 };

test('a tick runs input, updates, scripts, motion, contacts, expiry and the phase check in that order', () => {
  const log = [];
  const Dud = bullet('dud', { range: 0 });
  const Mover = actor('mover', {
    update: (self) => log.push(`actor at ${self.x}`),
    *script(self) {
      log.push(`script at ${self.x}`);
      yield 9;
    },
  });
  const note = (text) => () => void log.push(text);
  const { run, w } = arena({
    update: note('game'),
    contacts: [land(Dud, note('expiry')), touch(Plain, Mover, (_plain, mover) => log.push(`contact at ${mover.x}`))],
    phases: [{ name: 'only', enter: note('enter'), update: note('phase'), until: note('check') }],
  });
  w.spawn(Mover, { ...origin, speed: 3 });
  w.spawn(Plain, origin);
  w.fire(Dud, origin);
  run.step();
  expect(log).toEqual(['enter', 'game', 'phase', 'actor at 100', 'script at 100', 'contact at 103', 'expiry', 'check']);
});

describe('scripts', () => {
  test('wait for ticks, for one tick, for a condition, and for a script inside them', () => {
    const ticks = [];
    function* inner(w) {
      yield 2;
      ticks.push(w.tick);
    }
    function* script(w) {
      ticks.push(w.tick);
      yield 5;
      ticks.push(w.tick);
      yield;
      ticks.push(w.tick);
      yield () => w.tick >= 20;
      ticks.push(w.tick);
      yield* inner(w);
    }
    advance(arena({ phases: [{ name: 'only', script }] }).run, 50);
    expect(ticks).toEqual([1, 6, 7, 20, 22]);
  });

  test.each([
    ['their owner dies', (owner) => owner.hurt(1)],
    ['they are stopped', (_owner, task) => task.stop()],
    ['their phase ends', (owner) => Object.assign(owner.world.state, { score: 1 })],
  ])('end, and tidy up, when %s', (_when, end) => {
    const log = [];
    function* count(_owner, step) {
      try {
        for (let n = 0; ; n += step) yield void log.push(n);
      } finally {
        log.push('tidied');
      }
    }
    const { run, w } = arena({ phases: [{ name: 'first', until: (w) => w.state.score > 0 }, { name: 'second' }] });
    run.step();
    const owner = w.spawn(Plain, origin);
    const task = owner.run(count, 10);
    advance(run, 2);
    end(owner, task);
    advance(run, 5);
    expect(log.filter((entry) => entry !== 20)).toEqual([0, 10, 'tidied']);
    expect(task.done).toBe(true);
  });

  test("a kind's script starts afresh in each phase", () => {
    const starts = [];
    const Idler = actor('idler', {
      *script(_self, w) {
        starts.push(w.phase.name);
        yield Infinity;
      },
    });
    const { run } = arena({ setup: (w) => w.spawn(Idler, origin), phases: [{ name: 'a', timeout: 3 }, { name: 'b' }] });
    advance(run, 9);
    expect(starts).toEqual(['a', 'b']);
  });
});

describe('actors', () => {
  test('a glide takes exactly the ticks that it yields', () => {
    const log = [];
    const Glider = actor('glider', {
      *script(self, w) {
        yield self.glide(140, 100, 4, linear);
        log.push(`arrived by ${w.tick}`);
      },
    });
    const { run, w } = arena();
    const glider = w.spawn(Glider, origin);
    for (let tick = 0; tick < 5; tick++) {
      run.step();
      log.push(glider.x);
    }
    expect(log).toEqual([110, 120, 130, 140, 'arrived by 5', 140]);
  });

  test('are confined, bounce, or leave at the edge, and may enter from outside', () => {
    const { run, w } = arena();
    const launch = (edges, y, angle) =>
      w.spawn(actor(`${edges} ${angle}`, { radius: 10, edges }), { x: 350, y, angle, speed: 10 });
    const actors = [
      launch('confine', 50, RIGHT),
      launch('bounce', 50, RIGHT),
      launch('leave', 50, UP),
      launch('leave', -200, DOWN),
    ];
    advance(run, 10);
    expect(actors.map((each) => each.alive && placeOf(each))).toEqual([[390, 50], [330, 50], false, [350, -100]]);
  });

  test('each has its own copy of the data', () => {
    const Keeper = actor('keeper', { data: { name: 'any', loot: [1] } });
    const { w } = arena();
    const [first, second] = [w.spawn(Keeper, origin), w.spawn(Keeper, { ...origin, data: { name: 'second' } })];
    first.data.loot.push(2);
    expect([first.data, second.data, Keeper.data.loot]).toEqual([
      { name: 'any', loot: [1, 2] },
      { name: 'second', loot: [1] },
      [1],
    ]);
  });
});

describe('phases', () => {
  test('end by their condition, their script or their timeout, and the last one wins the game', () => {
    const log = [];
    const exit = (w, ending) => log.push([w.phase.name, w.tick, w.phase.age, ending]);
    const { run, w } = arena({
      phases: [
        { name: 'condition', until: (w) => w.tick === 5, timeout: 100, exit },
        {
          name: 'script',
          exit,
          *script() {
            yield 3;
          },
        },
        { name: 'timeout', until: () => false, timeout: 10, exit },
      ],
    });
    const cues = advance(run, 100);
    expect(log).toEqual([
      ['condition', 5, 5, 'done'],
      ['script', 9, 4, 'done'],
      ['timeout', 19, 10, 'timeout'],
    ]);
    expect([w.outcome, w.tick, named(cues, 'won').length]).toEqual(['won', 19, 1]);
    expect(named(cues, 'phase').map(({ value }) => value)).toEqual([0, 1, 2]);
    expect(run.checkpoints.map(({ phase, tick }) => [phase, tick])).toEqual([
      ['condition', 0],
      ['script', 5],
      ['timeout', 9],
    ]);
  });

  test('a loss in the tick in which the last phase would end stays a loss', () => {
    const { run, w } = arena({ update: (w) => w.end('lost'), phases: [{ name: 'only', timeout: 1 }] });
    advance(run, 3);
    expect([w.outcome, w.tick]).toEqual(['lost', 1]);
  });
});

test("a script's finally block has run by the end of the tick in which its owner dies", () => {
  const Guard = actor('guard', {
    *script(_self, w) {
      try {
        yield Infinity;
      } finally {
        w.state.score = 1;
      }
    },
  });
  const Dud = bullet('dud');
  const { run, w } = arena({ contacts: [touch(Guard, Dud, (guard) => guard.hurt(1))] });
  w.spawn(Guard, origin).fire(Dud);
  run.step();
  expect([run.canCopy, run.copy().score]).toEqual([true, 1]);
});

test("the game's update may start a script in any tick, a phase's first included", () => {
  function* count(w) {
    yield void w.state.score++;
  }
  const { run } = arena({ update: (w) => w.run(count), phases: [{ name: 'a', timeout: 2 }, { name: 'b' }] });
  advance(run, 5);
  expect(run.score).toBe(5);
});
