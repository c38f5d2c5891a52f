import { start, wrapAngle } from 'tamaya';
import { describe, expect, test } from 'vitest';
import { Segment } from '../../games/ember/rules/bosses/centipede.ts';
import { Jewel } from '../../games/ember/rules/bosses/crown.ts';
import { Hive } from '../../games/ember/rules/bosses/hive.ts';
import { Hulk, Mite, Mortar, Shell, Skimmer, Splitter, Tanker } from '../../games/ember/rules/enemies.ts';
import { Ember, Round, Turret } from '../../games/ember/rules/gun.ts';
import { emberFrom } from '../../games/ember/rules/index.ts';
import { CENTRE } from '../../games/ember/rules/kit.ts';
import { advance, advanceUntil, named } from '../support/worlds.ts';
import { at, range } from './range.ts';

const kill = (foe) => foe.hurt(foe.hp);

describe('bursts and scores', () => {
  test.each([
    [Hulk, 0, 36, 15],
    [Hulk, 2, 54, 15],
    [Tanker, 0, 60, 60],
  ])('burst %#: it has its reach and its damage', (kind, burst, reach, damage) => {
    const { run, stand } = range({ ranks: { burst } });
    const [inside, outside] = [reach - 1, -reach - 1].map((y) => stand(Skimmer, { x: 500, y: 180 + y }, 100));
    kill(stand(kind, { x: 500, y: 180 }));
    advance(run, 20);
    expect([inside.hp, outside.hp]).toEqual([100 - damage, 100]);
  });

  test('a burst runs down a file, and the chain pays up to ×10', () => {
    const { run, w, stand } = range();
    const file = Array.from({ length: 12 }, (_, i) => stand(Skimmer, { x: 100 + 30 * i, y: 20 }));
    kill(file[0]);
    const points = named(advance(run, 120), 'scored').map(({ value }) => value);
    expect(points).toEqual([2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10]);
    expect(w.state).toMatchObject({ score: 75, kills: 12, longestChain: 12 });
  });

  test('the rings pay ×4 and ×2, and a second without a kill ends the chain', () => {
    const { run, w, stand } = range();
    const scores = [60, 61, 120, 121].map((reach) => {
      const before = w.state.score;
      kill(stand(Mite, at(0, reach)));
      advance(run, 60);
      return w.state.score - before;
    });
    expect(scores).toEqual([4, 2, 2, 1]);
  });
});

describe('enemies', () => {
  test('a Skimmer circles in over embers without setting them off', () => {
    const { run, w, lay } = range();
    lay(Array.from({ length: 90 }, (_, i) => at(4 * i, 100)));
    const skimmer = w.spawn(Skimmer, at(0, 150));
    advanceUntil(run, () => skimmer.distanceTo(CENTRE) < 80);
    expect([skimmer.hp, w.count(Ember)]).toEqual([12, 90]);
    expect(Math.abs(wrapAngle(skimmer.angleTo(CENTRE) - 180))).toBeGreaterThan(60);
  });

  test('a Splitter that dies beside the turret frees four Mites, which need 0.35 s to reach it', () => {
    const { run, w } = range();
    const splitter = w.spawn(Splitter, at(0, 30));
    run.step();
    kill(splitter);
    advance(run, 21);
    expect([w.count(Mite), w.state.breach]).toEqual([4, undefined]);
  });

  test('a Mortar halts at 150 px, and its shells fly for most of 3 s and are worth nothing', () => {
    const { run, w } = range();
    const mortar = w.spawn(Mortar, at(0, 170));
    advanceUntil(run, () => w.count(Shell) === 1);
    expect(mortar.distanceTo(CENTRE)).toBeCloseTo(150, 0);
    kill(w.one(Shell));
    expect(w.state).toMatchObject({ score: 0, chain: 0 });
    advanceUntil(run, () => w.state.breach);
    expect(w.state.breach.by.age).toBeGreaterThan(150);
  });

  test('heavy walkers keep apart where their paths meet', () => {
    const { run, w } = range();
    const [a, b] = [-6, 6].map((bearing) => w.spawn(Hulk, at(bearing, 160)));
    advance(run, 400);
    expect(a.distanceTo(b)).toBeGreaterThan(28);
  });
});

