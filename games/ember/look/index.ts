// A night's siege on the face of a fallen clock.
import { effects, look, palette } from 'tamaya/browser';
import { celebrate } from '../../art/fireworks.ts';
import { dirt } from '../../art/ground/dirt.ts';
import { Segment } from '../rules/bosses/centipede.ts';
import { Jewel } from '../rules/bosses/crown.ts';
import { Hive } from '../rules/bosses/hive.ts';
import { Hulk, Mite, Mortar, Plough, Shell, Skimmer, Splitter, Tanker } from '../rules/enemies.ts';
import rules from '../rules/index.ts';
import { WAVES } from '../rules/waves.ts';
import { segment } from './centipede.ts';
import { drawBand, jewel } from './crown.ts';
import { showEmbers } from './embers.ts';
import { showGuides } from './guides.ts';
import { showGun } from './gun.ts';
import { hive } from './hive.ts';
import { showMachine } from './machine.ts';
import { scenery } from './scenery.ts';
import { plough, shell, skimmer, tanker } from './vehicles.ts';
import { hulk, mite, mortar, splitter } from './walkers.ts';

export default look(rules, (show) => {
  show.sprites(scenery, shell, dirt);
  show.scenery(scenery.draw);
  showGuides(show);
  showEmbers(show);
  showGun(show);

  showMachine(show, Hulk, hulk);
  showMachine(show, Mite, mite);
  showMachine(show, Tanker, tanker);
  showMachine(show, Plough, plough);
  showMachine(show, Skimmer, skimmer);
  showMachine(show, Splitter, splitter);
  showMachine(show, Mortar, mortar);
  show.actor(Shell, shell.draw);
  show.on('died', Shell, (fx) => effects.explosion(fx, { size: 8 }));
  show.on('lobbed', (fx, { angle }) => {
    effects.muzzle(fx, angle, 34, palette.ring);
    dirt.dust(fx, 40, 8);
  });

  showMachine(show, Segment, segment);
  showMachine(show, Hive, hive);
  showMachine(show, Jewel, jewel);
  show.scenery(drawBand);
  show.on('broke', (fx) => {
    fx.freeze();
    fx.shake(5);
    effects.ring(fx, 80, palette.needle, 22);
    effects.sparks(fx, 20, 8);
  });
  show.on('grounded', (fx) => {
    fx.after(36).shake(6);
    dirt.dust(fx.after(36), 120, 26);
  });
  show.on('charged', (fx) => dirt.dust(fx, 60, 12));
  show.on('cleared', (fx, _cue, { state }) => {
    effects.ring(fx, 120, palette.ivory, 30);
    if (state.wave === WAVES.length) celebrate(fx.after(120));
  });
});
