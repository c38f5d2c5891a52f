import { verify } from 'tamaya/replay';
import { expect, test, vi } from 'vitest';
import { yard } from '../browser/support/shell-toys.ts';
import { forSeeds } from '../support/seeds.ts';
import { rig } from './rig.ts';

const HUT = { list: 'palette', name: 'hut' };
const deed = (name) => ({ list: 'actions', name });

function building(options = yard) {
  const page = rig(yard.rules, options);
  const { machine } = page.shell;
  const { builder } = machine.attempt;
  /** Each step is one gesture. */
  function work(...steps) {
    for (const step of steps) {
      machine.operate(() => step(builder));
      page.frames(1);
    }
  }
  const press = (slot, isTap) => work(() => builder.press(slot, isTap));
  const click = (column, row) =>
    work(
      () => builder.point({ column, row }),
      () => builder.apply(),
    );
  return { ...page, machine, builder, work, press, click, state: () => page.world().state };
}

test('a piece is built, raised, aimed, moved and sold, and stays selected throughout', () => {
  const { press, click, state, builder } = building();
  press(HUT);
  click(2, 3);
  press(deed('raise'));
  press(deed('aim'));
  press({ list: 'options', name: 'far' });
  press(deed('move'));
  click(4, 5);
  expect(state().huts).toEqual({ 54: { storeys: 2, aim: 'far' } });
  expect(builder.view.subject.facts[0].value).toBe(2);
  press(deed('sell'));
  expect([state().huts, state().gold, builder.view.subject]).toEqual([{}, 60, undefined]);
});

test('a first tap previews and only a second on the same button confirms', () => {
  const { press, work, state, builder } = building();
  work(() => builder.point({ column: 2, row: 3 }));
  press(HUT, true);
  expect([state().gold, builder.view.subject.facts[0].value]).toEqual([100, 32]);
  press(HUT, true);
  expect(builder.view.inspection).toBeUndefined();
  work(() => builder.point({ column: 2, row: 3 }));
  press(deed('sell'), true);
  press(deed('raise'), true);
  expect(state().gold).toBe(70);
  press(deed('raise'), true);
  expect(state().gold).toBe(50);
});

test.each([
  ['its price', 'keep', [5, 5], 'Too dear'],
  ['its tile', 'hut', [2, 3], 'Taken'],
  ['the rules alone', 'hut', [0, 0], 'Holy ground'],
])('an order that is refused for %s costs nothing, and the reason is shown for a while', (_, name, tile, reason) => {
  const { press, click, state, builder, frames } = building();
  press(HUT);
  click(2, 3);
  press({ list: 'palette', name });
  click(...tile);
  expect([state().gold, builder.refusal.words.en]).toEqual([70, reason]);
  frames(160);
  expect(builder.refusal).toBeUndefined();
});

test('while time is held, each order runs exactly one tick', () => {
  const { press, click, down, frames, status, state, stage } = building();
  down('KeyB');
  frames(30);
  expect([status().tick, stage.idleTick.mock.calls.length]).toEqual([0, 30]);
  press(HUT);
  click(2, 3);
  press(deed('raise'));
  frames(30);
  expect([status().tick, state().gold]).toEqual([2, 50]);
  down('KeyB');
  frames(30);
  expect(status().tick).toBe(32);
});

test('at ×2 and ×3 the run, and the speed on its record, are the same; only flashes are off', () => {
  const runs = [0, 1, 2].map((presses) => {
    const { down, frames, status, machine, stage } = building();
    down(...Array(presses).fill('KeyV'));
    frames(100);
    expect([status().tick, stage.settings.flashes]).toEqual([100 * (presses + 1), presses === 0]);
    frames(600, 15);
    return [status().hash, machine.state.record.speed];
  });
  expect(runs).toEqual(Array(3).fill([runs[0][0], 1]));
});

test('keys keep the cursor on the board, and go to the buttons and back', () => {
  const { down, builder, menus, frames, state } = building();
  down(
    ...Array(20).fill('ArrowRight'),
    ...Array(20).fill('KeyW'),
    'Enter',
    'ArrowDown',
    'KeyZ',
    'KeyX',
    'ArrowDown',
    'KeyC',
  );
  frames(1);
  expect([builder.intent.cursor, state().calls]).toEqual([{ column: 9, row: 1 }, 1]);
  expect([menus.move.mock.calls, menus.confirm.mock.calls.length]).toEqual([[['down']], 1]);
});

test('a stick that is held moves the cursor on and on', () => {
  const { hold, frames, builder } = building();
  hold([0, -1, 0, 0]);
  frames(2);
  expect(builder.intent.cursor).toEqual({ column: 5, row: 6 });
  frames(90);
  expect(builder.intent.cursor).toEqual({ column: 5, row: 0 });
});

test("an exception in a board's function stops the game with its message", () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => undefined);
  const inspect = () => {
    throw new Error('no such hut');
  };
  const { click, machine } = building({ ...yard, board: { ...yard.board, inspect } });
  click(1, 1);
  expect(machine.state).toMatchObject({ screen: 'error', message: 'Error: no such hut' });
  logged.mockRestore();
});

test('whatever is pressed in whatever order, gold never runs out and the replay verifies', () => {
  forSeeds(10, (rng) => {
    const { work, down, builder, machine, state, status } = building();
    for (let gesture = 0; gesture < 150; gesture++) {
      const slots = Object.entries(builder.view.lists).flatMap(([list, actions]) =>
        actions.map(({ name }) => ({ list, name })),
      );
      work(
        rng.pick([
          () => builder.press(rng.pick(slots), rng.pick([true, false])),
          () => builder.point({ column: rng.int(0, 1), row: rng.int(0, 1) }),
          () => builder.apply(),
          () => down(rng.pick(['KeyX', 'KeyV', 'KeyB', 'ArrowUp'])),
        ]),
      );
      expect(state().gold).toBeGreaterThanOrEqual(0);
    }
    expect(verify(yard.rules, machine.attempt.opening.recording.replay())).toMatchObject({
      ok: true,
      hash: status().hash,
    });
  });
});
