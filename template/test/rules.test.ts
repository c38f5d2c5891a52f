// Whole runs, played with no screen. Import only rules and bots here: looks and sounds need a browser.
import { guardDeterminism, play } from 'tamaya/bots';
import { expect, test } from 'vitest';
import { bots } from '../src/bots.ts';
import rules from '../src/rules.ts';

// Rules that call Math.random, Math.sin or a clock now fail, and are told what to use instead.
guardDeterminism(rules);

test('the skilled bot can win', () => {
  const outcomes = [1, 2, 3].map((seed) => play(rules, { bot: bots.skilled, seed }).outcome);
  expect(outcomes).toContain('won');
});

test('a player who does nothing loses', () => {
  expect(play(rules).outcome).toBe('lost');
});

test('the same seed and input give the same run', () => {
  const run = () => play(rules, { bot: bots.skilled, seed: 7 });
  expect(run()).toEqual(run());
});
