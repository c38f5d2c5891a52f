import { expect, test } from 'vitest';
import { TILES } from '../../games/enfilade/rules/grid.ts';
import { MAPS } from '../../games/enfilade/rules/maps.ts';
import { REFUSALS, VERBS } from '../../games/enfilade/rules/names.ts';
import { Cannon, Pieces } from '../../games/enfilade/rules/pieces.ts';
import { judge } from '../../games/enfilade/rules/verdicts.ts';
import { forSeeds } from '../support/seeds.ts';
import { playing, range, rules, tileAt } from './range.ts';

const SITE = tileAt(9, 2);
const [STARTER] = MAPS.switchback.cannons;

test.each([
  ['road', 'switchback', tileAt(1, 2), 'cannon'],
  ['road', 'switchback', STARTER, ['move', tileAt(1, 2)]],
  ['taken', 'switchback', STARTER, 'backstop'],
  ['taken', 'switchback', MAPS.switchback.gardens[0], 'cannon'],
  ['taken', 'quarry', MAPS.quarry.rocks[0], 'cannon'],
  ['gold', 'switchback', SITE, 'mortar'],
  ['empty', 'switchback', SITE, 'sell'],
  ['fixed', 'prism', MAPS.prism.mirrors[0].tile, 'sell'],
  ['unfit', 'switchback', STARTER, 'rail'],
  ['unfit', 'switchback', STARTER, 'turn'],
  ['unfit', 'switchback', STARTER, ['lock', STARTER]],
])('refused for "%s" on %s at %i: %s', (reason, level, tile, order) => {
  const game = playing({ level });
  game.order(tile, order);
  expect(game.values('refused').map((index) => REFUSALS[index])).toEqual([reason]);
  expect(game.w.state.gold).toBe(60);
});

test('any order costs what it was said to, and a refused one changes nothing', () =>
  forSeeds(10, (rng) => {
    const options = { level: rng.pick(rules.levels) };
    const [given, spared] = [playing(options), playing(options)];
    for (const { w } of [given, spared]) w.state.gold = 900;
    const { w } = given;
    for (let count = 0; count < 55; count++) {
      const tile = rng.pick(
        rng.chance(0.6)
          ? w
              .all(Pieces)
              .map(({ data }) => data.tile)
              .concat(0)
          : TILES,
      );
      const order = { verb: rng.pick(VERBS), tile, to: rng.pick(TILES) };
      const { cost, refusal } = judge(w, order);
      const { gold } = w.state;
      given.step({ orders: [order] });
      spared.step({ orders: refusal ? [] : [order] });
      expect(w.state.gold).toBe(refusal ? gold : gold - cost);
      expect(w.state.gold).toBeGreaterThanOrEqual(0);
    }
    for (const game of [given, spared]) game.step();
    expect(given.run.hash()).toBe(spared.run.hash());
    expect(new Set(w.all(Pieces).map(({ data }) => data.tile)).size).toBe(w.count(Pieces));
  }));

test('level 2 costs the price again and level 3 twice; all of it comes back until the next wave begins', () => {
  const { w, order } = range();
  const spent = ['cannon', 'upgrade', 'twin', 'rangefinder', 'sell'].map((verb) => {
    const { gold } = w.state;
    order(SITE, verb);
    return gold - w.state.gold;
  });
  expect(spent).toEqual([60, 60, 120, 30, -270]);
});

test('once a wave has begun, what was built before it sells for 70%', () => {
  const game = playing({ level: 'gate' });
  game.w.state.gold = 120;
  game.order(SITE, 'cannon');
  game.signal('call');
  game.order(SITE, 'upgrade', 'sell');
  expect(game.values('sold')).toEqual([42 + 60]);
});

test('only the starting cannons move, for nothing, and they hold their fire on the way', () => {
  const game = playing();
  const [cannon] = game.w.all(Cannon);
  game.until(() => game.cues('shot').length > 0);
  game.order(STARTER, ['move', tileAt(2, 1)]);
  const shots = () => game.cues('shot').filter(({ actorId }) => actorId === cannon.id).length;
  game.wait(59);
  expect([shots(), cannon.x, cannon.y, game.w.state.gold]).toEqual([1, 100, 60, 60]);
  game.order(SITE, 'cannon', ['move', tileAt(9, 3)]);
  expect([shots(), game.values('refused')]).toEqual([2, [REFUSALS.indexOf('unfit')]]);
});

test('the free mirror is free once, and sells for nothing', () => {
  const game = range();
  game.until(() => game.cues('gift').length > 0);
  game.order(SITE, 'mirror', 'sell');
  expect(game.w.state.gold).toBe(10_000);
  game.order(SITE, 'mirror');
  expect(game.w.state.gold).toBe(10_000 - 40);
});

test.each(Object.entries(MAPS))('nothing on %s shares a tile', (_name, map) => {
  const { paved, rocks, gardens, landmark, cannons, mirrors } = map;
  const taken = [...paved, ...rocks, ...gardens, ...landmark, ...cannons, ...mirrors.map(({ tile }) => tile)];
  expect(new Set(taken).size).toBe(taken.length);
});
