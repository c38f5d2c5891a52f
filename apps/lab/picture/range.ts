// The proving ground in which patterns are shown, and the machines that stand in it.
import { EMITTER } from 'tamaya/bots';
import { enamel, fade, outline, type Pen, paint, palette, sky, specks, sprite } from 'tamaya/browser';
import { FIELD } from '../limits.ts';
import type { Figure } from '../sandbox/protocol.ts';

const [WIDTH, HEIGHT] = FIELD;
const RULE = '#7FA6D6';
const LANTERN_RADIUS = 17;

/** Rings every 50 pixels and rays every 30 degrees about the emitter, to judge speeds and angles by. */
function paintRules(ctx: CanvasRenderingContext2D): void {
  ctx.translate(EMITTER.x, EMITTER.y);
  ctx.lineWidth = 0.6;
  for (let radius = 50; radius < HEIGHT; radius += 50) {
    ctx.beginPath();
    ctx.arc(0, 0, radius, 0, 2 * Math.PI);
    ctx.strokeStyle = fade(RULE, radius % 100 === 0 ? 0.15 : 0.07);
    ctx.stroke();
  }
  paint.around(ctx, 12, (ray) => paint.line(ctx, [50, 0, HEIGHT, 0], fade(RULE, ray % 3 === 0 ? 0.14 : 0.07), 0.6));
  paint.around(ctx, 72, (mark) => paint.line(ctx, [mark % 2 ? 97.5 : 95, 0, 100, 0], fade(RULE, 0.22), 0.6));
}

/** One sprite, because every layer over the whole field costs time between an edit and its picture. */
const ground = sprite(
  WIDTH,
  HEIGHT,
  (ctx) => {
    ctx.fillStyle = paint.blend(ctx, [0, 0, 0, HEIGHT], '#080D1E', '#0B1429', palette.night);
    ctx.fillRect(-4, -4, WIDTH + 8, HEIGHT + 8);
    paint.glow(ctx, EMITTER.x, EMITTER.y, 260, palette.dusk, 0.7);
    paint.glow(ctx, 30, HEIGHT + 20, 280, palette.teal, 0.6);
    paint.glow(ctx, WIDTH - 20, HEIGHT + 20, 280, palette.plum, 0.7);
    ctx.save();
    ctx.translate(WIDTH / 2, HEIGHT / 2);
    sky.stars(HEIGHT, 110, 4).paint(ctx);
    ctx.restore();
    paintRules(ctx);
  },
  { pivot: [0, 0] },
);

const wheel = sprite(40, 40, (ctx) => paint.plate(ctx, outline.gear(LANTERN_RADIUS, 12, 3), enamel.brass), {
  facings: 8,
  shadow: 5,
});

const lantern = sprite(32, 32, (ctx) => {
  paint.plate(ctx, outline.disc(12), enamel.iron, { bevel: 0.8 });
  paint.around(ctx, 6, () => paint.plate(ctx, outline.band(7, 13, -24, 24), enamel.pewter, { bevel: 0.9 }));
  paint.eye(ctx, 0, 0, 5.5);
});

export const rangeParts = [ground, wheel, lantern, specks.glow];

export function drawGround(pen: Pen): void {
  pen.draw(ground);
}

/** The emitter is whole in size. A helper that has no shape of its own is smaller. */
export function drawMachine(pen: Pen, { x, y, radius }: Figure, isEmitter: boolean, time: number): void {
  const scale = Math.max(radius / LANTERN_RADIUS, isEmitter ? 1 : 0.6);
  pen.group({ x, y, scale, layer: 'machines' }, () => {
    pen.draw(wheel, { angle: 0.75 * time });
    pen.draw(lantern);
    pen.draw(specks.glow, { tint: palette.fire, alpha: 0.25, layer: 'glow' });
  });
}
