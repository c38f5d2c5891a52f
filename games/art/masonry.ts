// The stone city that stands in the cloud sea. It is dim, so that nothing in it is taken for a target.
import { Rng } from 'tamaya';
import { type Ctx, fade, mix, outline, type Pen, paint, palette, specks, sprite } from 'tamaya/browser';

const LIT = '#33506F';
const STONE = '#1F3250';
const SHADE = '#111B35';
const DEEP = '#0B1329';
const LAMP = '#D59A5A';
const DIAL_Y = -52;

function arch(ctx: Ctx, x: number, y: number, width: number, height: number, colour: string): void {
  ctx.beginPath();
  ctx.roundRect(x - width / 2, y, width, height, [width, width, 0, 0]);
  ctx.fillStyle = colour;
  ctx.fill();
}

/** A wall seen corner on: its left face is moonlit. */
function storey(ctx: Ctx, half: number, top: number, bottom: number): void {
  const corner = 0.62 * half;
  paint.fill(ctx, [-half, top, half, top, half, bottom, -half, bottom], SHADE);
  const face = paint.blend(ctx, [-half, 0, corner, 0], mix(STONE, LIT, 0.5), STONE);
  paint.fill(ctx, [-half, top, corner, top, corner, bottom, -half, bottom], face);
  paint.line(ctx, [-half, top, -half, bottom], LIT, 0.8);
  for (let y = top + 6; y < bottom; y += 6) paint.line(ctx, [-half, y, half, y], fade(DEEP, 0.2), 0.5);
  paint.fill(ctx, [-half, top, half, top, half, top + 6, -half, top + 4], fade(DEEP, 0.55));
  paint.line(ctx, [-half - 2, top, half + 2, top], STONE, 3);
  paint.line(ctx, [-half - 2, top - 1.2, corner + 1, top - 1.2], LIT, 1);
}

function roof(ctx: Ctx, half: number, base: number, height: number): void {
  const slope = [0, base - height, 0.2 * half, base - 0.55 * height, 0.55 * half, base - 0.2 * height, half + 2, base];
  paint.fill(ctx, outline.mirrorX(slope), paint.blend(ctx, [-half, 0, half, 0], '#2F6272', palette.teal, DEEP));
  for (const rib of [-0.55, 0, 0.5]) {
    const seam = slope.map((value, i) => (i % 2 === 0 ? value * rib : value));
    paint.line(ctx, seam, fade(DEEP, 0.35), 0.6);
  }
  paint.line(ctx, [0, base - height - 7, 0, base - height + 2], LIT, 0.9);
}

function windows(ctx: Ctx, rng: Rng, columns: readonly number[], top: number, bottom: number): void {
  for (let y = top; y < bottom; y += 20) {
    for (const x of columns) {
      const isLit = rng.chance(0.45);
      if (isLit) paint.glow(ctx, x, y + 4, 9, LAMP, 0.14);
      arch(ctx, x, y, 2.8, 8, isLit ? mix(STONE, LAMP, rng.range(0.35, 0.7)) : DEEP);
    }
  }
}

function turret(ctx: Ctx, rng: Rng, x: number, top: number, half: number, bottom: number): void {
  ctx.save();
  ctx.translate(x, 0);
  storey(ctx, half, top, bottom);
  roof(ctx, half, top - 1, 3.2 * half);
  windows(ctx, rng, half > 9 ? [-0.55 * half, 0.15 * half] : [-0.2 * half], top + 9, bottom - 10);
  ctx.restore();
}

/** Melts everything between two heights into the mist. */
function sink(ctx: Ctx, from: number, to: number): void {
  ctx.globalCompositeOperation = 'destination-out';
  paint.fill(
    ctx,
    [-400, from, 400, from, 400, to + 9, -400, to + 9],
    paint.blend(ctx, [0, from, 0, to], '#0000', '#000'),
  );
}

