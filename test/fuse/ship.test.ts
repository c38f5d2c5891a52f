import { describe, expect, test } from 'vitest';
import {
  Bead,
  DOWN_TIME,
  FUEL,
  isSafe,
  PointItem,
  PowerItem,
  Seeker,
  Shot,
  secondsToContinue,
} from '../../games/fuse/rules/index.ts';
import { emptySky } from './rig.ts';

describe('the ship', () => {
  test('flies 5 px a tick, or 2.2 focused', () => {
    const { ship, step } = emptySky();
    step(10, { move: { x: 1, y: 0 } });
    step(10, { move: { x: 0, y: -1 }, focus: true });
    expect(ship.x).toBe(250);
    expect(ship.y).toBeCloseTo(418);
  });

  test.each([
    [4, 1, 0],
    [5, 3, 0],
    [9, 3, 0],
    [10, 3, 2],
  ])('at power %i fires %i shots and %i seekers every sixth tick', (power, shots, seekers) => {
    const { world, state, step } = emptySky();
    state.power = power;
    step(7, { fire: true });
    expect([world.count(Shot), world.count(Seeker)]).toEqual([2 * shots, 2 * seekers]);
  });

  test('draws in items from 30 px, from 60 px focused, and from anywhere in the top quarter', () => {
    const collects = (gap, y, input) => {
      const { world, ship, state, step } = emptySky();
      ship.warp(100, y);
      world.fire(PowerItem, { x: 100 + gap, y });
      step(60, input);
      return state.power === 1;
    };
    expect([collects(29, 300, {}), collects(32, 300, {})]).toEqual([true, false]);
    expect([collects(59, 300, { focus: true }), collects(62, 300, { focus: true })]).toEqual([true, false]);
    expect([collects(280, 120, {}), collects(280, 130, {})]).toEqual([true, false]);
  });

  test('earns a life at 300,000 and at 3,500,000, and no more', () => {
    const { world, ship, state, step } = emptySky();
    const livesAfter = (score) => {
      state.score = score - 1;
      world.fire(PointItem, { x: ship.x, y: ship.y });
      step(3);
      return state.lives;
    };
    expect([200_000, 300_000, 3_400_000, 3_500_000, 9_000_000].map(livesAfter)).toEqual([3, 4, 4, 5, 5]);
  });
});

describe('a hit', () => {
  test('costs a life and 3 power, clears the sky, names its cause, and leaves one spark and 2.5 s of shelter', () => {
    const { world, state, step, hit } = emptySky();
    Object.assign(state, { power: 10, sparks: 3 });
    world.fire(Bead.violet, { x: 50, y: 50 });
    hit();
    step(12);
    expect(state).toMatchObject({ lives: 2, power: 7, ship: 'down', culprit: { kind: 'rose-bead' } });
    expect(world.count(FUEL)).toBe(0);
    step(DOWN_TIME + 149);
    expect([state.ship, state.sparks, isSafe(world)]).toEqual(['flying', 1, true]);
    step();
    expect(isSafe(world)).toBe(false);
  });

  test.each([
    [1, 3],
    [12, 3],
    [13, 2],
  ])('answered by a spark %i ticks later leaves %i lives', (delay, lives) => {
    const { state, step, hit } = emptySky();
    state.sparks = 3;
    hit();
    step(delay - 1);
    step(1, { spark: true });
    expect(state.lives).toBe(lives);
    if (lives === 3) expect(state).toMatchObject({ sparks: 0, ship: 'flying', clean: false });
  });

  test('is answered by itself on Easy, while there is a spark', () => {
    const { state, step, hit } = emptySky('easy');
    hit();
    step(60);
    expect([state.lives, state.sparks]).toEqual([3, 0]);
    hit();
    step(12);
    expect(state.lives).toBe(2);
  });

  test('cannot come from a bullet that has been on show for less than 0.35 s', () => {
    const { world, ship, state, step } = emptySky();
    world.fire(Bead.rose, { x: ship.x, y: ship.y - 50, angle: 90, speed: 4 });
    step(40);
    expect(state.culprit).toBeUndefined();
  });
});

describe('with no lives left', () => {
  function beaten() {
    const made = emptySky();
    Object.assign(made.state, { lives: 1, score: 5000 });
    made.hit();
    made.step(12);
    return made;
  }

  test('the game is lost after a countdown of ten seconds, in which the clock stands still', () => {
    const { world, state, step } = beaten();
    const { clock } = state;
    expect(secondsToContinue(world)).toBe(10);
    step(599);
    expect([secondsToContinue(world), world.outcome, state.clock]).toEqual([1, undefined, clock]);
    step();
    expect(world.outcome).toBe('lost');
  });

  test('giving up loses at once', () => {
    const { world, step } = beaten();
    step(1, { continue: [{ answer: 'no' }] });
    expect(world.outcome).toBe('lost');
  });

  test('a continue gives three lives and resets the score, which it keeps for the records', () => {
    const { state, step } = beaten();
    state.score = 1230;
    step(1, { continue: [{ answer: 'yes' }] });
    expect(state).toMatchObject({ lives: 3, score: 0, forfeits: [1230], ship: 'flying' });
  });

  test('an answer that nobody asked for does nothing', () => {
    const { world, state, step } = emptySky();
    for (const answer of ['yes', 'no']) step(1, { continue: [{ answer }] });
    expect([state.forfeits, world.outcome]).toEqual([[], undefined]);
  });
});
