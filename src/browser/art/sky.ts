import { lerp, Rng } from '../../index.ts';
import { blankCanvas } from '../stage/canvas.ts';
import { channelsOf, fade } from '../stage/colour.ts';
import type { DrawScene } from '../stage/look.ts';
import { type Sprite, sprite } from '../stage/sprite.ts';
import { outline } from './outline.ts';
import { paint } from './paint.ts';
import { palette } from './palette.ts';

/** Cells across the height map of a cloud tile. */
const GRID = 256;

/** What `sky.clouds` takes. */
export interface CloudOptions {
  /** The side of the tile, in field pixels. */
  size: number;
  seed: number;
  /** The share of the tile that is cloud, roughly, from 0 to 1. */
  cover: number;
  shadow: string;
  light: string;
  alpha?: number;
}

function smoothstep(share: number): number {
  const t = Math.min(1, Math.max(0, share));
  return t * t * (3 - 2 * t);
}

/** Heaps of round billows, finer ones on top of coarser, that wrap at the edges. The mean is about 0. */
function billows(seed: number): Float32Array {
  const rng = new Rng(seed);
  const heights = new Float32Array(GRID * GRID);
  for (const cells of [3, 7, 15, 31]) {
    const step = GRID / cells;
    const nearest = new Float32Array(GRID * GRID).fill(1);
    for (let cell = 0; cell < cells * cells; cell++) {
      const centreX = ((cell % cells) + rng.next()) * step + GRID;
      const centreY = (Math.floor(cell / cells) + rng.next()) * step + GRID;
      for (let y = Math.ceil(centreY - step); y < centreY + step; y++) {
        for (let x = Math.ceil(centreX - step); x < centreX + step; x++) {
          const at = (y % GRID) * GRID + (x % GRID);
          nearest[at] = Math.min(nearest[at], ((x - centreX) ** 2 + (y - centreY) ** 2) / step ** 2);
        }
      }
    }
    const weight = (3 / cells) ** 0.85;
    for (let at = 0; at < heights.length; at++) heights[at] += (0.22 - nearest[at]) * weight;
  }
  return heights;
}

function cloudImage({ seed, cover, shadow, light, alpha = 1 }: CloudOptions): HTMLCanvasElement {
  const heights = billows(seed);
  const heightAt = (x: number, y: number): number => heights[((y + GRID) % GRID) * GRID + ((x + GRID) % GRID)];
  const [dark, bright] = [channelsOf(shadow), channelsOf(light)];
  const floor = lerp(0.35, -0.4, cover);
  // A border from the far side lets the smoothing wrap too.
  const side = GRID + 8;
  const image = new ImageData(side, side);
  for (let at = 0; at < side * side; at++) {
    const [x, y] = [(at % side) - 4, Math.floor(at / side) - 4];
    const height = heightAt(x, y);
    const slope = 2 * height - heightAt(x - 1, y - 2) - heightAt(x - 4, y - 5);
    const lit = smoothstep(0.32 + 1.5 * slope + 0.45 * (height - floor - 0.15));
    for (let channel = 0; channel < 3; channel++) {
      image.data[4 * at + channel] = 255 * lerp(dark[channel], bright[channel], lit);
    }
    image.data[4 * at + 3] = 255 * alpha * smoothstep((height - floor) / 0.22);
  }
  const ctx = blankCanvas(side, side);
  ctx.putImageData(image, 0, 0);
  return ctx.canvas;
}

/** Tiles for scenery, to draw with `pen.tile`. */
export const sky = {
  /** Clouds seen from above, lit from the upper left. */
  clouds(options: CloudOptions): Sprite {
    const { size } = options;
    let image: HTMLCanvasElement | undefined;
    const reach = size / 2 + (4 * size) / GRID;
    const paintClouds = (ctx: CanvasRenderingContext2D): void => {
      image ??= cloudImage(options);
      ctx.imageSmoothingQuality = 'high';
      ctx.drawImage(image, -reach, -reach, 2 * reach, 2 * reach);
    };
    return sprite(size, size, paintClouds, { detail: 0.5 });
  },

  /** Faint stars, too small and dim to be taken for bullets. */
  stars(size: number, count: number, seed: number): Sprite {
    return sprite(size, size, (ctx) => {
      const rng = new Rng(seed);
      for (let i = 0; i < count; i++) {
        const [x, y, brightness] = [rng.spread(size / 2 - 4), rng.spread(size / 2 - 4), rng.next() ** 3];
        paint.glow(ctx, x, y, 4, '#6F9CCB', 0.25 * brightness);
        paint.fill(ctx, outline.disc(0.4 + 0.45 * brightness, x, y), fade('#A9C4E4', 0.25 + 0.45 * brightness));
      }
    });
  },
};

/** The stock scenery. It drifts only a little, because it cannot know whether a game flies or stands still. */
export function nightSky(): { sprites: Sprite[]; draw: DrawScene } {
  const stars = sky.stars(256, 60, 1);
  const far = sky.clouds({ size: 420, seed: 2, cover: 0.55, shadow: palette.night, light: palette.dusk, alpha: 0.9 });
  const near = sky.clouds({ size: 640, seed: 5, cover: 0.25, shadow: '#14213C', light: palette.haze, alpha: 0.7 });
  return {
    sprites: [stars, far, near],
    draw(pen, { width, height }) {
      const time = pen.calmTime;
      pen.box(width + 16, height + 16, { x: width / 2, y: height / 2, tint: '#0A1226' });
      pen.tile(stars, { y: 0.02 * time });
      pen.tile(far, { y: 0.08 * time });
      pen.tile(near, { y: 0.2 * time });
    },
  };
}
