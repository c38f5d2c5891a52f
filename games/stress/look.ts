import { bulletArt, effects, enamel, look, outline, paint, palette, sky, specks, sprite } from 'tamaya/browser';
import { drawFighter, fighterParts } from '../art/fighter.ts';
import { cog } from '../art/parts.ts';
import rules, { Heart, Ship, STARS } from './rules.ts';

const COLOURS = [palette.orb, palette.needle, palette.ring];

const stars = sky.stars(256, 60, 3);
const works = cog(34, 20);
const petal = sprite(
  36,
  24,
  (ctx) => paint.plate(ctx, outline.rounded(outline.mirrorY([46, 0, 30, 9, 14, 4]), 3), enamel.pewter, { bevel: 1.8 }),
  { pivot: [-12, 12], facings: 8, shadow: 6 },
);
const eye = sprite(44, 44, (ctx) => {
  paint.plate(ctx, outline.disc(18), enamel.iron, { bevel: 2 });
  paint.eye(ctx, 0, 0, 10);
});

export default look(rules, (show) => {
  show.sprites(fighterParts, stars, works, petal, eye);
  // The scenery is plain, so that the time of a picture is the time of its bullets.
  show.scenery((pen, { width, height }) => {
    pen.box(width + 16, height + 16, { x: width / 2, y: height / 2, tint: palette.night });
    pen.tile(stars);
  });
  show.actor(Heart, (pen) => {
    const turn = 0.4 * pen.calmTime;
    pen.draw(works, { angle: -turn });
    for (let angle = 0; angle < 360; angle += 45) pen.draw(petal, { angle: angle + turn });
    pen.draw(eye);
    pen.draw(specks.glow, { scale: 2.5, tint: palette.fire, alpha: 0.4, layer: 'glow' });
  });
  // In a crowd like this the ship would be lost under the bullets, so it flies above them.
  show.actor(Ship, (pen) => {
    pen.group({ layer: 'top' }, () => {
      pen.circle(26, { tint: palette.ink, alpha: 0.6 });
      drawFighter(pen, Ship.shape.radius, false);
    });
  });
  for (const [index, kind] of STARS.entries()) {
    show.bullet(kind, bulletArt.orb(kind.shape.radius, COLOURS[index]), { role: 'hazard' });
  }
  show.on('hit', (fx) => effects.sparks(fx, 2, 3, palette.fire));
  show.on('grazed', () => {});
});
