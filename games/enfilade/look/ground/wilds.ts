// Brushes for the ground that cannot be built on.
import { type Point, polar, type Rng } from 'tamaya';
import { type Ctx, fade, mix, outline, paint, palette } from 'tamaya/browser';
import { boulder, flagstone, lump, MOONLIGHT } from '../../../art/ground/stone.ts';
import { centreOf, TILE } from '../../rules/grid.ts';
import type { Site } from './site.ts';

const WINDOW = '#E0A45E';

export function grass(ctx: Ctx, site: Site, tones: readonly string[]): void {
  for (let tuft = 0; tuft < 2200; tuft++) {
    const { x, y } = site.anywhere();
    paint.line(ctx, [x - 1.4, y - 2.4, x, y, x + 1.2, y - 2.8], fade(site.rng.pick(tones), 0.7), 0.6);
  }
}

/** Patches that spread from the corners of the terraces' blocks, along their joints. They leave each middle clear. */
export function creep(ctx: Ctx, { rng, terraces }: Site, tones: readonly string[]): void {
  for (const { x, y } of terraces.map(centreOf)) {
    const lushness = 0.5 + 0.5 * Math.sin(x / 47 + y / 83) * Math.sin(y / 59 - x / 131);
    if (!rng.chance(lushness ** 1.5)) continue;
    const corner = { x: x + TILE / 2, y: y + TILE / 2 };
    paint.glow(ctx, corner.x, corner.y, 26 * lushness, tones[0], 0.45);
    for (let leaf = 0; leaf < 70 * lushness; leaf++) {
      const [way, far] = [90 * Math.floor(rng.range(0, 4)), rng.next() ** 1.6];
      const place = polar(polar(corner, way, 24 * lushness * far), way + 90, rng.spread(6.5 - 5 * far));
      paint.fill(ctx, lump(rng, place, rng.range(0.8, 2.2 - far), 5), fade(rng.pick(tones), 0.85));
    }
  }
}

/** Moonlight on water, or the ripples of drifted snow. */
export function ripples(ctx: Ctx, site: Site, light: string): void {
  for (let patch = 0; patch < 40; patch++) {
    const { x, y } = site.anywhere();
    paint.glow(ctx, x, y, 70, patch % 2 === 0 ? light : palette.night, 0.16);
  }
  for (let wave = 0; wave < 1100; wave++) {
    const [{ x, y }, half] = [site.anywhere(), site.rng.range(2, 7)];
    paint.line(ctx, [x - half, y, x, y + 0.7, x + half, y], fade(light, site.rng.range(0.12, 0.45)), 0.6);
  }
}

export function lily(ctx: Ctx, rng: Rng, place: Point, radius: number): void {
  paint.at(ctx, place, 0, () => {
    const notch = rng.range(0, 360);
    flagstone(ctx, outline.band(0, radius, notch, notch + 330), mix('#1F6158', '#17404A', rng.range(0, 0.7)), 0.8);
    if (rng.chance(0.7)) return;
    paint.around(ctx, 6, () => flagstone(ctx, [0, 0, 1.8, 1.1, 3.4, 0, 1.8, -1.1], '#8C7AAE', 0.3));
    paint.glow(ctx, 0, 0, 2, WINDOW, 0.9);
  });
}

/** A fir seen from above, with snow on its moonlit side. */
export function fir(ctx: Ctx, rng: Rng, place: Point, radius: number): void {
  paint.glow(ctx, place.x + 0.5 * radius, place.y + 0.7 * radius, 1.7 * radius, palette.ink, 0.8);
  for (const [tier, share] of [1, 0.72, 0.44].entries()) {
    const turn = rng.range(0, 40);
    const middle = { x: place.x - 0.5 * tier, y: place.y - 0.13 * radius * tier };
    const star = Array.from({ length: 18 }, (_, i) => polar(middle, turn + 20 * i, share * radius * (i % 2 ? 0.6 : 1)));
    const slope = [middle.x - radius, middle.y - radius, middle.x + 0.6 * radius, middle.y + 0.6 * radius];
    const shape = star.flatMap(({ x, y }) => [x, y]);
    paint.fill(ctx, outline.moved(shape, 0.8, 1.4), fade(palette.ink, 0.5));
    paint.fill(ctx, shape, paint.blend(ctx, slope, '#93AAD0', mix('#2C5470', '#7C96C0', 0.25 * tier), '#122A42'));
  }
}

