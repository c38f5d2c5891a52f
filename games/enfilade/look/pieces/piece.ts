// Puts a piece together from its mount, its head and its extras.
import { enamel, outline, type Pen, paint, palette, recoil, type Sprite, shine, sprite } from 'tamaya/browser';
import { steel } from '../../../art/ground/fittings.ts';
import type { PieceData } from '../../rules/pieces.ts';
import { block, FROST, finish, turning } from '../workshop.ts';
import { type Gun, guns } from './guns.ts';
import { type Howitzer, mortars } from './mortars.ts';
import { mounts } from './mounts.ts';
import { walls } from './walls.ts';

const RELOAD_LAMPS = 7;

/** All that decides a piece's shape. */
export type Build = Pick<PieceData, 'name' | 'level' | 'branch' | 'rangefinder' | 'footing'>;

/** What it is doing. */
export interface Bearing {
  readonly angle: number;
  /** How many shells a gun has at home, or how far a mortar's reloading has come, from 0 to 1. */
  readonly loaded: number;
  /** Ticks since it fired. */
  readonly rested: number;
  /** It keeps one bearing, and shows a sight along it. */
  readonly isLocked?: boolean;
}

/** A spyglass on a bracket, on the gun's left. */
const spyglass = turning([-9, 10, 4], (ctx) => {
  block(ctx, [-3, 0, 11, 3.6], finish.gold);
  block(ctx, [4, 0, 6, 5.6], finish.gold, 1);
  paint.eye(ctx, 7, 0, 1.7, palette.green);
});

/** A movable cannon stands on wheels. */
const paintWheels = (ctx: CanvasRenderingContext2D): void => {
  paint.mirrored(ctx, 'x', () => {
    block(ctx, [8, 0, 16, 3], steel);
    paint.plate(ctx, outline.moved(outline.slab(5.6, 19, 1.8), 16, 0), finish.slate, { bevel: 1 });
    for (let y = -6; y <= 6; y += 3) paint.line(ctx, [14.4, y, 17.6, y], enamel.ivory.body, 1.1);
  });
};
const wheels = sprite(40, 22, paintWheels, { shadow: 3 });

function lamp(colour: string): Sprite {
  return sprite(12, 12, (ctx) => paint.eye(ctx, 0, 0, 2.6, colour));
}

const lamps: Readonly<Record<string, Sprite>> = { [palette.cyan]: lamp(palette.cyan), [FROST]: lamp(FROST) };

/** The head of a Cannon or a Frost. */
export function gunOf({ name, level, branch }: Build): Gun {
  if (branch && branch !== 'cluster' && branch !== 'tar') return guns[branch];
  return guns[name === 'frost' ? 'frost' : 'cannon'][Math.min(level, 2) - 1];
}

function howitzerOf({ level, branch }: Build): Howitzer {
  return branch === 'cluster' || branch === 'tar' ? mortars[branch] : mortars.mortar[Math.min(level, 2) - 1];
}

function drawGun(pen: Pen, gun: Gun, { loaded, rested }: Bearing): void {
  const kick = recoil(rested, 12);
  const [{ x: hub }] = gun.lamps;
  for (const { y } of gun.lamps) pen.draw(gun.barrel, { x: -6 * kick, y });
  pen.group({ x: -2 * kick }, () => {
    if (gun.wheel) pen.draw(gun.wheel, { x: hub, angle: pen.calm ? 45 : 30 * Math.floor(pen.time / 30) });
    pen.draw(gun.breech);
    for (const place of gun.lamps.slice(0, loaded)) {
      pen.draw(lamps[gun.light], place);
      shine(pen, 8, { ...place, tint: gun.light, alpha: 0.3 });
    }
  });
}

function drawMortar(pen: Pen, { cradle, pot }: Howitzer, { loaded, rested }: Bearing): void {
  const kick = recoil(rested, 16);
  pen.draw(cradle, { x: -1.5 * kick });
  pen.draw(pot, { x: -4 * kick, scale: 1 - 0.14 * kick });
  if (loaded >= 1) return;
  for (let i = 0; i < RELOAD_LAMPS; i++) {
    const tint = i < loaded * RELOAD_LAMPS ? palette.fire : palette.ink;
    pen.group({ angle: 126 + 18 * i }, () => pen.box(3, 4, { x: 17, corner: 1, tint }));
  }
}

function drawTower(pen: Pen, mount: Sprite, build: Build, bearing: Bearing): void {
  const { name, level, footing } = build;
  if (footing === 'movable') pen.draw(wheels);
  pen.draw(mount);
  pen.group({ angle: bearing.angle, y: -1.5, scale: level === 1 ? 1.12 : 1.04, shadow: 4 }, () => {
    for (let dash = 0; bearing.isLocked && dash < 4; dash++) {
      pen.box(4, 1.2, { x: 27 + 7 * dash, tint: palette.cyan, alpha: 0.8 - 0.2 * dash, layer: 'shadows' });
    }
    if (name === 'mortar') drawMortar(pen, howitzerOf(build), bearing);
    else drawGun(pen, gunOf(build), bearing);
    if (build.rangefinder) pen.draw(spyglass, { x: 3, y: -8 - 1.6 * level });
  });
}

/** A piece. The pen starts at the middle of its tile. */
export const piece = {
  sprites: [mounts, guns, mortars, walls, wheels, lamps],
  spyglass,

  draw(pen: Pen, build: Build, bearing: Bearing): void {
    if (build.name === 'mirror') walls.drawMirror(pen, bearing.angle, build.footing === 'fixed');
    else if (build.name === 'backstop') walls.drawBackstop(pen);
    else drawTower(pen, mounts[build.name][build.level - 1], build, bearing);
  },
};
