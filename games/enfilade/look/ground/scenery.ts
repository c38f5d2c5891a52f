// A whole map: the ground, painted once, and the little that moves on it.
import { type Point, sin } from 'tamaya';
import { backdrop, type Ctx, outline, type Pen, paint, palette, pulse, type Sprite, shine, sky } from 'tamaya/browser';
import { signs } from '../../../art/ground/signs.ts';
import { weather } from '../../../art/ground/stone.ts';
import { centreOf, HEIGHT, WIDTH } from '../../rules/grid.ts';
import { type Battlefield, MAPS } from '../../rules/maps.ts';
import { cut, lampsOf, stations } from './cutting.ts';
import { pave } from './paving.ts';
import { Site, type Theme } from './site.ts';
import { THEMES } from './themes.ts';
import { crag, creep } from './wilds.ts';

const CHEVRON_GAP = 40;

const mist = sky.clouds({ size: 480, seed: 6, cover: 0.25, shadow: palette.haze, light: '#7F9BB8', alpha: 0.1 });

function paintGround(ctx: Ctx, map: Battlefield, theme: Theme): void {
  const site = new Site(map);
  paint.fill(ctx, outline.slab(4 * WIDTH, 4 * HEIGHT), theme.soil);
  theme.floor(ctx, site);
  pave(ctx, site, theme);
  creep(ctx, site, theme.creeper);
  cut(ctx, site, theme);
  weather(ctx, site.rng, [WIDTH, HEIGHT]);
  theme.growth(ctx, site);
  paint.at(ctx, site.landmark, 0, () => theme.landmark.paint(ctx, site.rng));
  for (const tile of map.rocks) crag(ctx, site.rng, centreOf(tile));
}

function drawMotes(pen: Pen, { count, tint, size, wind }: Theme['motes'], time: number): void {
  const wrap = (value: number, length: number): number => value - length * Math.floor(value / length);
  for (let mote = 0; mote < count; mote++) {
    const nearness = 0.6 + 0.2 * (mote % 4);
    const x = wrap(247.2 * mote + nearness * wind.x * time + 9 * sin(0.7 * time + 97 * mote), WIDTH);
    const y = wrap(452.9 * mote + nearness * wind.y * time + 6 * sin(0.9 * time + 53 * mote), HEIGHT);
    shine(pen, size * nearness, { x, y, tint, alpha: 0.35 + 0.25 * sin(1.6 * time + 71 * mote), layer: 'scenery' });
  }
}

/** The scenery of one map. */
export interface Scenery {
  readonly ground: Sprite;
  draw(pen: Pen): void;
}

function sceneryOf(map: Battlefield, theme: Theme): Scenery {
  const site = new Site(map);
  const lamps: readonly Point[] = lampsOf(site);
  const chevrons = stations(map.roads, CHEVRON_GAP);
  const ground = backdrop([WIDTH, HEIGHT], (ctx) => paintGround(ctx, map, theme));
  return {
    ground,
    draw(pen) {
      const time = pen.calmTime;
      pen.draw(ground);
      for (const { road, along } of chevrons) {
        const { x, y, angle } = road.at(along + ((time / 3) % CHEVRON_GAP));
        pen.draw(signs.chevron, { x, y, angle, scale: 0.62, tint: '#B98A4E', alpha: 0.3 });
      }
      for (const [i, { x, y }] of lamps.entries()) {
        shine(pen, 13, { x, y, tint: theme.lamp, alpha: 0.14 + 0.1 * pulse(pen, 90 + 7 * i), layer: 'scenery' });
      }
      pen.group(site.landmark, () => theme.landmark.draw(pen, time));
      pen.tile(mist, { x: 0.12 * time, y: 0.02 * time });
      drawMotes(pen, theme.motes, time);
    },
  };
}

/** By the name of the map. */
export const SCENERIES: Readonly<Record<string, Scenery>> = Object.fromEntries(
  Object.entries(MAPS).map(([level, map]) => [level, sceneryOf(map, THEMES[level])]),
);

/** The grounds are left out: a run needs only one, and it is baked when it is first drawn. */
export const scenerySprites = [mist, signs.chevron, Object.values(THEMES).map(({ landmark }) => landmark.sprites)];