/** A hipped roof about (0, 0), with the light of its windows on the ground below. */
export function roof(ctx: Ctx, width: number, height: number, colour: string): void {
  const [x, y] = [width / 2, height / 2];
  const [ridgeX, ridgeY] = [Math.max(0, x - y), Math.max(0, y - x)];
  paint.fill(ctx, outline.moved(outline.slab(width + 3, height + 5), 3, 4.5), fade(palette.ink, 0.45));
  paint.fill(ctx, outline.moved(outline.slab(width - 2, height), 0, 5), mix(colour, palette.ink, 0.65));
  for (let pane = 5 - x; pane < x - 3; pane += 8) {
    paint.glow(ctx, pane, y + 4, 7, WINDOW, 0.22);
    paint.fill(ctx, outline.moved(outline.slab(2.6, 2.8, 0.3), pane, y + 2.6), WINDOW);
  }
  const slopes = [
    [mix(colour, MOONLIGHT, 0.2), [-x, -y, x, -y, ridgeX, -ridgeY, -ridgeX, -ridgeY]],
    [mix(colour, MOONLIGHT, 0.08), [-x, -y, -ridgeX, -ridgeY, -ridgeX, ridgeY, -x, y]],
    [mix(colour, palette.ink, 0.42), [x, -y, ridgeX, -ridgeY, ridgeX, ridgeY, x, y]],
    [mix(colour, palette.ink, 0.22), [-x, y, x, y, ridgeX, ridgeY, -ridgeX, ridgeY]],
  ] as const;
  for (const [tone, slope] of slopes) paint.fill(ctx, slope, tone);
  for (let inset = 0; inset < Math.min(x, y); inset += 2.6) {
    const course = outline.slab(width - 2 * inset, height - 2 * inset, 0);
    paint.line(ctx, [...course, course[0], course[1]], fade(palette.ink, 0.28), 0.5);
  }
  paint.line(ctx, [-ridgeX, -ridgeY, ridgeX, ridgeY], mix(colour, MOONLIGHT, 0.36), 1.2);
}

/** A house on each garden tile. */
export function houses(ctx: Ctx, { map, rng }: Site, colours: readonly string[]): void {
  for (const tile of map.gardens.toSorted((a, b) => a - b)) {
    const { x, y } = centreOf(tile);
    const [long, short] = [rng.range(29, 34), rng.range(19, 24)];
    paint.at(ctx, { x: x + rng.spread(2), y: y - 2 }, rng.spread(5), () => {
      if (rng.chance(0.6)) roof(ctx, long, short, rng.pick(colours));
      else roof(ctx, short + 3, long - 4, rng.pick(colours));
      flagstone(ctx, outline.moved(outline.slab(4, 4), 6, -4), '#4A4660', 2.4);
      paint.fill(ctx, outline.moved(outline.slab(2, 2, 0.2), 6, -4), palette.ink);
    });
  }
}

/** A ridge tent with a lantern in its door. */
export function tent(ctx: Ctx, rng: Rng, place: Point, radius: number, colour: string): void {
  const [x, y] = [0.72 * radius, 0.7 * radius];
  paint.glow(ctx, place.x + 0.4 * radius, place.y + 0.5 * radius, 1.7 * radius, palette.ink, 0.85);
  paint.at(ctx, place, rng.spread(22), () => {
    paint.glow(ctx, 0, y + 2, radius, WINDOW, 0.35);
    paint.mirrored(ctx, 'x', () => {
      for (const peg of [-y, 0, y]) paint.line(ctx, [x, peg, x + 4, 1.2 * peg], fade(MOONLIGHT, 0.35), 0.5);
    });
    for (const [side, tone] of [
      [-1, mix(colour, MOONLIGHT, 0.15)],
      [1, mix(colour, palette.ink, 0.45)],
    ] as const) {
      paint.fill(ctx, [0, -1.3 * y, side * x, -y, side * x, y, 0, 0.3 * y], tone);
      for (const seam of [-0.4, 0.2])
        paint.line(ctx, [0, (seam - 0.5) * y, side * x, (seam + 0.05) * y], fade(palette.ink, 0.25), 0.6);
    }
    paint.fill(ctx, [0, 0.3 * y, x, y, -x, y], mix(colour, palette.ink, 0.25));
    paint.fill(ctx, [0, 0.42 * y, 0.3 * x, y, -0.3 * x, y], WINDOW);
    paint.line(ctx, [0, -1.3 * y, 0, 0.3 * y], mix(colour, MOONLIGHT, 0.45), 0.9);
  });
}

/** A stack of sawn blocks. */
export function blocks(ctx: Ctx, rng: Rng, place: Point, radius: number, colour: string): void {
  paint.at(ctx, place, rng.spread(25), () => {
    for (const [x, y, height] of [
      [-0.4, 0.2, 2],
      [0.42, 0.3, 2],
      [0, -0.15, 3.5],
    ]) {
      const stone = outline.moved(outline.slab(0.76 * radius, 1.15 * radius, 0.8), x * radius, y * radius);
      flagstone(ctx, stone, mix(colour, MOONLIGHT, 0.03 * height), height);
    }
  });
}

/** A crag that stops shells. It is the palest and tallest thing in the scenery, and as wide as it is solid. */
export function crag(ctx: Ctx, rng: Rng, place: Point): void {
  paint.glow(ctx, place.x + 7, place.y + 10, 32, palette.ink, 0.9);
  paint.fill(ctx, lump(rng, place, 21, 11), '#1A151C');
  boulder(ctx, rng, place, 20, '#6E6264');
  boulder(ctx, rng, { x: place.x - 3, y: place.y - 4 }, 11, '#82767A');
  for (const angle of [20, 75, 140])
    boulder(ctx, rng, polar(place, angle + rng.spread(20), 14), rng.range(4, 7), '#625659');
}
