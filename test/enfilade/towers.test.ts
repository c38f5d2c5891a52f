import { describe, expect, test } from 'vitest';
import { speedOf } from '../../games/enfilade/rules/march.ts';
import { range, tileAt } from './range.ts';

/** The two ends of the first straight, along which enemies walk to the right. */
const BEHIND = tileAt(0, 2);
const AHEAD = tileAt(9, 2);
const BESIDE = tileAt(4, 3);

function firstShot(game) {
  game.until(() => game.cues('spent').length + game.cues('blast').length > 0);
  return game.values('hurt');
}

describe('targeting', () => {
  test.each([
    ['first', 3],
    ['last', 0],
    ['close', 1],
    ['strong', 2],
  ])('%s', (mode, index) => {
    const game = range();
    const foes = [100, 180, 220, 260].map((x) => game.foe('walker', x, 100));
    game.foe('walker', 340, 460).hp *= 9;
    foes[2].hp *= 2;
    const cannon = game.order(BESIDE, 'cannon', mode);
    firstShot(game);
    expect(cannon.data.prey).toBe(foes[index]);
  });

  test('line takes the column where first takes the straggler', () => {
    const hits = (mode) => {
      const game = range();
      for (const x of [300, 260, 220]) game.foe('walker', x, 100);
      game.foe('walker', 340, 170);
      game.order(AHEAD, 'cannon', mode);
      return firstShot(game).length;
    };
    expect([hits('line'), hits('first')]).toEqual([3, 1]);
  });

  test('lock holds its fire until something is in its way, however far off', () => {
    const game = range();
    game.foe('walker', 340, 170);
    game.order(AHEAD, 'cannon', ['lock', BEHIND]);
    game.wait(100);
    expect(game.cues('shot')).toEqual([]);
    game.foe('walker', 70, 100);
    expect(firstShot(game)).toEqual([10]);
  });

  test.each(['cannon', 'mortar'])('a %s misses a crossing Runner until it has a rangefinder', (piece) => {
    const hits = (...extras) => {
      const game = range();
      game.order(tileAt(4, 4), piece, ...extras);
      game.wait(30);
      game.foe('runner', 150, 100, { pace: 2.5 });
      return firstShot(game).length;
    };
    expect([hits(), hits('rangefinder')]).toEqual([0, 1]);
  });
});

describe('enemies', () => {
  test('armour takes 5 off a hit, leaves at least 1, and is nothing to a rail', () => {
    const damage = (...orders) => {
      const game = range();
      game.foe('ironclad', 100, 100);
      game.order(BEHIND, ...orders);
      return firstShot(game)[0];
    };
    expect([damage('cannon'), damage('frost'), damage('cannon', 'upgrade', 'rail')]).toEqual([5, 1, 24]);
  });

  test('a Bulwark stops shells from the front, and not from behind or above', () => {
    const damage = (tile, piece) => {
      const game = range();
      game.foe('bulwark', tile === AHEAD ? 280 : 120, 100);
      game.order(tile, piece);
      return [firstShot(game), game.cues('blocked').length];
    };
    expect(damage(AHEAD, 'cannon')).toEqual([[], 1]);
    expect(damage(BEHIND, 'cannon')).toEqual([[10], 0]);
    expect(damage(AHEAD, 'mortar')).toEqual([[32], 0]);
  });

  test('Menders heal a neighbour 5% a second, however many they are, and healed damage scores nothing', () => {
    const game = range();
    const walker = game.foe('walker', 100, 100, { pace: 0, lowest: 10 });
    walker.hp = 10;
    for (const x of [130, 140]) game.foe('mender', x, 100);
    game.wait(600);
    expect(walker.hp).toBe(30);
    game.order(tileAt(2, 3), 'cannon', 'close');
    expect([firstShot(game), game.run.score]).toEqual([[10], 0]);
  });
});

describe('branches', () => {
  test('frost slows for a while', () => {
    const game = range();
    const walker = game.foe('walker', 80, 100, { pace: 0.1 });
    game.order(BEHIND, 'frost');
    firstShot(game);
    expect(speedOf(walker)).toBeCloseTo(0.055);
    game.order(BEHIND, 'sell');
    game.wait(180);
    expect(speedOf(walker)).toBe(0.1);
  });

  test('brittle adds to what others do', () => {
    const game = range();
    game.foe('walker', 100, 100);
    game.order(BEHIND, 'frost', 'upgrade', 'brittle');
    firstShot(game);
    game.order(tileAt(2, 3), 'cannon');
    game.wait(60);
    expect(game.values('hurt')).toContain(13);
  });

  test('stasis halts only the leader, and never for good', () => {
    const game = range();
    const [, leader] = [80, 120].map((x) => game.foe('walker', x, 100, { pace: 0.05 }));
    game.order(BEHIND, 'frost', 'upgrade', 'stasis');
    game.wait(600);
    expect(new Set(game.cues('halted').map(({ actorId }) => actorId))).toEqual(new Set([leader.id]));
    expect(leader.x).toBeGreaterThan(130);
  });

  test('a mortar is blind close by; cluster bursts three more times, and tar slows', () => {
    const near = range();
    near.foe('walker', 180, 100);
    near.order(BESIDE, 'mortar');
    near.wait(200);
    expect(near.cues('shot')).toEqual([]);

    const [cluster, tar] = ['cluster', 'tar'].map((branch) => {
      const game = range();
      const walker = game.foe('walker', 140, 100, { pace: 0.01 });
      game.order(BEHIND, 'mortar', 'upgrade', branch);
      game.wait(100);
      return [game.values('hurt'), speedOf(walker)];
    });
    expect(cluster).toEqual([[77, 38.5, 38.5, 38.5], 0.01]);
    expect(tar).toEqual([[77], expect.closeTo(0.007, 6)]);
  });
});
