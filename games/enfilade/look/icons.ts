// Pictures for the board's buttons. Those of machines are drawn by the same code as the machines.
import { polar } from 'tamaya';
import {
  type Ctx,
  type Enamel,
  enamel,
  outline,
  type Paint,
  type Pen,
  paint,
  palette,
  type Sprite,
  sprite,
} from 'tamaya/browser';
import { chitin } from '../../art/ground/fittings.ts';
import { portrait } from '../../art/portrait.ts';
import type { Branch, FoeName, Mode, PieceName } from '../rules/names.ts';
import { MACHINES } from './foes/index.ts';
import { type Build, piece } from './pieces/piece.ts';
import { block, finish } from './workshop.ts';

const SIDE = 40;
const CENTRE = { x: 0, y: 0 };
const JADE: Enamel = { shadow: '#1F8A5B', body: palette.green, light: '#E6FFE8' };

const portraits = new Map<string, Sprite>();

/** The picture of a piece as it is built. Equal builds share one sprite. */
export function iconOf(build: Build): Sprite {
  const { name, level, branch, rangefinder, footing } = build;
  const key = [name, level, branch, rangefinder, footing].join();
  const draw = (pen: Pen): void =>
    pen.group({ scale: level === 1 ? 1.02 : 0.92 }, () => {
      piece.draw(pen, { name, level, branch, rangefinder, footing }, { angle: -45, loaded: 2, rested: Infinity });
    });
  const icon = portraits.get(key) ?? portrait(SIDE, SIDE, draw);
  portraits.set(key, icon);
  return icon;
}

function built(name: PieceName, branch?: Branch): Sprite {
  return iconOf({ name, level: branch ? 3 : 1, branch, rangefinder: false, footing: 'built' });
}

function foe(name: FoeName, scale: number, x = 0, angle = -45): Sprite {
  const pose = { walked: 3, act: 1, actAge: 0, shield: 0 };
  return portrait(SIDE, SIDE, (pen) =>
    pen.group({ angle, scale }, () => pen.group({ x }, () => MACHINES[name].draw(pen, pose))),
  );
}

function sign(paintSign: Paint): Sprite {
  return sprite(SIDE, SIDE, paintSign);
}

function sight(ctx: Ctx, x: number, y: number, radius: number): void {
  ctx.save();
  ctx.translate(x, y);
  paint.line(ctx, outline.band(radius, radius, 0, 360), palette.cyan, 2);
  paint.around(ctx, 4, () => paint.line(ctx, [radius - 1.5, 0, radius + 3, 0], palette.cyan, 2));
  ctx.restore();
}

/** An enemy that marches to the right. */
function marcher(ctx: Ctx, x: number, y: number, size: number, finishOf: Enamel = chitin): void {
  const shape = outline.mirrorY([1.1, 0, -0.9, 1, -0.45, 0]).map((value) => value * size);
  paint.plate(ctx, outline.moved(shape, x, y), finishOf, { bevel: 0.7, lift: 0 });
}

function file(chosen: number, places: readonly number[]): Sprite {
  return sign((ctx) => {
    for (const [i, x] of places.entries()) marcher(ctx, x, 0, 4.6, i === chosen ? enamel.ivory : enamel.pewter);
    sight(ctx, places[chosen], 0, 8);
  });
}

const ARROW = outline.mirrorY([17, 0, 9, 6.5, 9, 2.2, 3, 2.2]);

function chevrons(finishOf: Enamel, angle: number): Sprite {
  return sign((ctx) => {
    ctx.rotate((angle * Math.PI) / 180);
    for (const x of [-12, 0])
      paint.plate(ctx, outline.moved(outline.mirrorY([15, 0, 4, 13, -3, 13, 7, 0]), x, 0), finishOf);
  });
}

