// Banks of moonlit cloud, one behind another.
import { Rng } from 'tamaya';
import { fade, mix, outline, type Pen, paint, type Sprite, sprite } from 'tamaya/browser';

const WIDTH = 560;
const HEIGHT = 170;

/** The tones of a bank of cloud. */
export interface CloudTones {
  readonly rim: string;
  readonly body: string;
  readonly shadow: string;
}

interface Puff {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
}

function heapPath(puffs: readonly Puff[], shift: number): Path2D {
  const path = new Path2D();
  for (const { x, y, radius } of puffs) {
    path.moveTo(x + shift, y + shift);
    path.ellipse(x + 0.8 * shift, y + shift, 1.2 * radius, radius, 0, 0, 2 * Math.PI);
  }
  return path;
}

/** One mound: large puffs with smaller ones budding from their tops. */
function heap(rng: Rng, x: number, y: number, size: number): Puff[] {
  return [-1.7, -0.9, 0, 0.9, 1.7].flatMap((along) => {
    const radius = size * (1 - 0.27 * Math.abs(along)) * rng.range(0.8, 1.1);
    const parent = { x: x + 1.15 * along * size, y: y + 0.4 * size * Math.abs(along), radius };
    const buds = [0, 1, 2, 3, 4].map((bud) => {
      const angle = Math.PI * (1.05 + (bud + rng.next()) / 5.5);
      const reach = 0.85 * radius;
      const place = { x: parent.x + 1.2 * reach * Math.cos(angle), y: parent.y + reach * Math.sin(angle) };
      return { ...place, radius: radius * rng.range(0.2, 0.42) };
    });
    return [parent, ...buds];
  });
}

function paintHeap(ctx: CanvasRenderingContext2D, puffs: Puff[], top: number, size: number, tones: CloudTones): void {
  const { rim, body, shadow } = tones;
  const whole = heapPath(puffs, 0);
  const fall = [0, top - 1.2 * size, 0, top + 1.1 * size];
  ctx.save();
  ctx.clip(whole);
  ctx.fillStyle = paint.blend(ctx, fall, rim, mix(rim, body, 0.5), fade(body, 0));
  ctx.fill(whole);
  ctx.fillStyle = paint.blend(ctx, fall, mix(rim, body, 0.45), body, fade(shadow, 0));
  ctx.fill(heapPath(puffs, 1.3));
  ctx.fillStyle = paint.blend(ctx, fall, fade(body, 0.8), fade(mix(body, shadow, 0.5), 0.7), fade(shadow, 0));
  ctx.fill(heapPath(puffs, size / 4));
  ctx.restore();
}

/** A wide bank whose foot and ends melt away. `size` is the radius of its largest puffs, up to about 26. */
export function cloudBank(seed: number, size: number, tones: CloudTones): Sprite {
  return sprite(
    WIDTH,
    HEIGHT,
    (ctx) => {
      const rng = new Rng(seed);
      const swell = rng.range(0, 7);
      const ridgeAt = (x: number): number => -30 + 13 * Math.sin(x / 75 + swell);
      const crest = Array.from({ length: 29 }, (_, i) => [20 * i - 280, ridgeAt(20 * i - 280) + 0.4 * size]).flat();
      const mist = paint.blend(ctx, [0, -40, 0, 85], tones.shadow, fade(tones.shadow, 0.92), fade(tones.shadow, 0));
      paint.fill(ctx, [...crest, 280, 85, -280, 85], mist);
      for (let row = 0; row < 3; row++) {
        const dimmed = { ...tones, rim: mix(tones.rim, tones.body, 0.3 * row) };
        for (let x = -WIDTH / 2 + rng.range(0, 2 * size); x < WIDTH / 2; x += size * rng.range(2.4, 3.6 + 2 * row)) {
          const own = size * rng.range(0.6, 1);
          const y = ridgeAt(x) + row * 0.85 * size + rng.spread(size / 4);
          paintHeap(ctx, heap(rng, x, y, own), y, own, dimmed);
        }
      }
      ctx.globalCompositeOperation = 'destination-in';
      const ends = paint.blend(ctx, [-280, 0, 280, 0], '#0000', ...Array<string>(7).fill('#000'), '#0000');
      paint.fill(ctx, outline.slab(WIDTH + 20, HEIGHT + 20), ends);
    },
    { detail: Math.min(0.8, size / 20) },
  );
}

/** Calls `draw` for each of an endless file of rows, `gap` apart, that is in view after scrolling by `travel`. */
export function eachRow(travel: number, gap: number, height: number, draw: (y: number, row: number) => void): void {
  for (let row = Math.floor((travel + HEIGHT) / gap); travel - row * gap < height + HEIGHT; row--) {
    draw(travel - row * gap, row);
  }
}

/** Draws the bank of a row, which its number picks and shifts sideways. */
export function drawBank(pen: Pen, banks: readonly Sprite[], row: number, x: number, y: number, alpha = 1): void {
  pen.draw(banks[Math.abs(row) % banks.length], { x: x + 45 * Math.sin(2.4 * row), y, alpha });
}
