// The Aegis: a walking citadel behind five great shields. Its dome opens by stages, and at last bares its hangars.
import { polar, sin } from 'tamaya';
import { enamel, outline, type Pen, paint, palette, pulse, recoil, shine, sprite } from 'tamaya/browser';
import { legs, type Stance } from '../../../art/ground/legs.ts';
import { cog } from '../../../art/parts.ts';
import { SHIELD_ARC } from '../../rules/foes.ts';
import { block, finish, flanks, hull, turning } from '../workshop.ts';
import { jet, type Machine, unfolded } from './machine.ts';

const CENTRE = { x: 0, y: 0 };
const LEAVES = [-2, -1, 0, 1, 2];
const LEAF_ARC = (2 * SHIELD_ARC) / LEAVES.length;
const SHIELD_REACH = 43;

const thigh = turning([-3, 28, 4.5], (ctx) => {
  block(ctx, [12, 0, 28, 3.6], enamel.brass, 1);
  block(ctx, [9, 0, 16, 7], enamel.iron, 1.4);
});

const shin = turning(
  [-6, 27, 6],
  (ctx) => {
    hull(ctx, [-5.5, 2, -2, 5.6, 10, 4.6, 26.5, 0], finish.bone, 1.5, () => paint.seam(ctx, [12, -6, 14, 0, 12, 6]));
    paint.dome(ctx, 0, 0, 2.6);
  },
  7,
);

const STRIDE: Stance = {
  feet: [
    { x: 34, y: 54 },
    { x: -10, y: 64 },
    { x: -52, y: 50 },
  ],
  stride: 20,
  girth: 1,
  limbs: { thigh, shin, length: 26 },
};

const ring = cog(33, 28);

const paintDeck = (ctx: CanvasRenderingContext2D): void => {
  paint.plate(ctx, outline.disc(29), enamel.pewter, { bevel: 1.8 });
  paint.around(ctx, 6, () => {
    paint.fill(ctx, outline.band(14, 26, -19, 19), palette.ink);
    paint.glow(ctx, 20, 0, 13, palette.fire);
    paint.plate(ctx, outline.mirrorY([25.5, 0, 19, 2.8, 15, 1]), finish.copper, { bevel: 0.7 });
  });
};
const deck = sprite(62, 62, paintDeck, { shadow: 10 });

const petal = turning([7, 30, 14], (ctx) => {
  paint.plate(ctx, outline.band(9, 28, -28.5, 28.5), finish.bone, {
    bevel: 1.6,
    decorate: () => paint.fill(ctx, outline.band(21.5, 24, -30, 30), finish.verdigris.body),
  });
  paint.dome(ctx, 16, 0, 1.5);
});

const eye = sprite(40, 40, (ctx) => {
  paint.plate(ctx, outline.gear(12.5, 12, 1.6), enamel.brass, { bevel: 1 });
  paint.eye(ctx, 0, 0, 7);
});

/** One leaf of the shield, about its own middle. */
const leaf = turning(
  [-16, 13, 11.5],
  (ctx) => {
    block(ctx, [-9, 0, 14, 3.4], enamel.pewter);
    hull(ctx, [12.5, 0, 5.5, 10.8, -5.5, 8.4, -4.5, 0], enamel.brass, 1.5);
    hull(ctx, [8.4, 0, 3.4, 7, -2.4, 5.6, -1.6, 0], finish.verdigris, 0.9);
    flanks(ctx, () => paint.dome(ctx, 0.8, 3.6, 0.9, finish.bone));
  },
  8,
);

function drawShield(pen: Pen, facing: number, walked: number): void {
  const struck = recoil(pen.since('parried'), 10);
  for (const place of LEAVES.toSorted((a, b) => Math.abs(b) - Math.abs(a))) {
    const angle = facing + LEAF_ARC * place;
    const reach = SHIELD_REACH - 2 * struck + 0.8 * sin(9 * walked + 50 * place);
    pen.draw(leaf, { ...polar(CENTRE, angle, reach), angle, flash: 0.25 * struck });
  }
}

export const aegis: Machine = {
  size: 40,
  plates: [leaf, petal, shin, petal, thigh, petal, shin, eye],
  draw(pen, pose) {
    const { walked, shield } = pose;
    const [ajar, open] = [unfolded(pose, 2), unfolded(pose, 3)];
    shine(pen, 80, { tint: palette.fire, alpha: 0.14 + 0.16 * open, layer: 'shadows' });
    legs.draw(pen, STRIDE, walked);
    pen.draw(ring, { angle: shield || 2 * walked });
    if (shield !== undefined) drawShield(pen, shield, walked);
    pen.group({ angle: legs.sway(STRIDE, walked) }, () => {
      pen.draw(deck);
      for (let angle = 0; angle < 360; angle += 60) {
        const turned = angle + 30 * open;
        const spread = { scaleX: 1 - 0.3 * open, scaleY: 1 - 0.45 * open };
        pen.draw(petal, { ...polar(CENTRE, turned, 4.5 * ajar + 17 * open), angle: turned, ...spread });
        if (open > 0) pen.group({ angle }, () => jet(pen, 28, 0, 0, 0.6 * open));
      }
      pen.draw(eye, { angle: -3 * walked, scale: 1 + 0.15 * open });
    });
    shine(pen, 22 + 16 * open, { tint: palette.fire, alpha: 0.15 + 0.2 * pulse(pen, 70) });
  },
};

/** The shield's leaves fall when it drops. */
export const aegisParts = { leaf, ring, deck };
