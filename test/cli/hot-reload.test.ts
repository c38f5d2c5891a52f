// The cases that the browser test in test/package leaves out.
import { button } from 'tamaya';
import { Timeline } from 'tamaya/replay';
import { beforeEach, expect, test, vi } from 'vitest';
import { HotReload } from '../../src/browser/dev/hot-reload.ts';
import { brief, flier, rig } from '../shell/rig.ts';

beforeEach(() => {
  const items = new Map();
  vi.stubGlobal('sessionStorage', {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  });
});

function load(rules, query = '') {
  const page = rig(rules, {}, query);
  const returns = [];
  const reload = new HotReload(page.shell, (result) => returns.push(result));
  while (page.shell.screen === 'preparing') page.frames(1);
  return { ...page, returns, leave: () => reload.leave() };
}

function flown(rules = flier()) {
  const page = load(rules, '?play&seed=5');
  page.down('ArrowRight', 'KeyZ', 'KeyX');
  page.frames(30);
  return page;
}

test('the input of a control that has gone is left out', () => {
  flown(flier({ bomb: button() })).leave();
  expect(load(flier()).status()).toMatchObject({ screen: 'paused', tick: 30, score: 1, player: { x: 320 } });
});

test('Retry comes back to the tick, and the title leads to a new run', () => {
  flown().leave();
  const { shell, frames, status } = load(flier());
  const { hash } = status();
  shell.resume();
  frames(20);
  shell.play();
  expect(status()).toMatchObject({ screen: 'playing', tick: 30, hash });
  shell.showTitle();
  shell.play();
  expect(status()).toMatchObject({ screen: 'playing', tick: 0 });
});

test('a replay that is being watched returns to the tick on show', () => {
  const { shell, frames, status, leave } = flown();
  const { cabinet, attempt } = shell.machine;
  shell.machine.watch(new Timeline(cabinet.rules, attempt.opening.recording.replay()));
  frames(12);
  const { tick, hash } = status();
  expect(tick).toBeGreaterThan(0);
  leave();
  expect(load(flier()).status()).toMatchObject({ screen: 'paused', tick, hash });
});

test('a run that is over returns to before its end', () => {
  flown(brief).leave();
  const { returns, status } = load(brief);
  expect(returns).toEqual([{ wanted: 10, reached: 0, obstacle: { tick: 10, outcome: 'lost' } }]);
  expect(status()).toMatchObject({ screen: 'paused', tick: 0 });
});

test('a reload by hand, or one from the title, starts on the title', () => {
  flown().leave();
  load(flier());
  const byHand = load(flier());
  expect(byHand.shell.screen).toBe('title');
  byHand.leave();
  expect(load(flier()).shell.screen).toBe('title');
});
