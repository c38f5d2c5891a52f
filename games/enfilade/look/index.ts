// Enfilade: enamel guns on moonlit terraces, above a sunken road.
import { effects, look, numerals, palette } from 'tamaya/browser';
import { celebrate } from '../../art/fireworks.ts';
import { dirt } from '../../art/ground/dirt.ts';
import { gates } from '../../art/ground/gates.ts';
import { signs } from '../../art/ground/signs.ts';
import rules from '../rules/index.ts';
import { CLEARING_PAY } from '../rules/waves.ts';
import { showBombs } from './bombs.ts';
import { showFoes } from './foes/index.ts';
import { gateways } from './ground/gateways.ts';
import { SCENERIES, scenerySprites } from './ground/scenery.ts';
import { showPieces } from './pieces/index.ts';
import { announce, coin, pay, scatterCoins } from './rewards.ts';
import { showShells } from './shells.ts';

/** A bounty this large is shown as a figure; a lesser one only as coins. */
const RICH = 10;

export default look(rules, (show) => {
  show.sprites(scenerySprites, gateways, numerals, coin, signs.chevron);
  show.scenery((pen, { level, state }) => {
    SCENERIES[level].draw(pen);
    gateways.drawBelow(pen, level, state.lives);
  });
  show.overlay((pen, w) => {
    gateways.drawAbove(pen, w.level);
    if (!w.outcome) gateways.drawForecast(pen, w);
  });

  showFoes(show);
  showPieces(show);
  showShells(show);
  showBombs(show);

  show.on('bounty', (fx, { value }, w) => (value >= RICH ? pay(fx, w, value) : scatterCoins(fx, value)));
  show.on('called', (fx, { value }, w) => gateways.atEntrances(fx, w, (gate) => pay(gate.at(0, 36), w, value)));
  show.on('wave', (fx, _cue, w) =>
    gateways.atEntrances(fx, w, (gate, angle) => {
      effects.ring(gate, 60, palette.fire, 24);
      gate.play(90, (pen, progress) => signs.warning(pen, angle, progress));
    }),
  );
  show.on('warning', (fx, _cue, w) =>
    gateways.atEntrances(fx, w, (gate) => {
      for (const tick of [0, 38, 77]) {
        effects.ring(gate.after(tick), 170, palette.ring, 40);
        dirt.dust(gate.after(tick), 70, 8);
        gate.after(tick).shake(3);
      }
    }),
  );
  show.on('cleared', (fx, _cue, w) => {
    const core = gateways.atGoal(fx, w);
    effects.ring(core, 110, palette.cyan, 40);
    pay(core.at(0, -24), w, CLEARING_PAY);
  });
  show.on('leak', (fx, { value }, w) => {
    const core = gateways.atGoal(fx, w);
    gates.breach(core);
    if (value > 0) announce(core.at(0, -30), w, { text: `-${value}`, tint: palette.ring, scale: 2.4, ticks: 70 });
  });
  show.on('lost', (fx, _cue, w) => gates.fall(gateways.atGoal(fx, w)));
  show.on('victory', (fx) => celebrate(fx.after(130)));
});
