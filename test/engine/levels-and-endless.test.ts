import { start } from 'tamaya';
import { play } from 'tamaya/bots';
import { expect, test } from 'vitest';
import { advance, game } from '../support/worlds.ts';

const basics = { id: 'test', field: [400, 500] };

test('a level is the first by default, survives a checkpoint, and is part of the hash', () => {
  const rules = game({ ...basics, levels: ['hill', 'dale'] });
  const dale = start(rules, { level: 'dale' });
  expect([start(rules).world.level, dale.checkpoints[0].resume().world.level]).toEqual(['hill', 'dale']);
  expect(dale.hash()).not.toBe(start(rules).hash());
  expect(() => start(rules, { level: 'moor' })).toThrow(/one of hill, dale.*moor/);
  expect(() => start(game(basics), { level: 'moor' })).toThrow('left out in this game');
});

const marathon = game({
  ...basics,
  phases: [{ name: 'last', timeout: 10 }],
  endless: { name: 'beyond', update: (w) => w.tick === 50 && w.end('lost') },
});

test('a cleared game plays on, and is won however it ends', () => {
  const run = start(marathon);
  advance(run, 9);
  expect(run.world.cleared).toBe(false);
  advance(run, 1);
  expect([run.world.cleared, run.world.outcome, run.world.phase.name]).toEqual([true, undefined, 'beyond']);
  // The cue says how it ended, for picture and sound.
  expect(advance(run, 40).at(-1).name).toBe('lost');
  expect(run.world.outcome).toBe('won');
});

test('a bot stops at the clear unless it is told to play on', () => {
  expect(play(marathon)).toMatchObject({ outcome: 'won', ticks: 10 });
  expect(play(marathon, { endless: true })).toMatchObject({ outcome: 'won', ticks: 50 });
  expect(play(marathon, { ticks: 9 }).outcome).toBe('timeout');
});
