// The Orrery's five planets.
import { type Point, sin } from 'tamaya';
import { type Enamel, outline, type Pen, paint, type Sprite, sprite } from 'tamaya/browser';
import { brass, CENTRE, lapis, pewter, plum, verdigris, walnut } from '../workshop.ts';
import { HIGH } from './figure.ts';

function planet(finish: Enamel, index: number): Sprite {
  return sprite(
    44,
    32,
    (ctx) => {
      const paintRing = (from: number): void => {
        ctx.save();
        ctx.rotate(0.5 - 0.25 * index);
        ctx.scale(1, 0.34);
        paint.plate(ctx, outline.band(15, 20, from, from + 180), brass, { bevel: 0.8, lift: 0 });
        ctx.restore();
      };
      paintRing(180);
      paint.dome(ctx, 0, 0, 11.5, finish);
      paint.seam(ctx, [-10, -5, 0, -3.5, 10, -5]);
      paint.eye(ctx, 0, -1, 2.6);
      paintRing(0);
    },
    HIGH,
  );
}

export const planets = [pewter, walnut, verdigris, lapis, plum].map(planet);

/** A planet on its arm. `root` is where the boss is, seen from the planet. */
export function drawPlanet(pen: Pen, root: Point, index: number): void {
  pen.line(CENTRE, root, { stroke: 1.4, tint: brass.body, alpha: 0.7, layer: 'shadows' });
  pen.draw(planets[index % planets.length], { angle: 8 * sin(3 * pen.time + 70 * index) });
}
