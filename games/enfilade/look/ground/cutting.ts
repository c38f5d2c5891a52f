// The sunken road. It may bend at any angle, cross itself and merge.
import { bearing, distance, type Point, polar } from 'tamaya';
import { type Ctx, fade, mix, outline, paint, palette } from 'tamaya/browser';
import type { Road } from 'tamaya/roads';
import { flagstone, MOONLIGHT, VERGE } from '../../../art/ground/stone.ts';
import { HEIGHT, WIDTH } from '../../rules/grid.ts';
import { KERB, type Site, type Theme } from './site.ts';

const FLOOR = KERB - 4;
const DEPTH = 6;
const LAMP_GAP = 124;

/** All that is within `reach` of the roads, moved down and to the right by `drop`. */
function within(roads: readonly Road[], reach: number, drop = 0): Path2D {
  const all = new Path2D();
  for (const { corners } of roads) {
    for (const [i, to] of corners.slice(1).entries()) {
      const from = corners[i];
      const stretch = new Path2D();
      stretch.roundRect(-reach, -reach, distance(from, to) + 2 * reach, 2 * reach, reach);
      all.addPath(stretch, new DOMMatrix().translate(from.x + 0.45 * drop, from.y + drop).rotate(bearing(from, to)));
    }
  }
  return all;
}

/** Places about `gap` apart along every road. Where roads merge, only the first has any. */
export function stations(roads: readonly Road[], gap: number): { road: Road; along: number }[] {
  return roads.flatMap((road, index) =>
    Array.from({ length: Math.floor(road.length / gap) }, (_, step) => ({ road, along: step * gap })).filter(
      ({ along }) =>
        roads.slice(0, index).every((earlier) => earlier.nearest(road.at(along + gap / 2)).distance > FLOOR),
    ),
  );
}

/** Lamps stand on the kerb, on alternate sides. */
export function lampsOf(site: Site): Point[] {
  return stations(site.map.roads, LAMP_GAP)
    .map(({ road, along }, index) => {
      const place = road.at(along + 0.8 * LAMP_GAP);
      return polar(place, place.angle + (index % 2 === 0 ? 90 : -90), KERB - 1.5);
    })
    .filter((lamp) => site.toRoad(lamp) > FLOOR);
}

function cobble(ctx: Ctx, site: Site, { cobbles, stains }: Theme): void {
  const { rng, map } = site;
  const bed = within(map.roads, KERB + 2);
  ctx.save();
  ctx.resetTransform();
  const places: Point[] = [];
  for (let y = -VERGE; y < HEIGHT + VERGE; y += 5.6) {
    for (let x = -VERGE - rng.range(0, 7); x < WIDTH + VERGE; x += 7.4)
      if (ctx.isPointInPath(bed, x, y)) places.push({ x, y });
  }
  ctx.restore();
  for (const { x, y } of places) {
    const stone = outline.moved(outline.slab(rng.range(5.8, 6.8), rng.range(4.2, 4.9), 1.3), x, y);
    paint.fill(ctx, stone, mix(mix(cobbles, rng.pick(stains), rng.range(0, 0.25)), palette.ink, rng.range(0.3, 0.55)));
  }
}

/** Cuts the roads into whatever has been painted. */
export function cut(ctx: Ctx, site: Site, theme: Theme): void {
  const { roads } = site.map;
  const fill = (reach: number, drop: number, colour: string): void => {
    ctx.fillStyle = colour;
    ctx.fill(within(roads, reach, drop));
  };
  const kerb = mix(theme.stone, MOONLIGHT, 0.2);
  fill(KERB + 0.8, 2.2, fade(palette.ink, 0.55));
  fill(KERB, -0.6, mix(kerb, MOONLIGHT, 0.3));
  fill(KERB, 0, kerb);
  fill(FLOOR, 0.9, mix(kerb, MOONLIGHT, 0.35));
  fill(FLOOR, 0, mix(theme.stone, palette.ink, 0.58));
  for (const { road, along } of stations(roads, 13)) {
    const place = road.at(along);
    paint.at(ctx, place, place.angle, () => paint.line(ctx, [0, -KERB, 0, KERB], fade(palette.ink, 0.5), 0.7));
  }

  // The floor lies below the rim, which leaves the far wall in view.
  ctx.save();
  ctx.clip(within(roads, FLOOR));
  fill(FLOOR, DEPTH / 2, mix(theme.stone, palette.ink, 0.72));
  ctx.clip(within(roads, FLOOR, DEPTH));
  fill(KERB, 0, mix(theme.cobbles, palette.ink, 0.7));
  cobble(ctx, site, theme);
  ctx.globalCompositeOperation = 'lighter';
  for (const drop of [1.5, 1.9, 2.3]) fill(FLOOR, drop * DEPTH, fade(theme.cobbles, 0.09));
  ctx.restore();

  for (const lamp of lampsOf(site)) {
    ctx.save();
    ctx.globalCompositeOperation = 'lighter';
    paint.glow(ctx, lamp.x, lamp.y, 50, theme.lamp, 0.13);
    ctx.restore();
    flagstone(ctx, outline.moved(outline.slab(7.5, 7.5, 1.6), lamp.x, lamp.y), kerb, 2);
    paint.fill(ctx, outline.moved(outline.slab(3.4, 3.4, 0.5), lamp.x, lamp.y), mix(theme.lamp, kerb, 0.4));
  }
}
