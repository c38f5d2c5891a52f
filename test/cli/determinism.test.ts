import { kit, Mistake, sin, start } from 'tamaya';
import { guardDeterminism, play } from 'tamaya/bots';
import { expect, test } from 'vitest';

const { game } = kit({ state: { score: 0 } });
function guarded(hooks) {
  const rules = game({ id: 'guarded', field: [100, 100], ...hooks });
  guardDeterminism(rules);
  return rules;
}

test.each([
  ['Math.random()', () => Math.random(), 'world.rng'],
  ['Math.cos()', () => Math.cos(1), 'cos(angle) from tamaya'],
  ['Math.atan2()', () => Math.atan2(1, 2), 'atan2(y, x) from tamaya'],
  ['Math.hypot()', () => Math.hypot(1, 2), 'hypot(x, y)'],
  ['Math.exp()', () => Math.exp(1), 'a table of numbers'],
  ['Date.now()', () => Date.now(), 'world.tick'],
  ['new Date()', () => new Date(), 'world.tick'],
  ['performance.now()', () => performance.now(), 'world.tick'],
  ['crypto.randomUUID()', () => crypto.randomUUID(), 'world.rng'],
])('%s is a mistake in rules, and works elsewhere', (name, call, replacement) => {
  for (const hook of ['setup', 'update']) {
    const playing = () => play(guarded({ [hook]: call }), { ticks: 1 });
    expect(playing).toThrow(Mistake);
    expect(playing).toThrow(`${name} differs`);
    expect(playing).toThrow(replacement);
    expect(call()).toBeTruthy();
  }
});

test('rules may use exact arithmetic, fixed dates and console.log, and bots anything', () => {
  const rules = guarded({
    update(w) {
      console.log('logged from the rules');
      w.state.score = Math.sqrt(16) + sin(90) + new Date(5).getTime();
    },
  });
  const bot = () => () => (Math.sin(Date.now()) > 2 ? undefined : {});
  expect(play(rules, { bot, ticks: 1 })).toMatchObject({ outcome: 'timeout', score: 10 });
});

test('rules that run another world inside their own are still guarded afterwards', () => {
  const inner = guarded({ setup() {} });
  const outer = guarded({
    update() {
      start(inner).step();
      Math.random();
    },
  });
  expect(() => start(outer).step()).toThrow('Math.random() differs');
});
