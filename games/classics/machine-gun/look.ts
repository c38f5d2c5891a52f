import { bulletArt, effects, look, marks } from 'tamaya/browser';
import rules, { Round, SCATTER } from './rules.ts';

export default look(rules, (show) => {
  show.bullet(Round, bulletArt.bolt(1.5, 24));
  show.pointer((pen) => marks.crosshair(pen, SCATTER));
  show.on('fired', (fx, { angle }) => effects.muzzle(fx, angle));
});
