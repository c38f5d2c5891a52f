import { play } from 'tamaya/bots';
import { Timeline } from 'tamaya/replay';
import { expect, test } from 'vitest';
import { gifts } from '../browser/support/shell-toys.ts';
import { rig } from './rig.ts';

/** With the cards just up. */
function offered() {
  const page = rig(gifts.rules, gifts);
  page.frames(31);
  function tap(...codes) {
    for (const code of codes) {
      page.down(code);
      page.frames(1);
      page.up(code);
    }
  }
  return { ...page, tap, taken: () => page.world().state.gifts };
}

test('keys mark a card and pick it, and the rules hear of nothing else', () => {
  const { frames, tap, taken, world, shell } = offered();
  frames(40);
  tap('ArrowLeft', 'KeyZ');
  expect([taken(), world().state.shots]).toEqual([['crown'], 0]);
  expect(shell.machine.readout).toMatchObject({ choice: undefined, banner: { text: '+100' } });
  frames(5);
  expect(world().state.shots).toBe(0);
});

test('a pad marks a card and picks it', () => {
  const { frames, hold, taken, world } = offered();
  frames(40);
  for (const buttons of [[15], [], [0]]) {
    hold(undefined, ...buttons);
    frames(2);
  }
  expect([taken(), world().state.shots]).toEqual([['gem'], 0]);
});

test.each([3, 10, 30])('fire that is hammered every %i ticks picks nothing until it has rested', (gap) => {
  const { frames, tap, taken } = offered();
  for (let press = 0; press < 12; press++) {
    tap('KeyZ');
    frames(gap - 1);
  }
  expect(taken()).toEqual([]);
  frames(36);
  tap('Enter');
  expect(taken()).toEqual(['coin']);
});

test('fire and a direction that are held from play neither pick nor mark', () => {
  const { frames, down, hold, switchboard, shell, world } = rig(gifts.rules, gifts);
  down('KeyZ', 'ArrowRight');
  hold([1, 0, 0, 0], 0);
  for (let frame = 0; frame < 200; frame++) {
    for (const code of ['KeyZ', 'ArrowRight']) switchboard.keyDown(code, true);
    frames(1);
  }
  expect([world().state.gifts, shell.machine.attempt.chooser.index]).toEqual([[], 0]);
});

test('two presses within a tick pick once', () => {
  const { frames, down, taken } = offered();
  frames(40);
  down('Enter', 'KeyZ');
  frames(2);
  expect(taken()).toEqual(['coin']);
});

test('Escape still pauses, and the cards are there afterwards', () => {
  const { frames, tap, taken, status } = offered();
  frames(40);
  tap('Escape');
  expect(status().screen).toBe('paused');
  tap('Escape', 'Enter');
  expect(taken()).toEqual(['coin']);
});

test('an untouched page ends as the idle bot does', () => {
  const { frames, status } = offered();
  frames(700);
  expect(status()).toMatchObject({ screen: 'over', hash: play(gifts.rules, { seed: 5 }).hash });
});

test('the pick is in the replay, whose viewer shows the cards and cannot work them', async () => {
  const { frames, tap, shell, status } = offered();
  frames(40);
  tap('ArrowDown', 'Enter');
  frames(70);
  const { machine, store } = shell;
  const { hash } = status();
  machine.watch(new Timeline(gifts.rules, await store.library.open(machine.attempt.log)));
  frames(70);
  expect(machine.readout.choice).toMatchObject({ secondsLeft: 10 });
  tap('ArrowUp', 'Enter');
  frames(100);
  expect(status()).toMatchObject({ screen: 'watching', score: 10, hash });
});
