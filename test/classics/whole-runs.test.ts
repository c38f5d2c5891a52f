import { start } from 'tamaya';
import { pilot, play } from 'tamaya/bots';
import { describe, expect, test } from 'vitest';
import { games } from '../support/classics.ts';

const results = (id, bot) =>
  Array.from({ length: 8 }, (_, i) => play(games[id].game, { seed: 100 + i, bot: games[id].bots[bot] }));
const wins = (runs) => runs.filter(({ outcome }) => outcome === 'won').length;
const total = (runs) => runs.reduce((sum, { score }) => sum + score, 0);

/** A skilled run, with its inputs and its hash after every tenth tick. */
function recorded({ game, bots }, seed) {
  const run = start(game, { seed });
  const nextInput = pilot(run, bots.skilled);
  const inputs = [];
  const hashes = new Map();
  while (!run.world.outcome) {
    inputs.push(nextInput());
    run.step(inputs.at(-1));
    if (run.world.tick % 10 === 0 || run.world.outcome) hashes.set(run.world.tick, run.hash());
  }
  /** Steps another run by the same input, and compares. */
  const follow = (other) => {
    other.step(inputs[other.world.tick]);
    if (hashes.has(other.world.tick)) expect(other.hash()).toBe(hashes.get(other.world.tick));
  };
  return { run, follow };
}

const CLASSICS = ['circles', 'boss', 'machine-gun', 'cannons'];

describe.each(CLASSICS)('%s', (id) => {
  test('idle loses, naive does better, and skilled does best', () => {
    const [idle, naive, skilled] = ['idle', 'naive', 'skilled'].map((bot) => results(id, bot));
    expect(idle.map(({ outcome }) => outcome)).toEqual(Array(8).fill('lost'));
    expect(total(naive)).toBeGreaterThan(total(idle));
    expect(total(skilled)).toBeGreaterThan(total(naive));
    if (id === 'machine-gun') expect(skilled.map(({ outcome }) => outcome)).toEqual(Array(8).fill('lost'));
    else expect(wins(skilled)).toBeGreaterThan(4);
  });

  test('resuming from any phase gives the hashes of the straight run', () => {
    const { run, follow } = recorded(games[id], 3);
    expect(run.checkpoints.map(({ phase }) => phase)).toEqual(run.game.phases.map(({ name }) => name));
    for (const checkpoint of run.checkpoints) {
      const resumed = checkpoint.resume();
      while (!resumed.world.outcome) follow(resumed);
      expect([resumed.world.tick, resumed.checkpoints.length]).toEqual([run.world.tick, run.checkpoints.length]);
    }
  });

  test('two worlds run in turns give the hashes of straight runs', () => {
    const pairs = [4, 5].map((seed) => ({ ...recorded(games[id], seed), again: start(games[id].game, { seed }) }));
    while (pairs.some(({ again }) => !again.world.outcome)) for (const { follow, again } of pairs) follow(again);
    expect(pairs.map(({ again }) => again.hash())).toEqual(pairs.map(({ run }) => run.hash()));
    expect(pairs[0].run.hash()).not.toBe(pairs[1].run.hash());
  });
});

// Links and bare replay files carry no build, and stop verifying when these change. Change them only on purpose.
test('whole runs end with their pinned hashes', () => {
  const hashes = CLASSICS.map((id) => [id, play(games[id].game, { bot: games[id].bots.skilled }).hash]);
  expect(Object.fromEntries(hashes)).toEqual({
    circles: 'f4c7856e804f42a8',
    boss: 'c47291ab84959278',
    'machine-gun': '628104fd976ab65a',
    cannons: '0ce4b5cea7a2874d',
  });
});
