// The enemies on legs: Hulk, Mite, Splitter and Mortar.
import { polar, sin } from 'tamaya';
import { type Ctx, effects, enamel, outline, paint, recoil, shine, specks } from 'tamaya/browser';
import { platePair } from '../../art/ground/armour.ts';
import { chitin, mainspring, part } from '../../art/ground/fittings.ts';
import { hulk as hulkParts } from '../../art/ground/hulk.ts';
import { legs, type Stance } from '../../art/ground/legs.ts';
import { MORTAR_RELOAD } from '../rules/enemies.ts';
import { EYE, type Machine } from './machine.ts';

const hulkHead = hulkParts.head(EYE);

export const hulk: Machine = {
  sprites: [hulkParts, hulkHead],
  armour: hulkParts.armour,
  wreckage: [mainspring, legs.shin],
  draw(pen, { data }, plates) {
    hulkParts.draw(pen, data.walked, () => {
      pen.draw(hulkHead);
      plates();
    });
  },
};

function paintMite(ctx: Ctx): void {
  paint.mirrored(ctx, 'y', () => paint.plate(ctx, [4, 1, 5, 3.8, 9.5, 1.4, 6.5, 1.8], enamel.brass, { bevel: 0.4 }));
  paint.plate(ctx, outline.rounded(outline.mirrorY([6, 2, 1, 4, -6, 2.5]), 2), enamel.iron, { bevel: 0.6 });
  paint.eye(ctx, 3.4, 0, 1.9, EYE);
}

const miteBody = part(11, paintMite, 2);
/** One of its two tripods of legs. The other is its mirror image. */
const miteLegs = part(
  11,
  (ctx) => {
    for (const leg of [
      [1, 0, 3.5, 6, 7, 8],
      [0, 0, -0.5, -6.5, -2, -9.5],
      [-2, 0, -5, 6, -9, 7.5],
    ]) {
      paint.line(ctx, leg, enamel.iron.shadow, 2.2);
      paint.line(ctx, leg, enamel.brass.body, 1);
    }
  },
  1,
);

export const mite: Machine = {
  sprites: [miteBody, miteLegs],
  armour: platePair({ x: -3, y: 2.4 }, [4.5, -2.2, 3.5, 2, -1, 2.4, -5.5, -1.6]),
  wreckage: [],
  draw(pen, { data }, plates) {
    const scurry = 16 * sin(50 * data.walked);
    for (const scaleY of [1, -1]) pen.draw(miteLegs, { scaleY, angle: scurry * scaleY });
    pen.draw(miteBody);
    plates();
  },
  explode(fx) {
    effects.explosion(fx, { size: 6, plates: [mite.armour[0].sprite] });
    fx.emit(specks.scorch, { life: 600, scale: 0.4, alpha: 0.6, layer: 'scars' });
  },
};

const SPLITTER_STANCE: Stance = { feet: [{ x: 0, y: 21 }], stride: 7, girth: 1.4 };
const PODS = [135, -135, 45, -45].map((angle) => ({ angle, ...polar({ x: 0, y: 0 }, angle, 11.5) }));

/** Each lid that comes off shows the Mite that lies under it. */
const splitterBody = part(22, (ctx) => {
  paint.plate(ctx, outline.slab(34, 4, 1.5), enamel.brass, { bevel: 0.6 });
  ctx.rotate(Math.PI / 4);
  paint.around(ctx, 4, () => {
    paint.plate(ctx, outline.disc(7.6, 11.5, 0), enamel.iron, { bevel: 1 });
    ctx.translate(11, 0);
    ctx.scale(0.7, 0.7);
    paintMite(ctx);
  });
});
const podLid = part(9, (ctx) => {
  paint.dome(ctx, 0, 0, 7.2, chitin);
  paint.line(ctx, outline.band(4.6, 4.6, 110, 250), enamel.brass.body, 1.4);
  paint.seam(ctx, [-1, 0, 7, 0]);
  paint.dome(ctx, -1, 0, 1.2);
});
const splitterHub = part(9, (ctx) => {
  paint.plate(ctx, outline.gear(6.6, 8, 1.6), enamel.brass, { bevel: 0.7, lift: 2 });
  paint.eye(ctx, 0, 0, 2.9, EYE);
});

export const splitter: Machine = {
  sprites: [splitterBody, splitterHub],
  armour: PODS.map((pod) => ({ ...pod, sprite: podLid })),
  wreckage: [podLid, podLid],
  draw(pen, { data }, plates) {
    legs.draw(pen, SPLITTER_STANCE, data.walked);
    pen.group({ angle: 3 * legs.sway(SPLITTER_STANCE, data.walked) }, () => {
      pen.draw(splitterBody);
      plates();
      pen.draw(splitterHub, { angle: 9 * data.walked });
    });
  },
};

const MORTAR_STANCE: Stance = {
  feet: [
    { x: 15, y: 20 },
    { x: -22, y: 19 },
  ],
  stride: 8,
  girth: 1.5,
};

const mortarBed = part(16, (ctx) => {
  paint.plate(ctx, outline.mirrorY([10, 4, -2, 10, -14, 7]), enamel.iron);
  for (const y of [-3.5, 3.5]) paint.dome(ctx, -11, y, 1.6);
});
/** A fat tube that leans towards the turret, so its mouth is seen from above. */
const mortarTube = part(
  22,
  (ctx) => {
    paint.plate(ctx, outline.rounded(outline.mirrorY([12, 6.6, -4, 5, -8, 2.5]), 2), enamel.brass, {
      bevel: 2.4,
      decorate() {
        for (const x of [-2, 4]) paint.line(ctx, [x, -8, x - 1.5, 0, x, 8], enamel.iron.body, 1.5);
      },
    });
    paint.plate(ctx, outline.disc(7.4, 12, 0), chitin, { bevel: 1.2 });
    paint.fill(ctx, outline.disc(5, 12.3, 0), enamel.iron.shadow);
    paint.eye(ctx, 11.6, 0, 2, EYE);
  },
  8,
);

export const mortar: Machine<{ loaded: number }> = {
  sprites: [mortarBed, mortarTube],
  armour: [
    ...platePair({ x: -10, y: 9 }, [5, -5, 5, 3.5, -7, 4, -4, -3]),
    ...platePair({ x: 1, y: 9.5 }, [6.5, -4, 3, 3.5, -5.5, 3.5, -5.5, -4.5]),
  ],
  wreckage: [mortarTube, legs.shin],
  draw(pen, { data }, plates) {
    const swelling = Math.max(0, 4 * (data.loaded / MORTAR_RELOAD) - 3);
    legs.draw(pen, MORTAR_STANCE, data.walked);
    pen.draw(mortarBed);
    plates();
    pen.draw(mortarTube, { x: -7 * recoil(pen.since('lobbed'), 24) - 2 * swelling, scaleY: 1 + 0.18 * swelling });
    shine(pen, 16, { x: 10, tint: EYE, alpha: 0.8 * swelling });
  },
};
