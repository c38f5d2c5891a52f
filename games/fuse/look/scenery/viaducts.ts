// Stage 2: night trains cross a valley of viaducts, below a mill town and its great spinning wheel.
import { lerp, Rng } from 'tamaya';
import { type Ctx, fade, mix, outline, type Pen, paint, sprite } from 'tamaya/browser';
import {
  drawAcross,
  HORIZON,
  LAMP,
  melt,
  type Row,
  rush,
  type Scenery,
  scatter,
  scud,
  softBackdrop,
  stars,
  wash,
} from './depth.ts';

const DARK = '#120E24';
const STONE = '#2B2244';
const RIM = '#57456E';
const SPAN = 240;
const WHEEL = 104;

const heavens = softBackdrop((ctx) => {
  wash(ctx, -10, HORIZON + 1, '#0C0A20', '#181334', '#33244A', '#56383F');
  wash(ctx, HORIZON, 510, '#46303F', '#221A3A', '#15112C', '#0E0C22');
  paint.glow(ctx, 130, HORIZON, 190, '#70483A', 0.4);
});

/** Roofs, chimneys and lit windows along the horizon. */
const town = sprite(
  420,
  130,
  (ctx) => {
    const rng = new Rng(8);
    for (const [rank, tint] of ['#35273F', '#281E3A', '#1D1632'].entries()) {
      for (let x = -214; x < 214; x += rng.range(10, 19)) {
        const [half, top] = [rng.range(5, 10), 10 * rank - rng.range(2, 14) - 20 * (x / 210) ** 2];
        const peak = rng.chance(0.2) ? 3 * half : 0.6 * half;
        paint.fill(ctx, [x - half, 65, x - half, top, x, top - peak, x + half, top, x + half, 65], tint);
        paint.line(ctx, [x - half, top, x, top - peak], fade(RIM, 0.7), 0.6);
        if (rng.chance(0.2)) paint.line(ctx, [x + half, top, x + half, top - rng.range(16, 28)], tint, 2.6);
        for (let pane = 0; pane < 2 * rank + 1; pane++) {
          ctx.fillStyle = fade(LAMP, rng.range(0.15, 0.55));
          ctx.fillRect(x + 3 * rng.int(-1, 1) - 0.6, top + 3 + 4 * rng.int(0, 4), 1.2, 1.8);
        }
      }
    }
    melt(ctx, 24, 62);
  },
  { detail: 0.8 },
);

const wheel = sprite(
  2 * WHEEL + 8,
  2 * WHEEL + 8,
  (ctx) => {
    const iron = '#3E3056';
    for (const [radius, width] of [[WHEEL, 3.4] as const, [WHEEL - 11, 1.6] as const, [46, 1.6] as const]) {
      paint.line(ctx, outline.band(radius, radius, 0, 360), iron, width);
    }
    paint.around(ctx, 48, () => paint.line(ctx, [WHEEL - 11, -6, WHEEL, 0, WHEEL - 11, 6], iron, 0.7));
    paint.around(ctx, 16, () => {
      paint.line(ctx, [8, 0, WHEEL, 0], iron, 1.5);
      paint.line(ctx, [46, 0, 68, 9, WHEEL - 11, 0, 68, -9, 46, 0], iron, 0.7);
      for (let x = 22; x <= WHEEL; x += 13.6) paint.glow(ctx, x, 0, 2.8, LAMP, 0.5);
    });
    paint.fill(ctx, outline.gear(16, 12, 3), iron);
    paint.glow(ctx, 0, 0, 16, LAMP, 0.4);
  },
  { detail: 0.9 },
);

function arch(ctx: Ctx, x: number, top: number, half: number, bottom: number): number[] {
  const opening = [
    ...outline.moved(outline.band(half, half, 180, 360).slice(0, 62), x, top + half),
    x + half,
    bottom,
    x - half,
    bottom,
  ];
  paint.line(ctx, opening.slice(0, 62), fade(RIM, 0.55), half / 4 + 1);
  paint.fill(ctx, opening, DARK);
  return opening;
}