const modes: Record<Mode, Sprite> = {
  first: file(2, [-15, -5.5, 8]),
  last: file(0, [-8, 6.5, 15]),
  close: sign((ctx) => {
    paint.plate(ctx, outline.moved(outline.polygon(6.5, 8), -12, 12), enamel.cyan);
    marcher(ctx, 14, -13, 4.6, enamel.pewter);
    marcher(ctx, 1, -1, 4.6, enamel.ivory);
    sight(ctx, 1, -1, 8);
  }),
  strong: sign((ctx) => {
    marcher(ctx, 0.5, 0, 9.5, enamel.brass);
    sight(ctx, 0, 0, 15);
  }),
  line: sign((ctx) => {
    ctx.rotate(-Math.PI / 4);
    for (const x of [-14, -3.5, 7]) paint.plate(ctx, outline.disc(4.8, x), chitin, { bevel: 0.9 });
    paint.plate(ctx, outline.mirrorY([24, 0, 15, 5, 15, 1.3, -23, 1.3]), enamel.cyan, { bevel: 0.5 });
  }),
  lock: sign((ctx) => {
    paint.plate(ctx, outline.moved(outline.band(5.4, 9.4, 165, 375), 0, -5), enamel.ivory, { bevel: 0.9 });
    block(ctx, [0, 6, 26, 19], enamel.cyan, 1.5);
    paint.fill(ctx, outline.disc(2.8, 0, 4), palette.ink);
    paint.line(ctx, [0, 4, 0, 10.5], palette.ink, 2.2);
  }),
};

const gold = sign((ctx) => paint.plate(ctx, [0, -17, 12.5, 0, 0, 17, -12.5, 0], finish.gold, { bevel: 5.5, lift: 0 }));

/** By the rules' own names, and a few more for the board. */
export const icons = {
  ...modes,
  cannon: built('cannon'),
  frost: built('frost'),
  mortar: built('mortar'),
  mirror: built('mirror'),
  backstop: built('backstop'),
  rail: built('cannon', 'rail'),
  twin: built('cannon', 'twin'),
  brittle: built('frost', 'brittle'),
  stasis: built('frost', 'stasis'),
  cluster: built('mortar', 'cluster'),
  tar: built('mortar', 'tar'),
  walker: foe('walker', 1.25),
  runner: foe('runner', 1.35),
  swarm: foe('swarm', 2),
  ironclad: foe('ironclad', 0.95),
  bulwark: foe('bulwark', 1.05, -1),
  mender: foe('mender', 1.05, 0, 0),
  engine: foe('engine', 0.62, -2),
  car: foe('car', 0.85),
  aegis: foe('aegis', 0.32),
  sapper: foe('sapper', 0.3, 4),
  rangefinder: portrait(SIDE, SIDE, (pen) => pen.draw(piece.spyglass, { angle: -45, scale: 2.1 })),
  upgrade: chevrons(JADE, -90),
  wave: chevrons(enamel.brass, 0),
  gold,
  sell: portrait(SIDE, SIDE, (pen) => {
    for (const x of [-9, 9, 0]) pen.draw(gold, { x, y: x === 0 ? -2 : 4, scale: x === 0 ? 0.95 : 0.7 });
  }),
  move: sign((ctx) => {
    paint.around(ctx, 4, () => paint.plate(ctx, ARROW, enamel.ivory, { bevel: 0.8, lift: 0 }));
    paint.dome(ctx, 0, 0, 4, enamel.cyan);
  }),
  turn: sign((ctx) => {
    paint.around(ctx, 2, () => {
      const tip = [polar(CENTRE, 118, 7.5), polar(CENTRE, 118, 19.5), polar(CENTRE, 160, 13.5)];
      paint.plate(ctx, outline.band(11.5, 15.5, 0, 122), enamel.ivory, { bevel: 0.8, lift: 0 });
      paint.plate(
        ctx,
        tip.flatMap(({ x, y }) => [x, y]),
        enamel.ivory,
        { bevel: 0.8, lift: 0 },
      );
    });
    ctx.rotate(-Math.PI / 4);
    block(ctx, [0, 0, 15, 4.4], finish.ice);
  }),
  life: sign((ctx) => {
    paint.plate(ctx, outline.gear(16, 10, 2.4), enamel.ivory);
    paint.eye(ctx, 0, 0, 8, palette.cyan);
  }),
};
