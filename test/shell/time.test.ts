import { play } from 'tamaya/bots';
import { describe, expect, test } from 'vitest';
import boss from '../../games/classics/boss/rules.ts';
import cannons from '../../games/classics/cannons/rules.ts';
import circles from '../../games/classics/circles/rules.ts';
import machineGun from '../../games/classics/machine-gun/rules.ts';
import { brief, flier, rig } from './rig.ts';

describe.each([30, 60, 120, 144, 240])('ten seconds at %i Hz', (hz) => {
  test('are 600 ticks, with the hash of a headless run', () => {
    const { frames, status } = rig(boss);
    frames(10 * hz, hz);
    expect(status()).toMatchObject({ tick: 600, hash: play(boss, { seed: 5, ticks: 600 }).hash });
  });

  test('move the picture on by the same amount in every frame', () => {
    const { frames, drawn } = rig(flier());
    frames(10 * hz, hz);
    for (const [frame, time] of drawn.slice(1).entries()) expect(time - drawn[frame]).toBeCloseTo(60 / hz, 6);
  });
});

test.each([boss, circles, machineGun, cannons])(
  'an untouched $id ends as the idle bot does, and then stands',
  (rules) => {
    const { frames, status } = rig(rules);
    while (status().screen === 'playing') frames(100, 10);
    frames(300);
    const { ticks, score, hash } = play(rules, { seed: 5 });
    expect(status()).toMatchObject({ screen: 'over', tick: ticks, score, hash });
  },
);

test('a tab that is hidden for a minute comes back paused, with no burst of ticks', () => {
  const { shell, frames, status, down } = rig(boss);
  frames(300);
  const before = status();
  shell.interrupt();
  frames(1, 1 / 60);
  expect(status()).toEqual({ ...before, screen: 'paused' });
  down('Escape');
  frames(1, 1 / 60);
  frames(1);
  expect(status()).toMatchObject({ screen: 'playing', tick: 301 });
});

test('a stall without a pause runs only a few ticks', () => {
  const { frames, status } = rig(boss);
  frames(1, 1 / 60);
  expect(status().tick).toBe(8);
});

test.each([0.5, 1.5, 16])('game speed ×%f changes the pace and not the hash', (speed) => {
  const { shell, frames, status } = rig(cannons);
  shell.store.choose({ speed });
  frames(960 / speed);
  expect(status()).toMatchObject({ tick: 960, hash: play(cannons, { seed: 5, ticks: 960 }).hash });
});

test('hit-stop holds the world for its frames, and the picture never runs backwards', () => {
  const { stage, frames, status, drawn } = rig(flier());
  stage.afterTick.mockImplementation(({ world }) => (world.tick === 10 ? 4 : 0));
  frames(144, 144);
  expect(status().tick).toBe(56);
  expect(drawn).toEqual(drawn.toSorted((a, b) => a - b));
});

test('a paused game is drawn again only when something has changed', () => {
  const { shell, frames, drawn, down } = rig(flier());
  down('Escape');
  frames(10);
  expect(drawn).toHaveLength(1);
  shell.store.choose({ hitboxes: true });
  frames(10);
  expect(drawn).toHaveLength(2);
});

test('the picture plays on for three seconds after the end', () => {
  const { stage, frames } = rig(brief);
  frames(1000);
  expect(stage.idleTick).toHaveBeenCalledTimes(180);
});
