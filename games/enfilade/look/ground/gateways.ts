// The ends of the roads: a fanged arch where enemies come in, and the core that they make for.
import { distance } from 'tamaya';
import { enamel, type Fx, outline, type Pen, paint, palette, pulse, shine, sprite } from 'tamaya/browser';
import type { Place, Road } from 'tamaya/roads';
import { BURNT } from '../../../art/ground/fittings.ts';
import { gates } from '../../../art/ground/gates.ts';
import { signs } from '../../../art/ground/signs.ts';
import { isOnField } from '../../rules/grid.ts';
import { LIVES, type World } from '../../rules/kit.ts';
import { type Battlefield, MAPS } from '../../rules/maps.ts';

/** Roads begin and end this far outside the field. */
const OUTSIDE = 20;

const paintPosts = (ctx: CanvasRenderingContext2D): void =>
  paint.mirrored(ctx, 'x', () => {
    paint.plate(ctx, [17, -20, 28, -20, 28, 12, 22.5, 22, 17, 16], enamel.iron, { bevel: 1.8 });
    paint.plate(ctx, [20, -20, 26, -20, 26, 4, 20, 0], enamel.pewter, { bevel: 0.9 });
    paint.eye(ctx, 22.5, 11, 2.2);
  });
const posts = sprite(60, 48, paintPosts, { shadow: 5, facings: 4 });

const paintHorns = (ctx: CanvasRenderingContext2D): void =>
  paint.mirrored(ctx, 'x', () => {
    paint.plate(ctx, outline.rounded([17, -24, 21, -28, 28, -10, 28, 24, 17, 24], 1.5), enamel.ivory, {
      bevel: 1.5,
      decorate: () => paint.line(ctx, [16, -19, 30, -11], enamel.cyan.body, 2.6),
    });
  });
const horns = sprite(60, 60, paintHorns, { shadow: 5, facings: 4 });

/** The gates' art is painted for a road that runs downwards. */
function upright({ x, y, angle }: Place): Place {
  return { x, y, angle: angle - 90 };
}

function entranceOf(road: Road): Place {
  return road.at(OUTSIDE + 4);
}

function goalOf(road: Road): Place {
  return road.at(isOnField(road.at(road.length)) ? road.length : road.length - OUTSIDE - 22);
}

function endsOf({ roads }: Battlefield): { entrances: Place[]; goals: Place[] } {
  const goals = roads.map(goalOf);
  return {
    entrances: roads.map(entranceOf),
    goals: goals.filter((goal, i) => goals.findIndex((other) => distance(goal, other) < 1) === i),
  };
}

const ENDS = Object.fromEntries(Object.entries(MAPS).map(([level, map]) => [level, endsOf(map)]));

/** The gates of a map. */
export const gateways = {
  sprites: [posts, horns, gates.spans],

  /** What enemies walk over and between. The core lies in the road, so that it never hides one who is about to leak. */
  drawBelow(pen: Pen, level: string, lives: number): void {
    const { entrances, goals } = ENDS[level];
    for (const entrance of entrances) pen.draw(posts, { ...upright(entrance), layer: 'machines' });
    for (const goal of goals) {
      pen.draw(horns, { ...upright(goal), layer: 'machines', tint: lives > 0 ? undefined : BURNT });
      pen.group({ x: goal.x, y: goal.y, scale: 0.86 }, () => gates.drawCore(pen, lives, LIVES));
    }
  },

  drawAbove(pen: Pen, level: string): void {
    for (const entrance of ENDS[level].entrances) pen.group(upright(entrance), () => gates.drawLintel(pen));
  },

  /** Arrows at each entrance that the next wave will use. */
  drawForecast(pen: Pen, { level, state }: World): void {
    if (state.comingAt === Infinity) return;
    for (const [index, road] of MAPS[level].roads.entries()) {
      if (!state.coming.some((column) => column.road === index)) continue;
      for (const step of [0, 1, 2]) {
        const alpha = 0.35 + 0.65 * (pen.calm ? 1 : (1 + step / 3 - ((pen.time / 50) % 1)) % 1);
        pen.draw(signs.chevron, { ...road.at(OUTSIDE + 32 + 10 * step), tint: palette.ring, alpha });
      }
      shine(pen, 38, {
        ...road.at(OUTSIDE + 30),
        tint: palette.ring,
        alpha: 0.15 + 0.15 * pulse(pen, 50),
        layer: 'shadows',
      });
    }
  },

  /** Starts an effect at each entrance that the latest wave uses. */
  atEntrances(fx: Fx, { level, state }: World, effect: (fx: Fx, angle: number) => void): void {
    for (const [index, { x, y, angle }] of ENDS[level].entrances.entries()) {
      const isUsed = state.assaults.at(-1)?.columns.some(({ road }) => road === index);
      if (isUsed) effect(fx.to({ x, y }), angle);
    }
  },

  /** Enemies leak out of sight, so their effects are moved to the nearest core. */
  atGoal(fx: Fx, { level }: World): Fx {
    const { x, y } = ENDS[level].goals.reduce((a, b) => (distance(fx, b) < distance(fx, a) ? b : a));
    return fx.to({ x, y });
  },
};
