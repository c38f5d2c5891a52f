// Stage 3: a black sea under thunderheads. A waterspout walks on the horizon, and rain drives across the view.
import { lerp, Rng } from 'tamaya';
import { type Ctx, fade, outline, type Pen, paint, type Sprite, specks, sprite } from 'tamaya/browser';
import { cloudBank } from '../../../art/cloud-sea.ts';
import { drawAcross, HORIZON, melt, rush, type Scenery, scatter, scud, softBackdrop, wash } from './depth.ts';

const DEEP = '#07161F';
const FOAM = '#315A62';
const SWELL = 300;
/** Ticks between strokes of lightning. */
const THUNDER = 290;

const heavens = softBackdrop((ctx) => {
  wash(ctx, -10, HORIZON + 1, '#08121C', '#0D222E', '#163840');
  wash(ctx, HORIZON, 510, '#143842', '#0B202C', '#08151F');
  paint.glow(ctx, 110, HORIZON - 20, 170, '#1E444A', 0.45);
});

/** A wave whose crest curls to the right and breaks into claws of foam. */
function breaker(ctx: Ctx, rng: Rng, size: number): void {
  const back = (inset: number): number[] =>
    outline
      .rounded([-74, 14 + inset, -34, 2 + inset, -8, -25 + inset, 14, -27 + inset, 24, -15 + inset], 16)
      .slice(12, 48);
  const body = [-80, 70, -80, 16, ...back(0), 23, -16, 14, -17, 11, -6, 24, 9, 70, 17, 70, 70];
  ctx.scale(size, size);
  paint.fill(ctx, body, paint.blend(ctx, [0, -28, 6, 44], '#1A4650', '#0F2C3A', fade(DEEP, 0)));
  for (const inset of [6, 12, 19, 27]) paint.line(ctx, back(inset).slice(0, 28), fade(FOAM, 0.5 - inset / 70), 0.7);
  paint.line(ctx, back(0), paint.blend(ctx, [-50, 0, 0, 0], fade(FOAM, 0), FOAM), 1.8);
  for (let claw = 0; claw < 8; claw++) {
    const [x, y] = [-6 + 4 * claw, -23 + 0.5 * (claw - 2.6) ** 2 * 0.7];
    paint.line(ctx, outline.moved(outline.band(3, 3, -130, 40 + rng.spread(30)), x, y + 2), FOAM, 1.1);
    paint.fill(ctx, outline.disc(0.5, x + rng.range(4, 12), y - rng.range(-4, 7)), FOAM);
  }
}

/** A row of waves that meets the next without a seam. */
function swell(seed: number): Sprite {
  const paintSwell = (ctx: Ctx): void => {
    ctx.fillStyle = paint.blend(ctx, [0, 8, 0, 64], fade('#0D2834', 0), '#0B222E', fade(DEEP, 0));
    ctx.fillRect(-SWELL, 8, 2 * SWELL, 60);
    for (let i = 4; i >= -4; i--) {
      const rng = new Rng(10 * seed + ((i + 8) % 4));
      ctx.save();
      ctx.translate((i * SWELL) / 4 + rng.spread(14), rng.spread(6));
      breaker(ctx, rng, rng.range(0.5, 1.05));
      ctx.restore();
    }
    melt(ctx, 34, 68);
  };
  return sprite(SWELL, 116, paintSwell, { pivot: [SWELL / 2, 46], detail: 0.8 });
}

const swells = [1, 2, 3].map(swell);

const stack = sprite(
  70,
  130,
  (ctx) => {
    const lit = [-30, 64, -22, 12, -24, -6, -15, -22, -14, -48, -4, -60];
    const rock = paint.blend(ctx, [-24, 0, 20, 0], '#1C3A46', '#0C1C28', DEEP);
    paint.fill(ctx, [...lit, 7, -54, 10, -20, 17, -30, 23, -12, 22, 20, 32, 64], rock);
    paint.line(ctx, lit, FOAM, 0.8);
    for (const x of [-11, -3, 6]) paint.line(ctx, [x, -40 + x, x - 3, -8, x + 1, 14, x - 4, 50], fade(DEEP, 0.7), 1.2);
    melt(ctx, 30, 62);
  },
  { detail: 0.8 },
);

const thunderhead = cloudBank(9, 24, { rim: '#274E58', body: '#122B38', shadow: '#091622' });

