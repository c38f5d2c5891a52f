import { distance, start } from 'tamaya';
import { pilot, play } from 'tamaya/bots';
import { record, Timeline, verify } from 'tamaya/replay';
import { describe, expect, test } from 'vitest';
import { bots } from '../../games/ember/bots.ts';
import { lessonOf, placeToMine } from '../../games/ember/lessons.ts';
import { Hulk } from '../../games/ember/rules/enemies.ts';
import { Ember, Turret } from '../../games/ember/rules/gun.ts';
import rules, { emberFrom } from '../../games/ember/rules/index.ts';
import { FOES } from '../../games/ember/rules/roster.ts';
import { STOCK, UPGRADES } from '../../games/ember/rules/upgrades.ts';
import { playOnce, sweeper } from '../../scripts/balance/ember.runs.ts';
import { recordedRun } from '../support/classics.ts';
import { advance, advanceUntil, named } from '../support/worlds.ts';
import { at } from './range.ts';

const EVERYTHING = Object.fromEntries(UPGRADES.map((upgrade) => [upgrade, 3]));

/** Takes every enemy away as it enters, until the wave has reached a stage. It touches no control. */
function sweepUntil(run, stage) {
  const { world } = run;
  const clear = () => world.each(FOES, (foe) => foe.remove());
  return advanceUntil(run, () => world.state.stage === stage, clear);
}

function atChoice(opening, stage = 'upgrade') {
  const run = start(emberFrom(opening));
  sweepUntil(run, stage);
  return { run, w: run.world, state: run.world.state };
}

describe('waves', () => {
  test('each enemy first comes in its own wave', () => {
    const firstWave = {};
    for (let wave = 15; wave > 0; wave--) {
      for (const { kind } of named(sweepUntil(start(emberFrom({ wave })), 'lull'), 'spawned'))
        firstWave[kind.name] = wave;
    }
    expect(firstWave).toMatchObject({ hulk: 1, mite: 2, tanker: 3, plough: 4, skimmer: 6, splitter: 8, mortar: 11 });
    expect(firstWave).toMatchObject({ segment: 5, hive: 10, jewel: 15 });
  });

  test.each([1, 2, 3, 4, 6, 7, 9, 12, 14, 29])('in wave %i all enter from out of sight, after an arrow', (wave) => {
    const run = start(emberFrom({ wave }), { seed: wave });
    run.step();
    const { arrivals } = run.world.state;
    const arrows = arrivals.filter(({ leads }) => leads);
    expect(Math.min(...arrows.map(({ at }) => at))).toBeGreaterThan(90);
    const isAnnounced = (foe) => arrows.some((arrow) => arrow.at <= foe.at && distance(arrow, foe) < 110);
    expect(arrivals.filter((foe) => run.world.contains(foe) || !isAnnounced(foe))).toEqual([]);
  });

  test('a seed gives the same waves and offers however it is played, and another seed others', () => {
    const secondWave = (seed, bot) => {
      const run = start(rules, { seed });
      const { state } = run.world;
      const input = pilot(run, bot);
      advanceUntil(run, () => state.stage === 'upgrade', input);
      const { offer } = state;
      advanceUntil(run, () => state.wave === 2, input);
      return { offer, places: state.arrivals.map(({ x, y }) => [x, y]) };
    };
    expect(secondWave(4, bots.naive)).toEqual(secondWave(4, bots.skilled));
    expect(secondWave(5, bots.skilled).places).not.toEqual(secondWave(4, bots.skilled).places);
  });

  test('an opening that makes no sense is refused', () => {
    expect(() => emberFrom({ wave: 0 })).toThrow('the wave must be a whole number from 1, but is 0');
    expect(() => emberFrom({ ranks: { heat: 4 } })).toThrow('there is no rank 4 of "heat"');
    expect(() => emberFrom({ ranks: { haet: 1 } })).toThrow('there is no rank 1 of "haet"');
  });
});

