// The three small enemies: a crab that stands off, a dart that falls, and a rotor that drifts.
import { type Actor, DOWN, type Point, sin } from 'tamaya';
import { enamel, outline, type Pen, paint, palette, recoil, specks, sprite } from 'tamaya/browser';
import { cog, pair, vents } from '../../art/parts.ts';

const HIGH = { shadow: 12 };
const smallCog = cog(8, 9);

const claws = pair(
  18,
  32,
  (ctx) => {
    paint.plate(ctx, [-2, -2, 7, -3, 7, 2, -2, 2], enamel.iron, { bevel: 0.6 });
    paint.plate(ctx, outline.rounded([5, -11, 11, -7, 13, 4, 5, 17, 6.5, 5, 3, 0], 1.2), enamel.pewter, {
      decorate: () => paint.fill(ctx, [0, 6, 15, 3, 15, 20, 0, 20], enamel.brass.body),
    });
    paint.dome(ctx, 8, -3, 1.3);
  },
  { ...HIGH, pivot: [3, 13] },
);

const gun = sprite(20, 8, (ctx) => {
  paint.plate(ctx, outline.slab(16, 3.6, 0.5), enamel.iron, { bevel: 0.8 });
  paint.plate(ctx, outline.moved(outline.slab(3, 5.4, 0.6), 7, 0), enamel.brass, { bevel: 0.6 });
});

const scoutShell = sprite(
  28,
  26,
  (ctx) => {
    paint.plate(ctx, outline.mirrorX([6, -10, 12, -4, 10, 6, 4, 10]), enamel.pewter, {
      bevel: 2,
      decorate: () => vents(ctx, -3, -6.6, 6, 2),
    });
    paint.dome(ctx, 0, 2, 5.6);
    paint.eye(ctx, 0, 2, 3.3);
  },
  HIGH,
);

const fins = pair(
  18,
  32,
  (ctx) => {
    paint.plate(ctx, [0, -4, 14, -17, 12.5, -3, 0, 12], enamel.pewter, {
      decorate() {
        paint.line(ctx, [14, -4.5, 0, 12], enamel.brass.body, 4);
        paint.seam(ctx, [4, 1, 13, -10]);
      },
    });
  },
  { ...HIGH, pivot: [2, 18] },
);

const diverBody = sprite(
  16,
  40,
  (ctx) => {
    paint.plate(ctx, outline.moved(outline.slab(5, 6), 0, -11), enamel.iron, { bevel: 0.7 });
    paint.plate(ctx, outline.mirrorX([2.4, 6, 0, 19]), enamel.brass, { bevel: 1 });
    paint.plate(ctx, outline.rounded(outline.mirrorX([3, -10, 5.6, 1, 2.6, 10]), 1.5), enamel.pewter, { bevel: 1.8 });
    paint.eye(ctx, 0, 1.5, 2.6);
  },
  HIGH,
);

const sickle = sprite(
  24,
  22,
  (ctx) => {
    paint.plate(ctx, outline.rounded([3, -3.5, 13, -6, 19, 0, 18, 12, 13.5, 3, 3, 3], 2.5), enamel.pewter, {
      decorate: () => paint.line(ctx, [12, -7, 19.5, -1, 19, 13], enamel.brass.body, 4.5),
    });
  },
  { ...HIGH, pivot: [1, 8], facings: 6 },
);

const hub = sprite(20, 20, (ctx) => {
  paint.plate(ctx, outline.gear(8.5, 8, 1.6), enamel.brass, { bevel: 0.8 });
  paint.eye(ctx, 0, 0, 3.6);
});

/** What each enemy falls apart into. */
export const plates = {
  scout: [...claws.map((claw) => claw.sprite), smallCog, gun],
  diver: fins.map((fin) => fin.sprite),
  drifter: [sickle, sickle, sickle],
};

export const squadronSprites = [plates, scoutShell, diverBody, hub];

function drawEyeGlow(pen: Pen, y: number): void {
  const flare = recoil(pen.since('fired'), 14);
  pen.draw(specks.glow, { y, scale: 0.6 + 0.7 * flare, tint: palette.fire, alpha: 0.3 + 0.6 * flare, layer: 'glow' });
}

export function drawScout(pen: Pen, scout: Actor, prey: Point): void {
  const kick = recoil(pen.since('fired'), 14);
  pen.group({ y: 1.2 * sin(5 * pen.time + 70 * scout.id) - 2 * kick }, () => {
    pen.draw(smallCog, { y: -9, angle: 4 * pen.time });
    for (const { side, sprite } of claws) {
      pen.draw(sprite, { x: 8 * side, angle: side * (5 * sin(6 * pen.time) - 22 * kick) });
    }
    pen.group({ angle: scout.angleTo(prey) }, () => pen.draw(gun, { x: 9 - 4 * kick }));
    pen.draw(scoutShell);
    drawEyeGlow(pen, 2);
  });
}

export function drawDiver(pen: Pen, diver: Actor): void {
  const beat = sin(9 * pen.time + 70 * diver.id);
  const jet = { y: -13, angle: -DOWN, scaleX: 0.7 + 0.1 * sin(110 * pen.time), scaleY: 0.5 };
  pen.draw(specks.flame, { ...jet, tint: palette.fire, additive: true });
  for (const { side, sprite } of fins) pen.draw(sprite, { x: 2 * side, angle: 6 * side * beat });
  pen.draw(diverBody);
  drawEyeGlow(pen, 1.5);
}

export function drawDrifter(pen: Pen, drifter: Actor): void {
  const turn = 40 * drifter.id - 6 * pen.time;
  pen.circle(16, { stroke: 5, tint: enamel.pewter.light, alpha: 0.08 });
  for (const blade of [0, 120, 240]) pen.draw(sickle, { angle: turn + blade });
  pen.draw(hub);
  drawEyeGlow(pen, 0);
}
