// A night flight over the cloud sea: far banks, a stone city that stands in nearer ones, and scud close below.
import type { World } from 'tamaya';
import { fade, outline, type Pen, paint, palette, sky, sprite } from 'tamaya/browser';
import { cloudBank, drawBank, eachRow } from '../../art/cloud-sea.ts';
import { drawClockTower, masonry, spires, viaduct } from '../../art/masonry.ts';

/** The city repeats after this many rows of cloud. */
const CITY_ROWS = 8;
const CITY_GAP = 150;

const farBanks = [1, 2, 3].map((seed) => cloudBank(seed, 12, { rim: '#27405F', body: '#182946', shadow: '#0E1830' }));
const nearBanks = [4, 5, 6].map((seed) => cloudBank(seed, 25, { rim: '#42628A', body: '#22375A', shadow: '#131F3D' }));
const scud = sky.clouds({ size: 700, seed: 11, cover: 0.22, shadow: '#24385C', light: '#3E5C84', alpha: 0.3 });

/** Moonlight from the upper left, and dusk in the far corner. */
const air = sprite(
  416,
  516,
  (ctx) => {
    const tints = [fade('#2C7F8C', 0.2), fade(palette.dusk, 0), fade('#3A2160', 0.42)];
    paint.fill(ctx, outline.slab(430, 530), paint.blend(ctx, [-200, -250, 160, 250], ...tints));
    const edges = ctx.createRadialGradient(0, -30, 170, 0, -30, 380);
    edges.addColorStop(0, fade(palette.ink, 0));
    edges.addColorStop(1, fade(palette.ink, 0.55));
    paint.fill(ctx, outline.slab(430, 530), edges);
  },
  { detail: 0.25 },
);

export const scenerySprites = [farBanks, nearBanks, scud, air, masonry];

function drawCityRow(pen: Pen, y: number, row: number, time: number): void {
  const place = ((row % CITY_ROWS) + CITY_ROWS) % CITY_ROWS;
  if (place === 1) pen.group({ x: 82, y: y - 150 }, () => drawClockTower(pen, time));
  if (place % 3 === 1) pen.draw(viaduct, { x: 200, y: y - 52, angle: place === 1 ? -5 : 4 });
  else pen.draw(spires, { x: place % 2 === 0 ? 335 : 60, y: y - 72 });
  drawBank(pen, nearBanks, row, 200 + 14 * Math.sin(time / 300 + row), y + 16);
}

export function drawScenery(pen: Pen, { height }: World): void {
  const time = pen.calmTime;
  pen.box(416, 516, { x: 200, y: 250, tint: palette.night });
  eachRow(0.12 * time, 95, height - 100, (y, row) => drawBank(pen, farBanks, row, 200, y));
  // The tower stands far above its row, so rows are drawn well past the bottom edge.
  eachRow(150 + 0.22 * time, CITY_GAP, height + 180, (y, row) => drawCityRow(pen, y, row, time));
  pen.tile(scud, { y: 1.5 * time });
  pen.draw(air, { x: 200, y: 250 });
}
