// The whole shell without a page: its stage, mixer and storage only take notes, and its clock is stepped by hand.
import { button, kit, pointer, stick } from 'tamaya';
import { vi } from 'vitest';
import { cabinet } from '../../src/browser/cabinet.ts';
import { readAddress } from '../../src/browser/shell/address.ts';
import { Shell } from '../../src/browser/shell/shell.ts';
import { Switchboard } from '../../src/browser/shell/switchboard.ts';

export function memoryShelf(table = new Map()) {
  const shelf = {
    table,
    isFull: false,
    entries: async () => structuredClone([...table].filter(([key]) => !key.startsWith('~'))),
    getMany: async (keys) => structuredClone(keys.map((key) => table.get(key))),
    async setMany(entries) {
      if (shelf.isFull) throw new DOMException('full', 'QuotaExceededError');
      for (const [key, value] of entries) {
        if (value === undefined) table.delete(key);
        else table.set(key, structuredClone(value));
      }
    },
  };
  return shelf;
}

function spies(...names) {
  return Object.fromEntries(names.map((name) => [name, vi.fn()]));
}

/** Starts playing `rules`, with seed 5. */
export function rig(rules, options = {}, query = '?play&seed=5', shelf = memoryShelf()) {
  const drawn = [];
  const stage = {
    ...spies('show', 'resize', 'reset', 'idleTick'),
    afterTick: vi.fn(() => 0),
    draw: (run, alpha) => drawn.push(run.world.tick - 1 + alpha),
  };
  const mixer = {
    ...spies('unlock', 'setVolumes', 'startMusic', 'stopMusic', 'setPaused', 'afterTick', 'menu'),
    load: async () => undefined,
  };
  const menus = spies('move', 'confirm');
  const shell = new Shell([cabinet({ rules, ...options })], mixer, shelf);
  const switchboard = new Switchboard(shell, menus);
  shell.update({ stage });
  shell.follow(readAddress(query, shell.cabinets));

  let now = 0;
  let pads = [];
  function frames(count, hz = 60) {
    for (let frame = 0; frame < count; frame++) {
      now += 1000 / hz;
      switchboard.pollPads(pads, now);
      shell.frame(now);
    }
  }
  // The first frame only sets the clock.
  frames(1);
  return {
    shell,
    shelf,
    stage,
    mixer,
    menus,
    switchboard,
    drawn,
    frames,
    ...shell.devices,
    status: () => shell.status(),
    world: () => shell.machine.session.run.world,
    down: (...codes) => codes.map((code) => switchboard.keyDown(code, false)),
    up: (...codes) => codes.map((code) => shell.devices.keyboard.release(code)),
    hold(axes = [0, 0, 0, 0], ...buttons) {
      pads = [
        null,
        { index: 1, axes, buttons: Array.from({ length: 17 }, (_, i) => ({ pressed: buttons.includes(i) })) },
      ];
    },
    unplug() {
      pads = [null, null];
    },
  };
}

/** A ship of speed 4 in the middle of an empty field, which counts presses of its button as its score. */
export function flier(extraInput = {}) {
  const { actor, game } = kit({ input: { move: stick(), fire: button(), ...extraInput }, state: { score: 0 } });
  const Ship = actor('ship', {
    radius: 4,
    edges: 'confine',
    margin: 10,
    update(ship, w) {
      ship.move(w.input.move, 4);
      if (w.input.fire.pressed) w.state.score++;
    },
  });
  return game({ id: 'flier', field: [400, 400], player: Ship, setup: (w) => w.spawn(Ship, { x: 200, y: 200 }) });
}

export const pointing = kit({ input: { aim: pointer(), grab: button() } }).game({ id: 'pointing', field: [400, 400] });

/** Lost in tick 10, with a score of 70. */
export const brief = kit({ input: { move: stick(), fire: button() }, state: { score: 70 } }).game({
  id: 'brief',
  field: [400, 400],
  update: (w) => w.tick === 10 && w.end('lost'),
});
