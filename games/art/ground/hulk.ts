// A slow, six-legged machine that loses its armour plate by plate.
import { type Point, polar } from 'tamaya';
import { effects, enamel, type Fx, outline, type Pen, paint, palette, type Sprite } from 'tamaya/browser';
import { dirt } from './dirt.ts';
import { chitin, mainspring, part, pulse, shine } from './fittings.ts';
import { legs, type Stance } from './legs.ts';

const STANCE: Stance = {
  feet: [
    { x: 19, y: 18 },
    { x: -3, y: 23 },
    { x: -20, y: 17 },
  ],
  stride: 6,
  girth: 1.1,
};

const frame = part(17, (ctx) => {
  paint.mirrored(ctx, 'y', () => paint.plate(ctx, [8, 2, 9, 6, 14, 5, 16, 1.8, 12.5, 3], enamel.brass, { bevel: 0.6 }));
  paint.plate(ctx, outline.slab(22, 17, 5), enamel.iron, {
    decorate() {
      for (const x of [-8, -6, 4, 6]) paint.seam(ctx, [x, -9, x, 9]);
    },
  });
});

const head = part(15, (ctx) => {
  paint.plate(ctx, outline.moved(outline.slab(7, 8, 2), 9, 0), enamel.iron, { bevel: 0.8 });
  paint.eye(ctx, 9.5, 0, 2.4);
  paint.eye(ctx, -1, 0, 2.6);
});

/** A piece of armour: where it sits, and its sprite, which is centred so that it can tumble. */
interface Plate extends Point {
  readonly sprite: Sprite;
}

function plate(x: number, side: number, corners: readonly number[]): Plate {
  const sprite = part(10, (ctx) => {
    ctx.scale(1, side);
    paint.plate(ctx, outline.rounded(corners, 1), chitin, {
      bevel: 1.1,
      decorate: () => paint.line(ctx, [-9, 3.6, 9, 0.6], enamel.brass.body, 1.6),
    });
    paint.dome(ctx, -2, -2, 0.8);
  });
  return { x, y: 6 * side, sprite };
}

const SHOULDER = [-5, -5.6, 0.5, -5.6, 2, -2, 8.5, -1, 5, 3.8, -1, 6, -7, 6.4, -5, 2];
const HAUNCH = [6, -5.6, 6, 4.6, -2, 4.4, -8.5, 2.4, -6, -1.5, -7.5, -5.6];
/** The last in the list is the first to go. */
const ARMOUR = [plate(-6, 1, HAUNCH), plate(-6, -1, HAUNCH), plate(5, 1, SHOULDER), plate(5, -1, SHOULDER)];

/** It spends the last share of its health bare. */
function platesLeft(health: number): number {
  return Math.ceil(health * (ARMOUR.length + 1)) - 1;
}

/** A hulk. Its `health` is a share, from 1 down to 0. */
export const hulk = {
  sprites: [legs, frame, mainspring, head, ARMOUR],

  draw(pen: Pen, angle: number, walked: number, health: number): void {
    const plates = platesLeft(health);
    const heat = 1 - plates / ARMOUR.length;
    pen.group({ angle }, () => {
      shine(pen, 17, { x: 19, scaleX: 1.4, tint: palette.fire, alpha: 0.2, layer: 'shadows' });
      legs.draw(pen, STANCE, walked);
      pen.group({ angle: legs.sway(STANCE, walked) }, () => {
        pen.draw(frame);
        pen.draw(mainspring, { x: -1, angle: 14 * walked, scale: 0.9 });
        pen.draw(head);
        for (const { sprite, x, y } of ARMOUR.slice(0, plates)) pen.draw(sprite, { x, y });
        shine(pen, 12, { x: -1, tint: palette.fire, alpha: heat * (0.25 + 0.25 * pulse(pen, 40)) });
      });
    });
  },

  /** Throws off whatever plates it has lost between two healths. */
  shed(fx: Fx, angle: number, before: number, after: number): void {
    for (const { sprite, x, y } of ARMOUR.slice(platesLeft(after), platesLeft(before))) {
      const seat = polar(polar({ x: 0, y: 0 }, angle, x), angle + 90, y);
      const there = fx.at(seat.x, seat.y);
      dirt.toss(there, sprite, angle + Math.sign(y) * fx.rng.range(85, 140), fx.rng.range(22, 36), angle);
      effects.sparks(there, 8, 4);
      effects.light(there, 20, palette.fire);
    }
  },

  explode(fx: Fx): void {
    effects.explosion(fx, { size: 17, plates: [legs.shin, legs.thigh, legs.shin, legs.shin], scar: true });
    for (const sprite of [mainspring, legs.shin]) dirt.toss(fx, sprite, fx.rng.range(0, 360), fx.rng.range(18, 44));
    fx.shake(2.5);
  },
};
