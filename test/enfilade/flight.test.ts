import { distance } from 'tamaya';
import { describe, expect, test } from 'vitest';
import { TILES } from '../../games/enfilade/rules/grid.ts';
import { mapOf } from '../../games/enfilade/rules/maps.ts';
import { planOf } from '../../games/enfilade/rules/preview.ts';
import { obstacleAt } from '../../games/enfilade/rules/verdicts.ts';
import { forSeeds } from '../support/seeds.ts';
import { range, rules, tileAt } from './range.ts';

const BATTERY = tileAt(0, 2);
const FAR_END = tileAt(9, 2);

function reload(game) {
  game.until(() => game.cues('shot').length === 5);
  const ticks = game.cues('shot').map(({ tick }) => tick);
  return (ticks[4] - ticks[2]) / 2;
}

describe('flight time is reload time', () => {
  test.each([
    ['a shot across the whole field', [], 39],
    ['a rail shell', ['upgrade', 'rail'], 20],
    ['two shells', ['upgrade', 'twin'], 19.5],
  ])('%s', (_name, orders, ticks) => {
    const game = range();
    game.foe('walker', 100, 100);
    game.order(BATTERY, 'cannon', ...orders);
    expect(reload(game)).toBe(ticks);
  });

  test.each([
    [tileAt(4, 9), 18],
    [tileAt(4, 3), 36],
  ])('a backstop on tile %i ends the flight, and no reload is under 0.3 s', (backstop, ticks) => {
    const game = range();
    game.foe('walker', 180, 460);
    game.order(backstop, 'backstop');
    game.order(tileAt(4, 12), 'cannon', ['lock', tileAt(4, 11)]);
    expect(reload(game)).toBe(ticks);
  });
});

test('a shell gains a fifth for each enemy passed, up to double, and scores damage times enemies', () => {
  const game = range();
  for (let i = 0; i < 8; i++) game.foe('walker', 80 + 30 * i, 100);
  game.order(BATTERY, 'cannon', ['lock', FAR_END]);
  game.until(() => game.cues('spent').length > 0);
  expect(game.values('hurt').map(Math.round)).toEqual([10, 12, 14, 16, 18, 20, 20, 20]);
  expect(game.values('skewer')).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
  expect([game.run.score, game.w.state.bestLine]).toEqual([8 * 13, 8]);
});

test('a mirror sends a shell back through the same enemy, half as strong again', () => {
  const game = range();
  game.foe('walker', 100, 100);
  game.order(FAR_END, ['mirror', 4]);
  game.order(BATTERY, 'cannon');
  game.until(() => game.cues('spent').length > 0);
  expect(game.values('hurt')).toEqual([10, 10 * 1.2 * 1.5]);
});

test('the fourth mirror stops a shell', () => {
  const game = range({ level: 'prism' });
  game.foe('walker', 100, 140);
  game.order(tileAt(2, 1), 'cannon');
  game.until(() => game.cues('spent').length > 0);
  expect(game.cues('banked').map(({ x, y }) => [Math.round(x), Math.round(y)])).toEqual([
    [100, 540],
    [220, 540],
    [220, 60],
  ]);
  expect(game.cues('stopped')[0].x).toBeCloseTo(340);
});

test('a mirror that is sold while a shell flies at it no longer banks it', () => {
  const game = range();
  game.foe('walker', 100, 100);
  game.order(FAR_END, ['mirror', 4]);
  game.order(BATTERY, 'cannon');
  game.until(() => game.cues('shot').length > 0);
  game.order(FAR_END, 'sell');
  game.until(() => game.cues('spent').length > 0);
  expect(game.cues('banked')).toEqual([]);
});

test('the previewed path and reload are those of the real shell, on random layouts', () => {
  const banks = new Set();
  forSeeds(80, (rng) => {
    const game = range({ level: rng.pick(rules.levels) });
    const { w } = game;
    const free = () => rng.pick(TILES.filter((tile) => !obstacleAt(w, tile)));
    const tile = free();
    game.order(
      tile,
      ...rng.pick([['cannon'], ['frost'], ['cannon', 'upgrade', 'rail'], ['cannon', 'upgrade', 'twin']]),
    );
    for (let i = rng.int(0, 30); i > 0; i--)
      game.order(free(), rng.chance(0.85) ? ['mirror', rng.int(0, 7)] : 'backstop');
    const to = rng.pick([...mapOf(w).paved]);
    const [{ points, ticks }] = planOf(w, { verb: 'lock', tile, to }).shots;
    game.order(tile, ['lock', to]);
    // An enemy that is pinned to the path, to draw fire wherever the path leads.
    const [muzzle, next] = points;
    const lure = game.foe('walker', 0, 0);
    Object.defineProperty(lure, 'x', { get: () => (muzzle.x + next.x) / 2, set() {} });
    Object.defineProperty(lure, 'y', { get: () => (muzzle.y + next.y) / 2, set() {} });

    expect(reload(game)).toBe(ticks);
    const [end] = game.cues('spent');
    const flown = [
      game.cues('shot')[0],
      ...game.cues('banked').filter(({ value }, index, all) => all.findIndex((cue) => cue.value === value) === index),
      end,
    ];
    expect(flown).toHaveLength(points.length);
    for (const [index, point] of points.entries()) expect(distance(point, flown[index])).toBeLessThan(1e-6);
    banks.add(points.length - 2);
  });
  expect([...banks].sort()).toEqual([0, 1, 2, 3]);
});
