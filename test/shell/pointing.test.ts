import fc from 'fast-check';
import { button, distance, stick } from 'tamaya';
import { describe, expect, test } from 'vitest';
import cannons, { Cannon } from '../../games/classics/cannons/rules.ts';
import { flier, pointing, rig } from './rig.ts';

const place = fc.record({ x: fc.integer({ min: 10, max: 390 }), y: fc.integer({ min: 10, max: 390 }) });

test('the ship flies straight to the mouse at its own speed, and stops on it', () => {
  fc.assert(
    fc.property(place, (goal) => {
      const { mouse, frames, status, world } = rig(flier());
      mouse.moveTo(goal);
      let left = distance(status().player, goal);
      for (let ticks = Math.ceil(left / 4) + 2; ticks > 0; ticks--) {
        frames(1);
        expect(distance(status().player, goal)).toBeLessThanOrEqual(left);
        left = distance(status().player, goal);
      }
      expect(left).toBeLessThan(0.1);
      frames(1);
      expect(world().input.move).toEqual({ x: 0, y: 0 });
    }),
    { numRuns: 30, seed: 1 },
  );
});

test('keys take the ship from the mouse for good', () => {
  const { mouse, frames, status, down, up } = rig(flier());
  mouse.moveTo({ x: 200, y: 200 });
  down('ArrowLeft');
  frames(10);
  up('ArrowLeft');
  frames(10);
  expect(status().player).toEqual({ x: 160, y: 200 });
});

test('a drag from anywhere moves the ship by just as much, and fires while it lasts', () => {
  const { touchscreen, frames, status, world } = rig(flier());
  touchscreen.land(1, { x: -50, y: 600 });
  frames(5);
  expect(status().player).toEqual({ x: 200, y: 200 });
  expect(world().input.fire.held).toBe(true);
  touchscreen.move(1, { x: 10, y: 570 });
  touchscreen.lift(1);
  frames(30);
  expect(distance(status().player, { x: 260, y: 170 })).toBeLessThan(0.1);
  expect(world().input.fire.held).toBe(false);
});

test('dragging past a wall stores up no slack', () => {
  const { touchscreen, frames, status } = rig(flier());
  touchscreen.land(1, { x: 0, y: 0 });
  touchscreen.move(1, { x: 500, y: 0 });
  frames(90);
  touchscreen.move(1, { x: 480, y: 0 });
  frames(10);
  expect(status().player.x).toBeCloseTo(370, 0);
});

test('a touch in the field points there; one outside moves the cursor without pressing', () => {
  const { touchscreen, frames, world } = rig(pointing);
  touchscreen.land(1, { x: 30, y: 40 });
  frames(1);
  expect(world().input).toMatchObject({ aim: { x: 30, y: 40 }, grab: { held: true } });
  touchscreen.lift(1);
  touchscreen.land(2, { x: 100, y: 500 });
  touchscreen.move(2, { x: 110, y: 505 });
  frames(3);
  expect(world().input).toMatchObject({ aim: { x: 40, y: 45 }, grab: { held: false } });
});

test.each(['mouse', 'finger'])('a whole drag of a %s between two ticks still moves a cannon', (device) => {
  const { mouse, touchscreen, frames, world } = rig(cannons);
  const [from, to] = [world().one(Cannon), { x: 200, y: 200 }].map(({ x, y }) => ({ x, y }));
  if (device === 'mouse') {
    mouse.moveTo(from);
    mouse.press(0);
    mouse.moveTo(to);
    mouse.release(0);
  } else {
    touchscreen.land(1, from);
    touchscreen.move(1, to);
    touchscreen.lift(1);
  }
  frames(70);
  expect(world().one(Cannon)).toMatchObject(to);
});

test('an on-screen button presses its control, and lets go when keys take over', () => {
  const { switchboard, onScreen, frames, down, world } = rig(flier({ bomb: button() }));
  switchboard.gesture('touch');
  onScreen.press('special');
  frames(5);
  expect(world().input.bomb.held).toBe(true);
  down('ArrowLeft');
  frames(1);
  expect(world().input.bomb.held).toBe(false);
});

test('with two sticks, each has half of the screen, and only the aiming finger fires', () => {
  const { touchscreen, frames, status, world } = rig(flier({ aim: stick() }));
  touchscreen.land(1, { x: 50, y: 300 });
  touchscreen.move(1, { x: 50, y: 280 });
  frames(10);
  expect(status().score).toBe(0);
  touchscreen.land(2, { x: 350, y: 300 });
  touchscreen.move(2, { x: 250, y: 300 });
  frames(2);
  expect(status().player.y).toBeCloseTo(180, 0);
  expect(world().input).toMatchObject({ aim: { x: -1, y: 0 }, fire: { held: true } });
});

describe('a turret', () => {
  const controls = { aim: { drag: true, reach: 150 }, grab: { onScreen: true, also: 'special' } };

  test('is aimed by dragging from anywhere, which presses nothing', () => {
    const { touchscreen, onScreen, frames, world } = rig(pointing, { controls });
    touchscreen.land(1, { x: 20, y: 20 });
    frames(1);
    touchscreen.move(1, { x: 50, y: 10 });
    frames(1);
    expect([world().input.aim, world().input.grab.held]).toEqual([{ x: 230, y: 190 }, false]);
    onScreen.press('fire');
    frames(1);
    expect(world().input.grab.held).toBe(true);
  });

  test('is pointed by a stick, and stays nearly there as the stick springs back', () => {
    const { hold, frames, world } = rig(pointing, { controls });
    for (const [tilt, y] of [
      [-1, 50],
      [-0.4, 55],
      [0, 55],
    ]) {
      hold([0, tilt, 0, 0]);
      frames(1);
      expect(world().input.aim).toEqual({ x: 200, y });
    }
  });

  test.each(['KeyZ', 'KeyX'])('has one button, which %s works', (code) => {
    const { down, frames, world } = rig(pointing, { controls });
    down(code);
    frames(1);
    expect(world().input.grab.held).toBe(true);
  });
});

test('the middle mouse button focuses', () => {
  const { mouse, frames, world } = rig(flier({ focus: button() }));
  mouse.press(1);
  frames(1);
  expect(world().input.focus.held).toBe(true);
});
