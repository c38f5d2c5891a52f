// The player's ship: a crane with a brazier on its back, round which its sparks circle.
import { clamp, lerp, polar, SECOND, sin, UP } from 'tamaya';
import { enamel, marks, outline, type Pen, paint, palette, recoil, specks, sprite } from 'tamaya/browser';
import { drawJet } from '../../art/fighter.ts';
import { pair } from '../../art/parts.ts';
import { GRAZE_RADIUS, isSafe, MOST_SPARKS, optionsOf, Ship, setting, type World } from '../rules/index.ts';
import { drawArc } from './signs.ts';
import { block, brass, CENTRE, drawPair, ember, FURNACE, iron } from './workshop.ts';

const { ivory, cyan } = enamel;
const LOW = { shadow: 14 };

const wings = pair(
  26,
  32,
  (ctx) => {
    for (const feather of [0, 1, 2]) {
      const [x, y] = [8 + 4.6 * feather, 4 - 2.4 * feather];
      paint.plate(ctx, [x - 4, y - 3, x + 1, y - 5, x + 3.6, y + 8, x - 1, y + 5], cyan, { bevel: 0.6, lift: 0.6 });
    }
    paint.plate(ctx, outline.rounded([0, -3, 9, -4, 22, -15, 21, -3, 11, 4.5, 0, 7], 1), ivory, {
      bevel: 1,
      decorate() {
        paint.line(ctx, [15, -11, 22, -5], brass.body, 1.6);
        paint.seam(ctx, [4, 2, 10, 0.4, 17, -5], 0.4);
      },
    });
  },
  { ...LOW, pivot: [1, 17] },
);

const tails = pair(10, 20, (ctx) => paint.plate(ctx, [0, 0, 3.4, 0, 7, 16, 1, 9], ivory, { bevel: 0.7 }), {
  ...LOW,
  pivot: [1, 2],
});

const body = sprite(
  22,
  46,
  (ctx) => {
    paint.mirrored(ctx, 'x', () => {
      block(ctx, 6.5, -7, 1.8, 11, iron);
      paint.plate(ctx, [1, -14, 6, -10, 6, -8, 1, -9], cyan, { bevel: 0.5 });
    });
    block(ctx, 0, 12, 6, 5, iron);
    paint.plate(ctx, outline.rounded(outline.mirrorX([0, -22.5, 2.6, -12, 6, 1, 3.6, 11]), 2.5), ivory, { bevel: 1.6 });
    paint.plate(ctx, outline.rounded(outline.mirrorX([0, -17, 1.8, -9.5, 1.3, -6.5]), 1.2), cyan, {
      bevel: 0.7,
      lift: 0,
    });
    paint.plate(ctx, outline.disc(4.6), brass, { bevel: 0.8 });
  },
  LOW,
);

/** An option is a paper lantern with fins. */
const lantern = sprite(
  20,
  22,
  (ctx) => {
    paint.mirrored(ctx, 'x', () => paint.plate(ctx, [3, -2, 9, -7, 7.5, 4, 3, 5], ivory, { bevel: 0.7 }));
    paint.dome(ctx, 0, 0, 5, cyan);
    for (const y of [-5.4, 5.4]) block(ctx, 0, y, 6, 2.4, ivory);
    paint.glow(ctx, 0, 0, 7, cyan.light, 0.6);
  },
  LOW,
);

export const shipSprites = [wings, tails, body, lantern];
export const shipPlates = [body, ...[...wings, ...tails].map((part) => part.sprite)];