describe('reaching the turret', () => {
  test.each([
    ['easy', 4],
    ['normal', 2],
    ['hard', 0],
  ])('on %s, %i shields hold before the game is lost', (difficulty, shields) => {
    const { run, w } = range({ difficulty });
    w.spawn(Hulk, at(0, 40));
    expect(
      named(
        advanceUntil(run, () => w.outcome),
        'shielded',
      ),
    ).toHaveLength(shields);
    expect(w.outcome).toBe('lost');
  });

  test('a pack costs one shield, which kills it and throws all else back 100 px', () => {
    const { run, w, stand } = range();
    const hulk = stand(Hulk, at(90, 150));
    for (let i = 0; i < 8; i++) w.spawn(Mite, at(10 * i, 30));
    advance(run, 300);
    expect([w.state.shields, w.count(Mite)]).toEqual([1, 0]);
    expect(hulk.distanceTo(CENTRE)).toBeCloseTo(250);
  });
});

/** A boss alone, against a gun that is out of rounds. */
function duel(wave, kind) {
  const run = start(emberFrom({ wave }));
  const w = run.world;
  w.one(Turret).data.belt = -1e9;
  run.step();
  w.state.arrivals = [];
  while (named(advance(run, 1), 'warning').length === 0) expect(w.tick).toBeLessThan(300);
  const warnedAt = w.tick;
  advanceUntil(run, () => w.count(kind) > 0);
  expect(w.tick - warnedAt).toBe(120);
  return { run, w };
}

describe('bosses', () => {
  test('a cut gives the Centipede two heads, and its last three segments charge', () => {
    const { run, w } = duel(5, Segment);
    const heads = () => w.all(Segment).filter(({ data }) => !data.ahead).length;
    advance(run, 600);
    expect([w.count(Segment), heads()]).toEqual([12, 1]);
    kill(w.all(Segment)[5]);
    expect(heads()).toBe(2);
    for (const segment of w.all(Segment).slice(3)) segment.remove();
    expect(named(advance(run, 2), 'marked')).toHaveLength(3);
    expect(named(advance(run, 140), 'charged')).toHaveLength(0);
    advanceUntil(run, () => w.state.breach);
  });

  test('the Hive launches Skimmers that are worth nothing, turns a shield with a gap, and rams from afar', () => {
    const { run, w } = duel(10, Hive);
    const hive = w.one(Hive);
    advanceUntil(run, () => w.count(Skimmer) > 0);
    kill(w.one(Skimmer));
    expect(w.state.score).toBe(0);

    hive.hp = 0.6 * hive.maxHp;
    advance(run, 60);
    const damageFrom = (side) => {
      const { hp, x, y, data } = hive;
      w.fire(Round, { x, y, angle: data.gap + side, offset: 55, speed: -15, lifetime: 3 });
      advance(run, 4);
      return hp - hive.hp;
    };
    expect([0, 90, 180].map(damageFrom)).toEqual([1, 0, 0]);

    hive.hp = 0.3 * hive.maxHp;
    advanceUntil(run, () => hive.data.isCharging);
    expect(hive.distanceTo(CENTRE)).toBeGreaterThan(215);
    w.fire(Ember, { x: hive.x, y: hive.y });
    expect(named(advance(run, 100), 'hit', Ember)).toHaveLength(1);
  });

  test('the Crown contracts, sweeps embers away unhurt, and charges one jewel at a time', () => {
    const { run, w } = duel(15, Jewel);
    const jewel = w.one(Jewel);
    advanceUntil(run, () => jewel.data.isSweeping);
    expect(jewel.distanceTo(CENTRE)).toBeLessThan(95);
    advance(run, 60);
    for (let i = 0; i < 12; i++) w.fire(Ember, at(30 * i, 120));
    advance(run, 200);
    expect([w.count(Ember), jewel.hp]).toEqual([0, jewel.maxHp]);

    const charging = () => w.all(Jewel).filter(({ data }) => data.isCharging);
    advanceUntil(run, () => charging().length > 0);
    advance(run, 200);
    expect(charging().map(({ id }) => id)).toEqual([jewel.id]);
    kill(jewel);
    advance(run, 2);
    expect(charging().map(({ id }) => id)).toEqual([jewel.id + 1]);
  });

  test.each([
    [5, Segment],
    [10, Hive],
    [15, Jewel],
  ])('the boss of wave %i leaves no script behind if it dies at once', (wave, kind) => {
    const { run, w } = duel(wave, kind);
    for (const part of w.all(kind)) kill(part);
    advance(run, 200);
    expect([w.state.stage, run.canCopy]).toEqual(['lull', true]);
  });
});
