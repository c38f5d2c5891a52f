// A rotary gun on a salt flat, which slowly fills with pocks, plates and burns.
import { hypot } from 'tamaya';
import { actorOf, bulletArt, effects, look, palette } from 'tamaya/browser';
import { dirt } from '../../art/ground/dirt.ts';
import { saltFlat } from '../../art/ground/salt-flat.ts';
import { signs } from '../../art/ground/signs.ts';
import { turret } from '../../art/ground/turret.ts';
import { enemy } from './enemy.ts';
import rules, { Enemy, Round, SCATTER, Turret } from './rules.ts';

const WARNING_TICKS = 150;

export default look(rules, (show) => {
  show.sprites(saltFlat, turret, enemy, dirt, signs);
  show.scenery(saltFlat.draw);

  show.actor(Turret, (pen, { angle }, world) => {
    if (world.outcome === 'lost') turret.drawWreck(pen);
    else turret.draw(pen, angle);
  });
  show.on('fired', (fx, { angle }) => turret.eject(fx, angle));
  show.on('lost', turret.explode);

  // Tracers start short, so that their tails do not stick out behind the turret.
  show.bullet(Round, bulletArt.bolt(1.6, 44), { alpha: 0.9, pop: -0.8 });
  show.on('hit', (fx, { angle }) => effects.impact(fx, angle));
  show.on('landed', (fx, cue) => (saltFlat.isBrine(cue) ? dirt.splash(fx) : dirt.strike(fx, cue.angle)));

  show.actor(Enemy, (pen, { angle, age, vx, vy, hp, maxHp }) => {
    enemy.draw(pen, angle, age * hypot(vx, vy), hp / maxHp);
  });
  show.on('spawned', Enemy, (fx, cue, world) => {
    const inwards = world.one(Turret).angleTo(cue) + 180;
    fx.play(WARNING_TICKS, (pen, progress) => signs.warning(pen, inwards, progress));
  });
  show.on('hurt', Enemy, (fx, cue, world) => {
    const hit = actorOf(cue, Enemy, world);
    if (hit) enemy.shed(fx, cue.angle, (hit.hp + cue.value) / hit.maxHp, hit.hp / hit.maxHp);
  });
  show.on('died', Enemy, enemy.explode);

  // Rounds land anywhere within the brackets.
  show.pointer((pen) => {
    signs.brackets(pen, 2 * SCATTER, 2 * SCATTER, { tint: palette.cyan });
    signs.cross(pen, 2.5, 5.5, 1.3, { tint: palette.ivory });
  });
});
