import { distance, start } from 'tamaya';
import { pilot, play } from 'tamaya/bots';
import { beforeAll, describe, expect, test } from 'vitest';
import { bots } from '../../games/fuse/bots.ts';
import rules, { DANGERS, ENEMIES, SCENES, Ship, sceneOf } from '../../games/fuse/rules/index.ts';
import { rig } from './rig.ts';

describe('a whole run by the skilled bot, with lives to spare', () => {
  const log = { volleys: [], entries: [], omens: [], longestLull: 0 };
  const run = start(rules, { seed: 3 });

  beforeAll(() => {
    const { world } = run;
    const ship = world.one(Ship);
    const input = pilot(run, bots.skilled);
    const bornAt = new Map();
    let lull = 0;
    world.state.lives = 99;
    while (!world.outcome) {
      const cues = [];
      run.step(input(), cues);
      for (const cue of cues) {
        if (cue.name === 'spawned') bornAt.set(cue.actorId, world.tick);
        if (cue.name === 'incoming') log.omens.push({ ...cue, tick: world.tick });
        if (cue.name === 'spawned' && ENEMIES.includes(cue.kind)) log.entries.push({ ...cue, tick: world.tick });
        if (cue.name === 'fired' && DANGERS.includes(cue.kind)) {
          log.volleys.push({ ...cue, range: distance(cue, ship), age: world.tick - bornAt.get(cue.actorId) });
        }
      }
      lull = sceneOf(world).part === 'waves' && world.count(ENEMIES) === 0 ? lull + 1 : 0;
      log.longestLull = Math.max(log.longestLull, lull);
    }
  }, 120_000);

  test('passes through every scene to a win', () => {
    expect(run.world.outcome).toBe('won');
    expect(run.checkpoints.map(({ phase }) => phase)).toEqual(SCENES.map(({ name }) => name));
  });

  test('meets all seven enemies, and never an empty sky for 2 s', () => {
    expect(new Set(log.entries.map(({ kind }) => kind)).size).toBe(7);
    expect(log.longestLull).toBeLessThan(120);
  });

  test("is never fired on from within 70 px, off screen, the bottom fifth, or an enemy's first half second", () => {
    const isUnfair = ({ x, y, range, age }) => range < 70 || x < 0 || x > 400 || y < 0 || y > 400 || age < 30;
    expect(log.volleys.length).toBeGreaterThan(3000);
    expect(log.volleys.filter(isUnfair)).toEqual([]);
  });

  test('is warned a second ahead of whatever comes from the side or from behind', () => {
    const flankers = log.entries.filter(({ y }) => y > 0);
    const isAnnounced = (entry) =>
      log.omens.some(
        (omen) => distance(omen, entry) < 40 && entry.tick - omen.tick >= 60 && entry.tick - omen.tick < 240,
      );
    expect(flankers.length).toBeGreaterThan(50);
    expect(flankers.filter((entry) => !isAnnounced(entry))).toEqual([]);
  });
});

test.each(['easy', 'normal', 'hard'])(
  'the first minute on %s lays a fuse of 80 beside the ship, and asks for a spark',
  (difficulty) => {
    const { world, state, step } = rig(rules, { difficulty });
    while (state.lesson !== 'graze') {
      state.safeUntil = world.tick + 2;
      step(1, { fire: true });
    }
    while (state.lesson !== 'spark') step(1, { fire: true });
    expect(Math.round(world.tick / 60)).toBe(35);
    expect(state.grazes).toBeGreaterThan(20);
    step(150, { spark: true });
    expect(state.burn.count).toBeGreaterThanOrEqual(80);
    expect(state.lesson).toBeUndefined();
  },
);

test.each(['easy', 'normal', 'hard'])('touching nothing on %s loses in the first stage', (difficulty) => {
  const { outcome, phase } = play(rules, { difficulty });
  expect([outcome, SCENES.find(({ name }) => name === phase).stage.number]).toEqual(['lost', 1]);
});
