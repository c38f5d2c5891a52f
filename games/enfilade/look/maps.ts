// A picture of each map, for choosing one.
import type { Point } from 'tamaya';
import { enamel, type Pen, type Sprite } from 'tamaya/browser';
import { portrait } from '../../art/portrait.ts';
import { centreOf, HEIGHT, WIDTH } from '../rules/grid.ts';
import { LIVES } from '../rules/kit.ts';
import { MAPS } from '../rules/maps.ts';
import { gateways } from './ground/gateways.ts';
import { SCENERIES } from './ground/scenery.ts';
import { walls } from './pieces/walls.ts';

const SCALE = 0.5;

/** In a thumbnail the road itself is too dark to follow. */
function drawRoute(pen: Pen, corners: readonly Point[]): void {
  for (const [i, to] of corners.slice(1).entries()) pen.line(corners[i], to, { stroke: 9, tint: enamel.brass.body });
}

function pictureOf(level: string): Sprite {
  return portrait(SCALE * WIDTH, SCALE * HEIGHT, (pen) =>
    pen.group({ x: (-SCALE * WIDTH) / 2, y: (-SCALE * HEIGHT) / 2, scale: SCALE }, () => {
      SCENERIES[level].draw(pen);
      for (const { corners } of MAPS[level].roads) drawRoute(pen, corners);
      gateways.drawBelow(pen, level, LIVES);
      gateways.drawAbove(pen, level);
      for (const { tile, angle } of MAPS[level].mirrors)
        pen.group(centreOf(tile), () => walls.drawMirror(pen, angle, true));
    }),
  );
}

/** By the name of the map. */
export const mapPictures: Readonly<Record<string, Sprite>> = Object.fromEntries(
  Object.keys(MAPS).map((level) => [level, pictureOf(level)]),
);
