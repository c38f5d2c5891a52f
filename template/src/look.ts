// How the game is drawn. Whatever is left out here, such as the ship and the gems, keeps the stock look.
import { bulletArt, effects, enamel, look, outline, paint, palette, sky, sprite } from 'tamaya/browser';
import rules, { Orb, Pod, Queen, Ship, Wasp } from './rules.ts';

const stars = sky.stars(256, 70, 3);
const sea = sky.clouds({ size: 380, seed: 4, cover: 0.6, shadow: '#0D2233', light: '#1B4A58' });
const mist = sky.clouds({ size: 700, seed: 9, cover: 0.25, shadow: '#1D2447', light: '#54487C', alpha: 0.75 });

// Sprites are painted once, about (0, 0). Wings are sprites of their own, so that they can beat.
function body(size: number) {
  const paintBody = (ctx: CanvasRenderingContext2D): void => {
    ctx.scale(size, size);
    paint.plate(ctx, outline.mirrorX([0, -19, 4, -13, 7, -7, 5, 0, 0, 2]), enamel.brass, {
      decorate() {
        for (const y of [-12, -7]) paint.line(ctx, [-8, y, 8, y], enamel.iron.shadow, 2);
      },
    });
    paint.mirrored(ctx, 'x', () => paint.plate(ctx, [2, 9, 7, 7, 7, 13, 2, 18, 4, 12], enamel.iron, { bevel: 0.6 }));
    paint.plate(ctx, outline.moved(outline.polygon(8.5, 6), 0, 4), enamel.pewter);
    paint.eye(ctx, 0, 4, 3.4);
  };
  return sprite(22 * size, 42 * size, paintBody, { shadow: 10 });
}

function wing(size: number) {
  const paintWing = (ctx: CanvasRenderingContext2D): void => {
    ctx.scale(size, size);
    paint.plate(ctx, [3, 0, 13, -6, 23, -4, 21, 1, 10, 4], enamel.pewter, { bevel: 0.8 });
    paint.seam(ctx, [6, 0, 20, -3]);
  };
  return sprite(50 * size, 16 * size, paintWing, { shadow: 10 });
}

const wasp = { body: body(1), wing: wing(1), spread: [-12] };
const queen = { body: body(2.8), wing: wing(2.8), spread: [-38, 24, -8] };

export default look(rules, (show) => {
  show.sprites(stars, sea, mist, wasp.body, wasp.wing, queen.body, queen.wing);

  show.scenery((pen, w) => {
    const time = pen.calmTime;
    pen.box(w.width + 16, w.height + 16, { x: w.width / 2, y: w.height / 2, tint: '#081424' });
    pen.tile(stars, { y: 0.1 * time });
    pen.tile(sea, { y: 0.35 * time });
    pen.tile(mist, { y: 0.9 * time });
  });

  show.actor([Wasp, Queen], (pen, insect) => {
    const { body, wing, spread } = insect.kind === Queen ? queen : wasp;
    // Unlike the rules, a look may use all of Math.
    const beat = 9 * Math.sin((6 * pen.time) / insect.kind.shape.radius + insect.id);
    for (const side of [-1, 1]) {
      for (const angle of spread) pen.draw(wing, { angle: side * (angle + beat), scaleX: side });
    }
    pen.draw(body);
  });

  // A ring shows for how long the ship is safe after a crash.
  show.overlay((pen, w) => {
    const { x, y } = w.one(Ship);
    const alpha = Math.min(0.7, (w.state.safeUntil - w.tick) / 60);
    if (alpha > 0 && !w.outcome) pen.circle(24, { x, y, stroke: 1.5, tint: palette.cyan, alpha });
  });

  show.bullet(Orb, bulletArt.orb(Orb.shape.radius));
  show.bullet(Pod, bulletArt.ring(Pod.shape.radius), { spin: 6 });

  show.on('crash', (fx) => {
    effects.explosion(fx, { size: 20 });
    fx.shake(5);
  });
  show.on('died', Wasp, (fx) => effects.explosion(fx, { size: 16, plates: [wasp.wing, wasp.wing] }));
  show.on('died', Queen, (fx) => {
    effects.rupture(fx, { size: 50, plates: [queen.wing, queen.wing], draw: (pen) => pen.draw(queen.body) });
  });
});