/** One turn of the waterspout. */
const whorl = sprite(
  100,
  100,
  (ctx) => {
    paint.glow(ctx, 0, 0, 50, '#0C202C', 1);
    paint.around(ctx, 3, (i) => {
      const streak = paint.blend(ctx, [40, 0, -20, 40], fade(FOAM, 0), fade(FOAM, 0.75), fade(FOAM, 0));
      paint.fill(ctx, outline.band(30 + 3 * i, 36 + 4 * i, 0, 130), streak);
    });
  },
  { detail: 0.4 },
);

const bolt = sprite(
  90,
  150,
  (ctx) => {
    const rng = new Rng(5);
    const fork = (x: number, y: number, width: number): void => {
      if (y > 66 || width < 0.3) return;
      const [toX, toY] = [x + rng.spread(9), y + rng.range(5, 11)];
      paint.line(ctx, [x, y, toX, toY], '#6CA4B0', width);
      fork(toX, toY, 0.95 * width);
      if (rng.chance(0.3)) fork(toX, toY, 0.42 * width);
    };
    fork(0, -72, 1.8);
  },
  { detail: 0.6 },
);

const rain = sprite(
  220,
  220,
  (ctx) => {
    const rng = new Rng(3);
    for (let drop = 0; drop < 44; drop++) {
      const [x, y, length] = [rng.spread(98), rng.range(-108, 74), rng.range(14, 34)];
      paint.line(ctx, [x, y, x - length / 4, y + length], fade('#6CA4B0', rng.range(0.07, 0.2)), 0.6);
    }
  },
  { detail: 0.7 },
);

function drawSpout(pen: Pen, time: number): void {
  for (let i = 0; i < 30; i++) {
    const up = i / 29;
    const width = 0.16 + 1.25 * up ** 3 + 0.4 * (1 - up) ** 12;
    const x = 15 * Math.sin(4.4 * up + time / 90) * (1 - 0.5 * up);
    pen.group({ x, y: -150 * up, scaleX: width, scaleY: 0.14 + 0.16 * width }, () => {
      pen.draw(whorl, { angle: 47 * i - (7 - 4 * up) * time });
    });
  }
}

/** Lightning is far off and dim: it swells and fades, and never blinks. */
function drawLightning(pen: Pen, time: number): void {
  const age = time % THUNDER;
  if (!pen.flashes || pen.calm || age > 50) return;
  const stroke = Math.floor(time / THUNDER);
  const alpha = Math.min(age / 3, (1 - age / 50) ** 2);
  pen.group({ x: 200 + 170 * scatter(stroke), y: 120, alpha }, () => {
    pen.draw(specks.glow, { y: -30, scale: 9, tint: '#08161C', additive: true });
    pen.draw(bolt, { scaleX: stroke % 2 === 0 ? 1 : -1 });
  });
}

export const storm: Scenery = {
  sprites: [heavens, swells, stack, thunderhead, whorl, bolt, rain],
  draw(pen, time, progress) {
    pen.draw(heavens);
    drawLightning(pen, time);
    // The clouds hang upside down, lit from below by the gap at the horizon.
    const drawCeiling = (y: number, scale: number): void =>
      pen.group({ y, scaleY: -1 }, () =>
        drawAcross(pen, thunderhead, { y: 0, scale, alpha: 1 }, 430, -scale * time * 0.3),
      );
    drawCeiling(104, 0.55);
    pen.group({ x: lerp(120, 74, progress), y: HORIZON + 6, scale: lerp(0.8, 1.1, progress) }, () =>
      drawSpout(pen, time),
    );
    drawCeiling(44, 0.85);
    drawCeiling(-22, 1.25);
    rush(time / 52, 10, (row) => {
      const { number, y, scale, alpha } = row;
      const side = number % 14 === 0 ? 1 : -1;
      if (number % 7 === 0) pen.draw(stack, { x: 200 + 140 * side * scale, y: y - 30 * scale, scale, alpha });
      const heave = { ...row, y: y + scale * (14 + 5 * Math.sin(time / 34 + 1.7 * number)) };
      drawAcross(pen, swells[number % swells.length], heave, SWELL, 150 * scatter(number) + time / 3);
    });
    pen.tile(rain, { x: -2.5 * time, y: 10 * time });
    pen.tile(scud, { x: -1.4 * time, y: 3 * time, tint: '#2E5A64', alpha: 0.14 });
  },
};
