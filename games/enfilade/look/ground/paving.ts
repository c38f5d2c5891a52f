// The terraces. Each tile that can be built on is one raised block with a socket cut in it.
import { type Ctx, fade, mix, type Outline, outline, paint, palette } from 'tamaya/browser';
import { flagstone, MOONLIGHT } from '../../../art/ground/stone.ts';
import { COLUMNS, centreOf, ROWS, TILE } from '../../rules/grid.ts';
import type { Site, Theme } from './site.ts';

const HALF = TILE / 2;
/** How much of a wall shows for each step down. */
const RISER = 4.5;

function rectangle(left: number, top: number, right: number, bottom: number): Outline {
  return outline.moved(
    outline.slab(right - left - 0.7, bottom - top - 0.7, 0.9),
    (left + right) / 2,
    (top + bottom) / 2,
  );
}

/** The slabs of one tile, in each bond. */
const BONDS: Readonly<Record<Theme['bond'], (site: Site) => Outline[]>> = {
  ashlar: ({ rng }) =>
    [-HALF, -HALF / 3, HALF / 3].flatMap((top, course) => {
      const joint = (course % 2 === 0 ? -5 : 6) + rng.spread(4);
      return [rectangle(-HALF, top, joint, top + TILE / 3), rectangle(joint, top, HALF, top + TILE / 3)];
    }),
  diamond: () =>
    [0, 1, 2, 3, 4].map((slab) => {
      const [x, y] = slab === 4 ? [0, 0] : [slab % 2 ? HALF : -HALF, slab < 2 ? HALF : -HALF];
      return outline.moved(outline.polygon(HALF - 0.5, 4), x, y);
    }),
  round: () => [
    outline.disc(9.5),
    ...[0, 1, 2, 3, 4, 5, 6, 7].map((slab) => outline.band(10.2, 30, 45 * slab + 23.5, 45 * slab + 66.5)),
  ],
};

function riser(ctx: Ctx, top: number, height: number, stone: string): void {
  const tones = [mix(stone, palette.ink, 0.42), mix(stone, palette.ink, 0.68)];
  paint.fill(ctx, rectangle(-HALF, top - 1, HALF, top + height), paint.blend(ctx, [0, top, 0, top + height], ...tones));
  for (let x = -15; x < HALF; x += 10) paint.line(ctx, [x, top, x, top + height], fade(palette.ink, 0.5), 0.6);
}

function block(ctx: Ctx, site: Site, theme: Theme, tier: number): void {
  const { rng } = site;
  const stone = mix(mix(theme.stone, palette.night, 0.3 - 0.15 * tier), rng.pick(theme.stains), rng.range(0, 0.14));
  const top = outline.slab(TILE - 1.6, TILE - 1.6, theme.bond === 'round' ? 7 : 2);
  ctx.save();
  paint.fill(ctx, top, mix(stone, palette.ink, 0.25));
  ctx.clip();
  for (const slab of BONDS[theme.bond](site)) {
    paint.fill(ctx, slab, mix(stone, rng.pick(theme.stains), rng.range(0, 0.22)));
  }
  if (rng.chance(0.3)) paint.glow(ctx, rng.pick([-HALF, HALF]), rng.spread(HALF), 22, theme.soil, 0.7);
  if (rng.chance(0.22)) {
    const crack = [0, 1, 2, 3].flatMap((step) => [HALF - 5 * step + rng.spread(2), 4 * step - 17 + rng.spread(3)]);
    paint.at(ctx, { x: 0, y: 0 }, 90 * rng.pick([0, 1, 2, 3]), () =>
      paint.line(ctx, crack, fade(palette.ink, 0.45), 0.5),
    );
  }
  paint.line(ctx, [-HALF + 1, HALF, -HALF + 1, -HALF + 1, HALF, -HALF + 1], fade(MOONLIGHT, 0.2), 1.6);
  paint.line(ctx, [-HALF, HALF - 1, HALF - 1, HALF - 1, HALF - 1, -HALF], fade(palette.ink, 0.3), 1.6);
  ctx.restore();
  paint.line(ctx, outline.moved(outline.band(5, 5, 0, 360), 0.4, 0.6), fade(MOONLIGHT, 0.3), 1.1);
  paint.line(ctx, outline.band(5, 5, 0, 360), fade(palette.ink, 0.5), 1.1);
  flagstone(ctx, outline.polygon(1.6, 4), mix(stone, MOONLIGHT, 0.14), 0.5);
}

/** Lays the terraces from the lowest up, so that each shades and overhangs those below it. */
export function pave(ctx: Ctx, site: Site, theme: Theme): void {
  const tierOf = (tile: number): number => theme.tier(tile % COLUMNS, Math.floor(tile / COLUMNS));
  for (const tier of [0, 1, 2]) {
    const tiles = site.terraces.filter((tile) => tierOf(tile) === tier);
    for (const reach of [1, 1.6, 2.2]) {
      ctx.beginPath();
      for (const { x, y } of tiles.map(centreOf)) {
        ctx.roundRect(x - HALF + 2.6 * reach, y - HALF + RISER * reach, TILE, TILE, 3);
      }
      ctx.fillStyle = fade(palette.ink, 0.17);
      ctx.fill();
    }
    for (const tile of tiles) {
      paint.at(ctx, centreOf(tile), 0, () => {
        const isLastRow = Math.floor(tile / COLUMNS) === ROWS - 1;
        if (theme.bond === 'round') {
          paint.fill(ctx, outline.moved(outline.slab(TILE - 1, TILE, 7), 0, RISER), mix(theme.stone, palette.ink, 0.6));
        } else {
          paint.fill(ctx, outline.slab(TILE, TILE, 0), mix(theme.stone, palette.ink, 0.72));
          riser(ctx, HALF, isLastRow ? 2 * RISER : RISER, theme.stone);
        }
      });
    }
    for (const tile of tiles) paint.at(ctx, centreOf(tile), 0, () => block(ctx, site, theme, tier));
  }
}
