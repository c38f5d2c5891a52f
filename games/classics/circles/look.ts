import { polar, sin } from 'tamaya';
import { bulletArt, effects, enamel, look, outline, paint, palette, recoil, specks, sprite } from 'tamaya/browser';
import { crash, drawFighter, fighterParts, showCulprit } from '../../art/fighter.ts';
import { celebrate } from '../../art/fireworks.ts';
import { cog } from '../../art/parts.ts';
import rules, { Enemy, Pellet, Ship, Shot } from './rules.ts';
import { drawScenery, scenerySprites } from './scenery.ts';

const CENTRE = { x: 0, y: 0 };

const pellet = bulletArt.orb(Pellet.shape.radius);
const works = cog(19, 16);
const pinion = cog(6, 7);

/** An enemy is a circle, as it collides, and wears one of these for each life that it has left. */
const armour = sprite(
  24,
  46,
  (ctx) => {
    paint.plate(ctx, outline.band(13, 24, -52, 52), enamel.pewter, {
      bevel: 1.7,
      decorate() {
        paint.fill(ctx, outline.band(20.5, 25, -60, 60), enamel.iron.body);
        paint.mirrored(ctx, 'y', () => paint.seam(ctx, [11, 6, 23, 13]));
      },
    });
    paint.plate(ctx, outline.mirrorY([27, 0, 20, 4, 14, 2.5]), enamel.brass, { bevel: 1 });
  },
  { pivot: [-5, 23], facings: 8, shadow: 6 },
);

const socket = sprite(26, 26, (ctx) => {
  paint.plate(ctx, outline.disc(11), enamel.iron, { bevel: 1.6 });
  paint.fill(ctx, outline.disc(7.5), palette.ink);
});

const eye = sprite(20, 20, (ctx) => paint.eye(ctx, 0, 0, 5));

export default look(rules, (show) => {
  show.sprites(scenerySprites, fighterParts, works, pinion, armour, socket, eye);
  show.scenery(drawScenery);

  show.actor(Ship, (pen, _ship, w) => {
    if (w.outcome !== 'lost') drawFighter(pen, Ship.shape.radius, w.tick < w.state.safeUntil);
  });
  show.actor(Enemy, (pen, enemy, w) => {
    const kick = recoil(pen.since('fired'), 18);
    // Later waves spin faster, and neighbours turn opposite ways.
    const turn = (enemy.id % 2 === 0 ? 1 : -1) * (0.8 + w.phase.index / 4) * pen.time + 47 * enemy.id;
    pen.draw(works, { angle: -2 * turn });
    for (let plate = 0; plate < enemy.hp; plate++) {
      pen.group({ angle: turn + 120 * plate }, () => pen.draw(armour, { x: 4 * kick + 0.5 * sin(5 * pen.time) }));
    }
    pen.draw(socket);
    pen.draw(eye, polar(CENTRE, enemy.angleTo(w.one(Ship)), 2));
    pen.draw(specks.glow, { scale: 1 + kick, tint: palette.fire, alpha: 0.25 + 0.5 * kick, layer: 'glow' });
  });

  show.bullet(Shot, bulletArt.bolt(6, 40));
  show.bullet(Pellet, pellet);

  show.on('hit', Shot, (fx, { angle }) => effects.impact(fx, angle, palette.cyan));
  show.on('hit', Pellet, (fx, { angle }) => showCulprit(fx, pellet, angle));
  show.on('hurt', Enemy, (fx) => {
    fx.emit(armour, { life: [30, 42], angle: [180, 360], speed: [2.5, 4], drag: 0.04, spin: [-7, 7], grow: 0.6 });
  });
  show.on('died', Enemy, (fx) => {
    effects.explosion(fx, { size: 24, plates: [pinion, pinion] });
    fx.shake(2);
  });
  show.on('crash', crash);
  // The last crash has already blown the ship up.
  show.on('lost', () => {});
  show.on('won', celebrate);
});