function drawHull(pen: Pen, tuck: number): void {
  const bank = clamp(pen.drift.x / 4.5, -1, 1);
  const kick = recoil(pen.since('fired'), 5);
  pen.group({ y: kick, angle: 7 * bank, scale: 0.9 }, () => {
    drawJet(pen, 0, 14, lerp(1.15, 0.7, tuck) - clamp(pen.drift.y / 12, -0.35, 0.35));
    drawPair(pen, tails, 2, 7, 10 * tuck);
    for (const { side, sprite } of wings) {
      const dip = Math.max(0, side * bank);
      const scaleX = 1 - 0.12 * Math.abs(bank) - 0.3 * dip;
      pen.draw(sprite, {
        x: 2 * side,
        y: 2 - 3 * tuck,
        angle: side * (2 * sin(5 * pen.time) + 56 * tuck),
        scaleX,
        tint: dip > 0.4 ? '#C4CADB' : undefined,
      });
    }
    pen.draw(body, { scaleX: 1 - 0.14 * Math.abs(bank) });
    for (const x of [-6.5, 6.5]) {
      pen.draw(specks.flame, {
        x,
        y: -13,
        angle: UP,
        scale: 0.5,
        tint: palette.cyan,
        alpha: pen.flashes ? kick : 0,
        layer: 'glow',
      });
    }
  });
}

/** Each spark in hand circles the ship, trailing fire. */
function drawSparks(pen: Pen, count: number): void {
  pen.group({ layer: 'glow', tint: FURNACE }, () => {
    for (let i = 0; i < count; i++) {
      const angle = (360 * i) / count + 3.2 * pen.time;
      const place = polar(CENTRE, angle, GRAZE_RADIUS);
      pen.draw(specks.flame, { ...place, angle: angle - 106, scaleX: 0.7, scaleY: 0.36 });
      pen.draw(specks.glow, { ...place, scale: 0.55, alpha: 0.7 });
      pen.draw(specks.star, {
        ...place,
        angle: 45 + 5 * pen.time,
        scale: 0.44 + 0.06 * sin(31 * pen.time),
        tint: ember.light,
      });
    }
  });
}

/** The ring within which bullets graze. It fills as they charge the next spark. */
function drawGrazeRing(pen: Pen, { state }: World, charge: number, tuck: number): void {
  pen.group({ layer: 'glow' }, () => {
    pen.circle(GRAZE_RADIUS + 14 * (1 - tuck), { stroke: 0.7, tint: palette.cyan, alpha: 0.2 * tuck });
    const alpha = Math.max(0.35 + 0.25 * tuck, recoil(pen.since('grazed'), 30));
    if (state.sparks < MOST_SPARKS) drawArc(pen, GRAZE_RADIUS, charge, 1.5, { tint: FURNACE, alpha, additive: false });
  });
}

export function drawShip(pen: Pen, w: World): void {
  const { state } = w;
  if (state.ship === 'down' || state.ship === 'out' || w.outcome === 'lost') return;
  const ship = w.one(Ship);
  const { tuck } = ship.data;
  const isShielded = state.ship === 'flying' && isSafe(w);
  // Its own fire must not hide it.
  const layer = w.tick - state.burn.litAt < 2 * SECOND ? 'warnings' : 'machines';
  pen.group({ layer, flash: isShielded ? 0.25 + 0.2 * sin(18 * pen.time) : 0 }, () => {
    for (const { x, y } of optionsOf(w)) {
      pen.group(
        {
          x: x - ship.x - pen.drift.x,
          y: y - ship.y + sin(6 * pen.time),
          angle: 3 * pen.drift.x,
          scale: 1 - 0.3 * tuck,
        },
        () => {
          drawJet(pen, 0, 6, 0.45);
          pen.draw(lantern);
        },
      );
    }
    drawHull(pen, tuck);
  });
  // The shield closes in as it runs out.
  if (isShielded)
    pen.draw(specks.wave, {
      scale: 0.3 + 0.2 * Math.min(1, (state.safeUntil - w.tick) / 40),
      tint: palette.cyan,
      alpha: 0.5,
      layer: 'glow',
    });
  drawGrazeRing(pen, w, state.charge / setting(w).grazesPerSpark, tuck);
  drawSparks(pen, state.sparks);
  pen.circle(5.6, { tint: palette.ink, alpha: 0.7 * tuck, layer: 'warnings' });
  pen.circle(6, { stroke: 0.9, tint: palette.ivory, alpha: tuck, layer: 'top' });
  marks.hitPoint(pen, Ship.shape.radius + 0.6 * tuck);
}