/** One length of viaduct, with its deck at 0. It meets the next without a seam. */
function span(arches: number, hasGallery: boolean): ReturnType<typeof sprite> {
  const paintSpan = (ctx: Ctx): void => {
    const width = SPAN / arches;
    ctx.fillStyle = paint.blend(ctx, [0, 0, 0, 90], mix(STONE, RIM, 0.22), STONE, '#1A1532');
    ctx.fillRect(-130, 0, 260, 120);
    for (let y = 5; y < 110; y += 4) paint.line(ctx, [-130, y, 130, y], fade(DARK, 0.22), 0.5);
    const openings: number[][] = [];
    for (let x = -SPAN / 2 - width / 2; x < SPAN; x += width) {
      openings.push(arch(ctx, x, hasGallery ? 27 : 9, 0.37 * width, 125));
      for (const along of hasGallery ? [-3, -1, 1, 3] : [])
        openings.push(arch(ctx, x + (along * width) / 8, 7, width / 12, 21));
      paint.line(ctx, [x + width / 2, 0, x + width / 2, -10], STONE, 1);
      paint.glow(ctx, x + width / 2, -10, 9, LAMP, 0.3);
      paint.fill(ctx, outline.disc(0.8, x + width / 2, -10), fade(LAMP, 0.7));
    }
    paint.line(ctx, [-130, 2, 130, 2], DARK, 2);
    paint.line(ctx, [-130, 0, 130, 0], RIM, 1.3);
    // What is left of each opening is the underside of its arch.
    ctx.globalCompositeOperation = 'destination-out';
    for (const opening of openings) {
      const middle = (opening[0] + opening[60]) / 2;
      paint.fill(
        ctx,
        opening.map((value, i) => (i % 2 === 0 ? lerp(value, middle + 9, 0.1) : value + 1.2)),
        '#000',
      );
    }
    melt(ctx, 40, 104);
  };
  return sprite(SPAN + 0.6, 126, paintSpan, { pivot: [SPAN / 2 + 0.3, 20], detail: 0.8 });
}

const spans = [span(4, true), span(6, false)];

const train = sprite(
  170,
  30,
  (ctx) => {
    for (let x = -80; x < 50; x += 27) {
      paint.fill(ctx, outline.moved(outline.slab(25, 9, 1.5), x + 12, -6), DARK);
      paint.line(ctx, [x + 1, -10.5, x + 23, -10.5], RIM, 0.7);
      for (let pane = 0; pane < 5; pane++)
        paint.line(ctx, [x + 3.4 + 4.2 * pane, -7, x + 4 + 4.2 * pane, -7], fade(LAMP, 0.6), 2);
    }
    paint.fill(ctx, [55, -1, 55, -12, 63, -12, 63, -9, 73, -9, 73, -14, 76, -14, 76, -9, 79, -8, 82, -1], DARK);
    for (let puff = 0; puff < 12; puff++)
      paint.glow(ctx, 74 - 6 * puff, -16 - puff / 3, 3 + puff / 2.4, RIM, 0.7 - puff / 18);
  },
  { pivot: [85, 29], detail: 0.8 },
);

function drawViaduct(pen: Pen, { number, y, scale, alpha }: Row, time: number): void {
  const way = number % 2 === 0 ? 1 : -1;
  pen.group({ x: 200, y: y - 16 * scale, angle: 3.5 * way + 2 * scatter(number) }, () => {
    pen.group({ x: -200 }, () => {
      drawAcross(pen, spans[number % 2], { y: 0, scale, alpha }, SPAN, 60 * scatter(number + 0.5));
    });
    const along = ((0.8 * time + 400 * number) % 1100) - 550;
    pen.draw(train, { x: way * along * scale, scale, scaleX: way, alpha });
  });
}

export const viaducts: Scenery = {
  sprites: [heavens, town, wheel, spans, train],
  draw(pen, time, progress) {
    pen.draw(heavens);
    for (const x of [104, 312]) pen.draw(stars, { x, y: 40, alpha: 0.7 });
    pen.draw(scud, { x: 200 - 70 * Math.sin(time / 1300), y: 110, scaleY: 0.22, tint: '#47304C', alpha: 0.6 });
    pen.group({ x: lerp(270, 292, progress), y: lerp(138, 112, progress), scale: lerp(0.62, 0.98, progress) }, () => {
      pen.draw(wheel, { angle: time / 14 });
      for (const x of [-44, 44]) pen.line({ x: 0, y: 0 }, { x, y: 104 }, { stroke: 5, tint: '#251C3A' });
      pen.circle(6, { tint: '#251C3A' });
    });
    pen.draw(town, { x: 200, y: HORIZON - 2 });
    rush(time / 130, 5, (row) => drawViaduct(pen, { ...row, y: row.y + 22 }, time));
    pen.tile(scud, { x: 0.3 * time, y: 2.2 * time, tint: '#58426C', alpha: 0.14 });
  },
};
