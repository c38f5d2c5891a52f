import { type Point, polar, sin } from 'tamaya';
import { enamel, outline, type Pen, paint, palette, pulse, recoil, shine, sprite } from 'tamaya/browser';
import { chitin, part } from '../../art/ground/fittings.ts';
import { legs, type Stance } from '../../art/ground/legs.ts';
import { cog } from '../../art/parts.ts';
import { HALF_GAP, type Works } from '../rules/bosses/hive.ts';
import { CENTRE } from '../rules/kit.ts';
import { EYE, type Machine } from './machine.ts';
import { rotor } from './vehicles.ts';

const HUB: Point = { x: 0, y: 0 };
const CELL = 8.2;
const VANES = 6;
const VANE_ARC = (360 - 2 * HALF_GAP) / VANES;
const STANCE: Stance = {
  feet: [
    { x: 40, y: 58 },
    { x: -4, y: 68 },
    { x: -48, y: 56 },
  ],
  stride: 20,
  girth: 3,
};
/** Two rings of six cells round the queen, the inner ring first. */
const CELLS = [0, 1].flatMap((ring) =>
  [0, 3, 1, 4, 2, 5].map((i) => polar(HUB, 60 * i + (ring === 0 ? 30 : 0), ring === 0 ? 19.5 : 29)),
);

const comb = part(44, (ctx) => {
  paint.plate(ctx, outline.rounded(outline.polygon(42, 6), 5), enamel.brass, { bevel: 2.4 });
  paint.plate(ctx, outline.rounded(outline.polygon(38, 6), 4), enamel.iron, { bevel: 1, lift: 0 });
  for (const { x, y } of CELLS) {
    paint.plate(ctx, outline.moved(outline.polygon(CELL - 0.6, 6), x, y), enamel.brass, { bevel: 0.7, lift: 0 });
    paint.fill(ctx, outline.moved(outline.polygon(CELL - 2.6, 6), x, y), '#2A0F26');
    paint.glow(ctx, x, y, 6, EYE, 0.9);
  }
  paint.around(ctx, 6, () => paint.dome(ctx, 0, 31.5, 2));
});
const cap = part(10, (ctx) => {
  paint.plate(ctx, outline.polygon(CELL, 6), chitin, { bevel: 1.8 });
  paint.dome(ctx, 0, 0, 1.1);
});
const crownWheel = cog(13.5, 14);
const queen = sprite(36, 36, (ctx) => paint.eye(ctx, 0, 0, 7.5, EYE));
const nacelle = part(24, (ctx) => {
  paint.plate(ctx, outline.mirrorY([-8, 3, -23, 5]), enamel.pewter, {
    decorate: () => paint.seam(ctx, [-22, 0, -8, 0]),
  });
  paint.around(ctx, 4, () => paint.line(ctx, [0, 0, 11, 11], enamel.iron.body, 1.8));
  paint.plate(ctx, outline.band(13.5, 17.5, 0, 359.5), chitin, {
    bevel: 1.2,
    decorate: () => paint.fill(ctx, outline.band(12, 19, -28, 28), enamel.brass.body),
  });
});
/** A sixth of the shield. It is centred, and belongs 46 from the hub. */
const vane = part(20, (ctx) => {
  const violet = { shadow: '#3A2466', body: '#9A74DC', light: '#EEDCFF' };
  paint.plate(ctx, outline.moved(outline.band(41, 50, 1 - VANE_ARC / 2, VANE_ARC / 2 - 1), -46, 0), violet, {
    bevel: 1.5,
    decorate: () => paint.seam(ctx, [-0.5, -9, 0.3, 0, -0.5, 9], 0.9),
  });
});
const prow = part(30, (ctx) => {
  paint.plate(ctx, outline.mirrorY([28, 0, 8, 12, 12, 17, -6, 28, -16, 24, -8, 0]), enamel.pewter, {
    bevel: 2.4,
    decorate() {
      for (const x of [-4, 6]) paint.line(ctx, [x - 17, -28, x + 8, 0, x - 17, 28], enamel.brass.body, 3);
    },
  });
});
const armour = CELLS.map((cell) => ({ ...cell, sprite: cap }));

/** `folded` goes from 0 in flight to 1 on the ground, where the rotors swing back to push. */
function drawHull(pen: Pen, folded: number, plates: () => void): void {
  const spin = pen.calmTime;
  for (const side of [-1, 1]) {
    for (const [open, shut] of [
      [52, 112],
      [128, 156],
    ]) {
      pen.group({ angle: side * (open + (shut - open) * folded + 2 * sin(3 * spin + open)) }, () => {
        pen.draw(rotor, { x: 58 - 6 * folded, angle: 27 * side * spin, scale: 1.35 });
        pen.draw(nacelle, { x: 58 - 6 * folded });
      });
    }
  }
  if (folded > 0) pen.draw(prow, { x: 8 + 30 * folded });
  pen.draw(comb);
  plates();
  pen.draw(crownWheel, { angle: 1.5 * spin });
  pen.draw(queen, { scale: 1 + 0.3 * recoil(pen.since('launched'), 20) });
}

export const hive: Machine<Works> = {
  sprites: [comb, crownWheel, queen, nacelle, vane, prow],
  armour,
  wreckage: [nacelle, crownWheel, nacelle, prow],
  facing: (foe) => foe.angleTo(CENTRE),
  draw(pen, foe, plates) {
    const { act, gap, walked } = foe.data;
    const folded = act === 'ram' ? sin(90 * Math.min(1, pen.since('grounded') / 40)) : 0;
    if (act === 'ram') pen.group({ scale: 0.5 + 0.5 * folded }, () => legs.draw(pen, STANCE, walked));
    pen.group({ shadow: 24 - 18 * folded }, () => drawHull(pen, folded, plates));
    shine(pen, 26, { tint: EYE, alpha: 0.15 + 0.15 * pulse(pen, 60) });
    if (act !== 'shield') return;
    const open = Math.min(1, pen.since('broke') / 30);
    for (let i = 0; i < VANES; i++) {
      const angle = gap - foe.angleTo(CENTRE) + 180 + (i - (VANES - 1) / 2) * VANE_ARC * open;
      pen.draw(vane, { ...polar(HUB, angle, 46), angle, flash: 0.3 * recoil(pen.since('deflected')) });
      shine(pen, 20, { ...polar(HUB, angle, 48), tint: palette.needle, alpha: 0.22 });
    }
  },
  remains: (pen) => drawHull(pen, 0.5, () => {}),
};