describe('the choice of an upgrade', () => {
  test('takes only what is on offer, and only one', () => {
    const { run, state } = atChoice();
    const { offer } = state;
    expect(new Set(offer).size).toBe(3);
    run.step({ fit: [{ upgrade: UPGRADES.find((upgrade) => !offer.includes(upgrade)) }] });
    expect(() => run.step({ fit: [{ upgrade: 'laser' }] })).toThrow('"upgrade" of command "fit"');
    expect(state.ranks).toEqual(STOCK);
    advance(run, 70, { fit: [{ upgrade: offer[2] }, { upgrade: offer[1] }] });
    expect(state).toMatchObject({ wave: 2, ranks: { ...STOCK, [offer[2]]: 1 } });
  });

  test('times out for someone who has touched nothing', () => {
    const { run, state } = atChoice();
    const [first] = state.offer;
    advance(run, 599);
    expect(state.stage).toBe('upgrade');
    run.step();
    expect(state.ranks[first]).toBe(1);
  });

  test('waits for someone who has, and the wait earns nothing', () => {
    const { run, w, state } = atChoice();
    const { score } = state;
    advance(run, 3600, { aim: at(90, 100) });
    expect([state.stage, state.score, w.count(Ember)]).toEqual(['upgrade', score, 0]);
  });

  test('leaves out what is at its top rank, and is skipped when all is', () => {
    expect(atChoice({ ranks: { ...EVERYTHING, tar: 2 } }).state.offer).toEqual(['tar']);
    expect(atChoice({ ranks: EVERYTHING }, 'done').state.ranks).toEqual(EVERYTHING);
  });
});

describe('after wave 15', () => {
  test('finishing wins, as does an untouched page', () => {
    for (const [ticks, input] of [
      [1, { answer: [{ to: 'finish' }] }],
      [600, {}],
    ]) {
      const { run, w } = atChoice({ wave: 15 }, 'question');
      expect([w.cleared, w.outcome]).toEqual([true, undefined]);
      advance(run, ticks, input);
      expect(w.outcome).toBe('won');
    }
  });

  test('going on brings an upgrade and wave 16, and is a win however it ends', () => {
    const { run, w, state } = atChoice({ wave: 15 }, 'question');
    run.step({ answer: [{ to: 'continue' }] });
    run.step({ fit: [{ upgrade: state.offer[0] }] });
    w.one(Turret).data.belt = -1e9;
    advanceUntil(run, () => w.outcome);
    expect([state.wave, w.outcome]).toEqual([16, 'won']);
  });
});

test('a player who follows the lessons is taught each in turn, and is unhurt at the first upgrade', () => {
  const run = start(rules, { difficulty: 'hard' });
  const w = run.world;
  const taught = new Set();
  const obey = () => {
    const lesson = lessonOf(w);
    taught.add(lesson);
    const hulk = w.find(Hulk);
    return { aim: placeToMine(w) ?? (hulk && { x: hulk.x, y: hulk.y }), detonate: lesson === 'detonate' };
  };
  advanceUntil(run, () => w.state.stage === 'upgrade', obey);
  expect([...taught].filter(Boolean)).toEqual(['aim', 'mine', 'gather', 'detonate']);
  expect(w.tick / 60).toBeLessThan(36);
});

describe('whole runs', () => {
  test.each(['easy', 'normal', 'hard'])('on %s, idling loses in wave 1', (difficulty) => {
    expect(play(rules, { difficulty })).toMatchObject({ outcome: 'lost', phase: 'wave-1' });
  });

  test.each([4, 12])('on Easy, a crosshair that circles close in at %i° a tick loses by wave 6', (turn) => {
    const waves = [1, 2, 3, 16].map((seed) => playOnce(sweeper(50, turn), 'easy', seed).wave);
    expect(Math.max(...waves)).toBeLessThanOrEqual(6);
  });

  test('the skilled bot wins on Easy, where the naive one does not', () => {
    const outcomes = [bots.skilled, bots.naive].map((bot) => play(rules, { bot, difficulty: 'easy' }).outcome);
    expect(outcomes).toEqual(['won', 'lost']);
  });

  test('a replay holds the upgrades that were chosen', () => {
    const { result, replay } = recordedRun('ember', 'naive');
    expect(result.phase).not.toMatch(/^wave-[12]$/);
    expect(verify(rules, replay)).toMatchObject({ ok: true, hash: result.hash });
  });

  test('rewinding to a choice undoes it, and another card can be taken', () => {
    const recording = record(rules, { seed: 2 });
    const { world } = recording.run;
    const input = pilot(recording.run, bots.skilled);
    while (world.state.stage !== 'upgrade') recording.step(input());
    const [offeredAt, [first, second]] = [world.tick, world.state.offer];
    recording.step({ fit: [{ upgrade: first }] });
    while (world.state.wave === 1) recording.step({});

    const timeline = new Timeline(rules, recording.replay('test'));
    expect(timeline.seek(world.tick).world.state.ranks).toEqual({ ...STOCK, [first]: 1 });
    expect(timeline.seek(offeredAt).world.state.ranks).toEqual(STOCK);
    const branch = timeline.takeOver(offeredAt);
    branch.step({ fit: [{ upgrade: second }] });
    expect(branch.run.world.state.ranks).toEqual({ ...STOCK, [second]: 1 });
    expect(verify(rules, branch.replay('test')).ok).toBe(true);
  });
});
