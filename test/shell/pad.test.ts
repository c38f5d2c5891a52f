import { atan2, stick } from 'tamaya';
import { play } from 'tamaya/bots';
import { expect, test } from 'vitest';
import { flier, pointing, rig } from './rig.ts';

const STILL = [0, 0, 0, 0];

test('a worn stick that rests at (0.12, 0.08) moves nothing', () => {
  const rules = flier();
  const { shell, hold, frames, status } = rig(rules);
  hold([0.12, 0.08, 0.12, 0.08]);
  frames(600);
  expect(status().hash).toBe(play(rules, { seed: 5, ticks: 600 }).hash);
  expect(shell.device).toBe('keyboard');
});

test('a stick at (0.95, 0.09) points 5.4° down', () => {
  const { hold, frames, world } = rig(flier({ aim: stick() }));
  hold([0.95, 0.09, 0.95, 0.09]);
  frames(1);
  for (const { x, y } of [world().input.move, world().input.aim]) expect(atan2(y, x)).toBeCloseTo(5.4, 0);
});

test('unplugging the pad pauses, and lets go of what it held', () => {
  const { shell, hold, unplug, frames, status, down, world } = rig(flier());
  hold([-1, 0, 0, 0], 0);
  frames(5);
  unplug();
  frames(5);
  expect(status()).toMatchObject({ screen: 'paused', tick: 5 });
  expect(shell.notice.en).toMatch(/disconnected/);
  down('Escape');
  frames(5);
  expect(status()).toMatchObject({ screen: 'playing', player: { x: 180, y: 200 } });
  expect(world().input.fire.held).toBe(false);
});

test('unplugging a pad that nobody has touched does not pause', () => {
  const { hold, unplug, frames, status } = rig(flier());
  hold(STILL);
  frames(5);
  unplug();
  frames(5);
  expect(status().screen).toBe('playing');
});

test('the D-pad moves, A fires, Start pauses and resumes, and each is a gesture', () => {
  const { shell, mixer, hold, frames, status } = rig(flier());
  hold(STILL, 15, 0);
  frames(10);
  expect(status()).toMatchObject({ score: 1, player: { x: 240, y: 200 } });
  expect(shell.device).toBe('pad');
  for (const screen of ['paused', 'playing']) {
    hold(STILL);
    frames(1);
    hold(STILL, 9);
    frames(10);
    expect(status().screen).toBe(screen);
  }
  expect(mixer.unlock).toHaveBeenCalledTimes(3);
});

test('the A that confirms Resume does not also fire', () => {
  const { shell, menus, hold, frames, status, down } = rig(flier());
  menus.confirm.mockImplementation(() => shell.resume());
  down('Escape');
  hold(STILL, 0);
  frames(10);
  expect(status()).toMatchObject({ screen: 'playing', score: 0 });
});

test('a lean repeats in a menu after a wait, unless it began in play', () => {
  const { menus, hold, frames } = rig(flier());
  hold([0, 1, 0, 0]);
  frames(2);
  hold([0, 1, 0, 0], 9);
  frames(60);
  expect(menus.move).not.toHaveBeenCalled();
  hold([0, -1, 0, 0]);
  frames(20);
  expect(menus.move.mock.calls).toEqual([['up']]);
  frames(20);
  expect(menus.move).toHaveBeenCalledTimes(3);
});

test('a stick pushes a cursor, slowly when it leans a little', () => {
  const { hold, frames, world } = rig(pointing);
  hold([0.35, 0, 0, 0]);
  frames(20);
  hold(STILL);
  frames(1);
  hold([0, 1, 0, 0]);
  frames(20);
  const { x, y } = world().input.aim;
  expect((y - 200) / (x - 200)).toBeCloseTo(5, 0);
});

test('a pad button can be remapped, and cancels the wait for a key', () => {
  const { shell, hold, frames, down } = rig(flier());
  down('Escape');
  shell.remapper.listen({ device: 'keys', role: 'fire', index: 0 });
  hold(STILL, 3);
  frames(1);
  expect(shell.remapper.slot).toBeUndefined();
  shell.remapper.listen({ device: 'pad', role: 'fire', index: 0 });
  hold(STILL, 10);
  frames(1);
  expect(shell.store.saved.settings).toEqual({ pad: expect.objectContaining({ fire: [10, 7] }) });
});
