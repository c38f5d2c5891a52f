// How Fuse looks.
import { look, numerals } from 'tamaya/browser';
import rules, { Ship } from '../rules/index.ts';
import { showBosses } from './bosses/index.ts';
import { showBullets } from './bullets.ts';
import { showBurn } from './burn.ts';
import { showEnding } from './ending.ts';
import { showEnemies } from './enemies/index.ts';
import { showFortunes } from './fortunes.ts';
import { drawScenery, scenerySprites } from './scenery/index.ts';
import { drawShip, shipSprites } from './ship.ts';
import { showStakes } from './stakes.ts';
import { showWarnings } from './warnings.ts';

const PARTS = [showBullets, showEnemies, showBosses, showBurn, showWarnings, showFortunes, showStakes, showEnding];

export default look(rules, (show) => {
  show.sprites(scenerySprites, shipSprites, numerals);
  show.scenery(drawScenery);
  show.actor(Ship, (pen, _ship, w) => drawShip(pen, w));
  for (const dress of PARTS) dress(show);
});
