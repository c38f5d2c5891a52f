import { effects, type Fx, type Pen, palette, pulse, shine } from 'tamaya/browser';
import { drawArmour, shedArmour } from '../../art/ground/armour.ts';
import { dirt } from '../../art/ground/dirt.ts';
import { mainspring } from '../../art/ground/fittings.ts';
import { hulk } from '../../art/ground/hulk.ts';
import { legs } from '../../art/ground/legs.ts';

const head = hulk.head(palette.fire);

/** It spends the last share of its health bare. */
function platesLeft(health: number): number {
  return Math.ceil(health * (hulk.armour.length + 1)) - 1;
}

/** A hulk. Its `health` is a share, from 1 down to 0. */
export const enemy = {
  sprites: [hulk, head],

  draw(pen: Pen, angle: number, walked: number, health: number): void {
    const plates = platesLeft(health);
    const heat = 1 - plates / hulk.armour.length;
    pen.group({ angle }, () => {
      shine(pen, 17, { x: 19, scaleX: 1.4, tint: palette.fire, alpha: 0.2, layer: 'shadows' });
      hulk.draw(pen, walked, () => {
        pen.draw(head);
        drawArmour(pen, hulk.armour, plates);
        shine(pen, 12, { x: -1, tint: palette.fire, alpha: heat * (0.25 + 0.25 * pulse(pen, 40)) });
      });
    });
  },

  /** Throws off whatever plates it has lost between two healths. */
  shed(fx: Fx, angle: number, before: number, after: number): void {
    shedArmour(fx, hulk.armour.slice(platesLeft(after), platesLeft(before)), angle);
  },

  explode(fx: Fx): void {
    effects.explosion(fx, { size: 17, plates: [legs.shin, legs.thigh, legs.shin, legs.shin], scar: true });
    for (const sprite of [mainspring, legs.shin]) dirt.toss(fx, sprite, fx.rng.range(0, 360), fx.rng.range(18, 44));
    fx.shake(2.5);
  },
};
