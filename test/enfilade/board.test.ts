import { start } from 'tamaya';
import { pilot } from 'tamaya/bots';
import { expect, test, vi } from 'vitest';
import { board } from '../../games/enfilade/board.ts';
import { bots } from '../../games/enfilade/bots.ts';
import { COLUMNS, ROWS } from '../../games/enfilade/rules/grid.ts';
import { Pieces } from '../../games/enfilade/rules/pieces.ts';
import { forSeeds } from '../support/seeds.ts';
import { playing, range, rules, tileAt } from './range.ts';

// The board's icons bring in the renderer, which reads this as it loads.
vi.hoisted(() => vi.stubGlobal('navigator', { userAgent: '' }));

const placeOf = (tile) => ({ column: tile % COLUMNS, row: Math.floor(tile / COLUMNS) });
const english = (words) => words.en ?? words;
const figures = ({ facts }) => Object.fromEntries(facts.map(({ label, value }) => [label.en, english(value)]));

test('every button costs what it says, is refused only if it says so, and fits a phone', () =>
  forSeeds(6, (rng) => {
    const game = playing({ level: rng.pick(rules.levels.slice(1)) });
    const { w } = game;
    w.state.gold = 1200;
    const anywhere = () => ({ column: rng.int(0, COLUMNS - 1), row: rng.int(0, ROWS - 1) });
    for (let count = 0; count < 60; count++) {
      const piece = rng.pick([undefined, ...w.all(Pieces)]);
      const { actions = [], facts = [] } = piece ? board.inspect(w, placeOf(piece.data.tile)) : {};
      expect(actions.length <= 7 && facts.length <= 8).toBe(true);
      const button = rng.pick(actions.length > 0 && rng.chance(0.7) ? actions : board.palette(w));
      expect(button.label.en.length <= 10 && button.label.ja.length <= 5).toBe(true);
      const order = button.at?.(anywhere()) ?? (button.options ? rng.pick(button.options) : button);
      const [gold, refusals] = [w.state.gold, game.cues('refused').length];
      game.step(order.input);
      const [refused] = game.cues('refused').slice(refusals);
      expect(refused && board.refused(refused, w)).toBe(order.refusal);
      expect(gold - w.state.gold).toBe(refused ? 0 : (button.cost ?? 0));
    }
  }));

test('figures follow the layout, and an upgrade shows before and after', () => {
  const { w, order } = range();
  const [site, end] = [tileAt(9, 2), tileAt(0, 2)];
  expect(figures(board.palette(w)[0].at(placeOf(site)))).toMatchObject({ Damage: '10', Reload: '0.65 s' });
  order(site, 'cannon');
  const mirror = board.palette(w)[3].at(placeOf(end));
  order(end, [mirror.input.orders[0].verb, mirror.input.orders[0].to]);
  const cannon = board.inspect(w, placeOf(site));
  expect([figures(mirror).Reload, figures(cannon).Reload]).toEqual(['1.25 s', '1.25 s']);
  expect(figures(cannon.actions[0])).toMatchObject({ Damage: '10 → 17', 'Max hit': '30 → 51' });
});

test('the forecast is the wave that then comes, and the road tells its hit points', () => {
  const game = playing({ level: 'quarry' });
  const { w } = game;
  const { groups, call } = board.forecast(w);
  const told = figures(board.inspect(w, { column: 1, row: 3 }));
  game.step(call.input);
  expect(w.state.gold).toBe(60 - call.cost);
  game.until(() => board.forecast(w).secondsLeft !== undefined);
  const walkers = game.cues('spawned').length;
  expect(groups).toMatchObject([{ label: { en: 'Walker' }, count: walkers }]);
  expect(told).toEqual({ Walker: `${walkers} × ${game.run.actors.at(-1).maxHp} HP` });
});

test('a retry from a wave goes on exactly as the run did, and looking at the board changes nothing', () => {
  const run = start(rules, { seed: 4 });
  const next = pilot(run, bots.skilled);
  const inputs = [];
  while (run.world.state.wave < 4) {
    inputs.push(next());
    run.step(inputs.at(-1));
  }
  const again = run.checkpoints[2].resume();
  while (again.world.tick < run.world.tick) {
    again.step(inputs[again.world.tick]);
    if (again.world.tick % 200 > 0) continue;
    for (const { data } of again.world.all(Pieces)) board.inspect(again.world, placeOf(data.tile));
  }
  expect(again.hash()).toBe(run.hash());
});
