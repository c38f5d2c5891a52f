import { button, distance } from 'tamaya';
import { expect, test } from 'vitest';
import { DEFAULT_KEYS, rebind } from '../../src/browser/devices/bindings.ts';
import { hintsFor } from '../../src/browser/devices/prompts.ts';
import { brief, flier, pointing, rig } from './rig.ts';

test('losing focus with a key held pauses, and the ship is still on resuming', () => {
  const { shell, frames, status, down } = rig(flier());
  down('ArrowLeft');
  frames(5);
  shell.interrupt();
  expect(status().screen).toBe('paused');
  down('Escape');
  frames(20);
  expect(status()).toMatchObject({ screen: 'playing', player: { x: 180, y: 200 } });
});

test('releasing Command clears the keys that were let go under it', () => {
  const { frames, status, down, up } = rig(flier());
  down('ArrowLeft', 'MetaLeft');
  frames(5);
  up('MetaLeft');
  frames(20);
  expect(status().player).toEqual({ x: 180, y: 200 });
});

test.each([
  ['ArrowUp', 'ArrowRight'],
  ['KeyW', 'KeyD'],
])('%s and %s at speed 4 for 30 ticks go 120 px', (...codes) => {
  const { frames, status, down } = rig(flier());
  down(...codes);
  frames(30);
  const { player } = status();
  expect(distance(player, { x: 200, y: 200 })).toBeCloseTo(120, 1);
  expect(player.x - 200).toBeCloseTo(200 - player.y);
});

test('a key that goes down and up between two ticks is seen, once', () => {
  const { frames, status, down, up, world } = rig(flier());
  down('KeyZ');
  up('KeyZ');
  frames(8, 240);
  expect(status().score).toBe(1);
  expect(world().input.fire.held).toBe(false);
});

test('X is the special and Shift focuses, whatever the order in the schema', () => {
  const { frames, down, world } = rig(flier({ focus: button(), bomb: button(), swap: button() }));
  const held = () => ['fire', 'focus', 'bomb', 'swap'].filter((name) => world().input[name].held);
  down('KeyX');
  frames(1);
  expect(held()).toEqual(['bomb']);
  down('ShiftRight', 'Space');
  frames(1);
  expect(held()).toEqual(['fire', 'focus', 'bomb']);
});

test('keys push a cursor: finely at first, then fast, and never out of the field', () => {
  const { frames, down, up, world } = rig(pointing);
  down('ArrowRight');
  up('ArrowRight');
  frames(5);
  expect(world().input.aim).toEqual({ x: 202, y: 200 });
  down('ArrowRight');
  frames(60);
  up('ArrowRight');
  expect(world().input.aim.x).toBe(400);
  frames(1);
  down('ArrowLeft');
  frames(1);
  expect(world().input.aim.x).toBe(398);
});

test('Escape pauses and resumes, but not by repeating', () => {
  const { switchboard, status, down, mixer } = rig(flier());
  down('Escape');
  switchboard.keyDown('Escape', true);
  expect(status().screen).toBe('paused');
  expect(mixer.setPaused).toHaveBeenLastCalledWith(true);
  down('Escape');
  expect(status().screen).toBe('playing');
  expect(mixer.setPaused).toHaveBeenLastCalledWith(false);
});

test('the key that confirms Resume does not also fire', () => {
  const { shell, menus, frames, status, down } = rig(flier());
  menus.confirm.mockImplementation(() => shell.resume());
  down('Escape', 'KeyZ');
  frames(5);
  expect(status()).toMatchObject({ screen: 'playing', score: 0 });
});

test('firing and dodging just after the end do not work the results, but Enter does', () => {
  const { menus, frames, down } = rig(brief);
  frames(12);
  down('KeyZ', 'ArrowDown');
  expect(menus.confirm).not.toHaveBeenCalled();
  expect(menus.move).not.toHaveBeenCalled();
  down('Enter');
  frames(50);
  down('KeyZ');
  expect(menus.confirm).toHaveBeenCalledTimes(2);
});

test('every key reaches the mixer as a gesture, and keys with no job are left to the browser', () => {
  const { mixer, down } = rig(flier());
  expect(down('KeyZ', 'F5', 'Tab')).toEqual([true, false, false]);
  expect(mixer.unlock).toHaveBeenCalledTimes(3);
});

test('a remapped key works at once, and the old one stops', () => {
  const { shell, frames, status, down } = rig(flier());
  shell.remapper.listen({ device: 'keys', role: 'fire', index: 0 });
  down('KeyM', 'KeyZ');
  frames(2);
  expect(status().score).toBe(0);
  down('KeyM');
  frames(2);
  expect(status().score).toBe(1);
});

test('a key that is taken is swapped, and no action is left without one', () => {
  expect(rebind(DEFAULT_KEYS, 'fire', 0, 'KeyX')).toMatchObject({ fire: ['KeyX', 'Space'], special: ['KeyZ'] });
  expect(rebind(DEFAULT_KEYS, 'fire', 0, 'Space').fire).toEqual(['Space', 'KeyZ']);
  expect(rebind(DEFAULT_KEYS, 'special', 1, 'KeyZ')).toMatchObject({ fire: ['Space'], special: ['KeyX', 'KeyZ'] });
  expect(rebind(DEFAULT_KEYS, 'special', 1, 'KeyC')).toBeUndefined();
});

test('menus still answer to the arrows and Enter after those are given other jobs', () => {
  const { shell, menus, down } = rig(flier(), {}, '');
  shell.store.choose({ keys: { ...DEFAULT_KEYS, up: ['Enter'], fire: ['ArrowUp'] } });
  down('ArrowUp', 'Enter');
  expect(menus.move.mock.calls).toEqual([['up']]);
  expect(menus.confirm).toHaveBeenCalledTimes(1);
});

test('prompts show what is printed on an AZERTY keyboard', () => {
  const { shell } = rig(flier());
  const azerty = new Map(Object.entries({ KeyW: 'z', KeyA: 'q', KeyZ: 'w' }));
  const hints = hintsFor(shell.cabinets[0].scheme, 'keyboard', shell.store.settings, azerty);
  expect(hints.map(({ caps }) => caps)).toEqual([
    ['↑ ← ↓ →', 'Z Q S D'],
    ['W', 'Space'],
    ['Esc', 'P'],
  ]);
});