function dial(ctx: Ctx): void {
  ctx.save();
  ctx.translate(-5, DIAL_Y);
  paint.glow(ctx, 0, 0, 58, LAMP, 0.16);
  paint.fill(ctx, outline.disc(24.5), DEEP);
  paint.fill(ctx, outline.disc(23), paint.blend(ctx, [-16, -16, 16, 16], '#6A6258', '#2C2C3C'));
  paint.fill(ctx, outline.disc(20.5), '#433C42');
  paint.glow(ctx, 0, 0, 26, LAMP, 0.26);
  for (const radius of [19, 12.5, 7]) paint.line(ctx, outline.band(radius, radius, 0, 360), fade(DEEP, 0.5), 0.5);
  paint.around(ctx, 12, (hour) => {
    paint.line(ctx, [14, 0, 17.6, 0], fade(DEEP, 0.85), hour % 3 === 0 ? 2 : 1.1);
    paint.line(ctx, [7, 0, 12, 3.2], fade(DEEP, 0.35), 0.5);
  });
  ctx.restore();
}

const clockTower = sprite(190, 380, (ctx) => {
  const rng = new Rng(4);
  turret(ctx, rng, 66, 84, 11, 190);
  turret(ctx, rng, -43, 34, 12, 190);
  turret(ctx, rng, 41, 16, 9, 190);
  storey(ctx, 29, -20, 190);
  for (const x of [-21, -10.5, 0.5, 11]) paint.line(ctx, [x, -12, x, 190], fade(DEEP, 0.3), 1.2);
  windows(ctx, rng, [-15.7, -5, 5.7], -4, 170);
  storey(ctx, 29, 70, 76);
  storey(ctx, 22, -114, -84);
  for (const x of [-15, -4.5, 6]) arch(ctx, x, -107, 6, 20, mix(DEEP, LAMP, 0.3));
  roof(ctx, 23, -115, 64);
  for (const x of [-31, 31]) turret(ctx, rng, x, -96, 4.5, -80);
  storey(ctx, 36, -84, -22);
  storey(ctx, 34, -21, -16);
  dial(ctx);
  turret(ctx, rng, -70, 104, 9, 190);
  sink(ctx, 110, 188);
});

/** The landmark: a tower whose clock races. */
export function drawClockTower(pen: Pen, time: number): void {
  pen.draw(clockTower);
  pen.group({ x: -5, y: DIAL_Y, tint: SHADE }, () => {
    pen.group({ angle: 200 + time / 48 }, () => pen.line({ x: -2, y: 0 }, { x: 10, y: 0 }, { stroke: 2.4 }));
    pen.group({ angle: 140 + time / 4 }, () => pen.line({ x: -4, y: 0 }, { x: 16, y: 0 }, { stroke: 1.4 }));
  });
  pen.draw(specks.glow, { y: -186, scale: 0.5, tint: LAMP, alpha: 0.3 + 0.2 * Math.sin(time / 30), additive: true });
}

/** Two tiers of arches, long enough to cross a field at a slant. */
export const viaduct = sprite(480, 130, (ctx) => {
  storey(ctx, 400, -48, 66);
  paint.line(ctx, [-250, -24, 250, -24], LIT, 0.8);
  paint.line(ctx, [-250, -22.6, 250, -22.6], fade(DEEP, 0.6), 1.6);
  for (let x = -240; x <= 240; x += 40) {
    const openings = [[x, -14, 29, 90] as const, ...[-13.3, 0, 13.3].map((dx) => [x + dx, -40, 8, 14] as const)];
    for (const [centre, top, width, height] of openings) {
      arch(ctx, centre + 0.7, top, width + 1, height, LIT);
      arch(ctx, centre, top - 0.6, width + 1, height, DEEP);
      ctx.globalCompositeOperation = 'destination-out';
      arch(ctx, centre + width / 14, top + width / 14, width * 0.86, height - width / 14, '#000');
      ctx.globalCompositeOperation = 'source-over';
    }
    paint.line(ctx, [x + 20, -49, x + 20, -56], STONE, 0.9);
    paint.glow(ctx, x + 20, -56, 8, LAMP, 0.25);
    paint.fill(ctx, outline.disc(0.9, x + 20, -56), fade(LAMP, 0.8));
  }
  sink(ctx, 0, 64);
});

/** A few far towers. */
export const spires = sprite(90, 150, (ctx) => {
  const rng = new Rng(9);
  turret(ctx, rng, 24, -6, 7, 75);
  turret(ctx, rng, 0, -32, 10, 75);
  turret(ctx, rng, -22, 10, 8, 75);
  sink(ctx, 15, 73);
});

/** The city's sprites, to bake before play. */
export const masonry = [clockTower, viaduct, spires];
