// Shows the player that cannons can be moved, which one a press would lift, and where it may go.
import { type Actor, type Cue, DOWN, distance, type Point, polar, type WorldOf } from 'tamaya';
import { effects, type Fx, type Pen, palette, pulse } from 'tamaya/browser';
import { cannon } from '../../art/ground/cannon.ts';
import { dirt } from '../../art/ground/dirt.ts';
import { signs } from '../../art/ground/signs.ts';
import type rules from './rules.ts';
import { Cannon, canStand, GRAB_REACH, MUZZLE_DROP, Walker } from './rules.ts';

type World = WorldOf<typeof rules>;

const HINT_GAP = 10;
const HINT_REACH = 110;

/** Frames a cannon whose tower is at a place. */
function frame(pen: Pen, { x, y }: Point, tint: string, slack = 0): void {
  signs.brackets(pen, 46 + slack, 46 + MUZZLE_DROP + slack, { x, y: y + MUZZLE_DROP / 2, tint });
}

function invite(pen: Pen, { x, y }: Point): void {
  const swell = pulse(pen, 60);
  pen.circle(25 + 5 * swell, { x, y, stroke: 2, tint: palette.cyan, alpha: 0.9 - 0.6 * swell });
  for (const i of [0, 1]) {
    const place = { x, y: y - 35 - 8 * i - 5 * swell };
    pen.draw(signs.chevron, { ...place, angle: -90, tint: palette.cyan, alpha: 1 - 0.45 * i });
  }
}

/** Dots the places near the cursor where the cannon would fit. */
function drawRoom(pen: Pen, world: World, held: Actor): void {
  const { cursor } = world.input;
  const first = (middle: number): number => HINT_GAP * Math.ceil((middle - HINT_REACH) / HINT_GAP);
  for (let y = first(cursor.y); y < cursor.y + HINT_REACH; y += HINT_GAP) {
    for (let x = first(cursor.x); x < cursor.x + HINT_REACH; x += HINT_GAP) {
      const alpha = Math.min(0.55, 1.6 * (1 - distance(cursor, { x, y }) / HINT_REACH));
      if (alpha > 0 && canStand(world, held, { x, y })) {
        pen.circle(1.4, { x, y, alpha, tint: palette.cyan, layer: 'shadows' });
      }
    }
  }
}

function drawGhost(pen: Pen, world: World, held: Actor): void {
  const { cursor } = world.input;
  const fits = canStand(world, held, cursor);
  const tint = fits ? palette.cyan : palette.ring;
  for (let along = 24; along < held.distanceTo(cursor) - 20; along += 10) {
    pen.box(5, 2, { ...polar(held, held.angleTo(cursor), along), angle: held.angleTo(cursor), tint, alpha: 0.8 });
  }
  pen.group({ ...cursor, tint: fits ? palette.ivory : tint, alpha: 0.7 }, () => {
    cannon.draw(pen, { angle: DOWN, drop: MUZZLE_DROP, isLoaded: false, lift: 0 });
  });
  if (fits) frame(pen, cursor, tint);
  else signs.cross(pen, 0, 30, 4.5, { x: cursor.x, y: cursor.y + MUZZLE_DROP / 2, angle: 45, tint });
}

function isBeforeFirstWave(world: World): boolean {
  return world.phase.index === 0 && world.state.score === 0 && world.count(Walker) === 0;
}

/** The overlay for moving cannons, and the effects of its three cues. */
export const handling = {
  draw(pen: Pen, world: World): void {
    if (world.outcome) return;
    const { held } = world.state;
    const chosen = held ?? world.nearest(Cannon, world.input.cursor, GRAB_REACH);
    if (chosen) frame(pen, chosen, palette.ivory, held ? 0 : 4 * pulse(pen, 50));
    if (held) {
      drawRoom(pen, world, held);
      drawGhost(pen, world, held);
    } else if (isBeforeFirstWave(world)) {
      for (const each of world.all(Cannon)) if (each.data.readyAt === 0) invite(pen, each);
    }
  },

  lift(fx: Fx): void {
    effects.ring(fx, 38, palette.ivory, 16);
  },

  /** Marks the place until the cannon lands on it. */
  place(fx: Fx, _cue: Cue, world: World): void {
    const flight = Math.max(...world.all(Cannon).map(({ data }) => data.readyAt)) - world.tick;
    fx.play(flight, (pen, progress) => frame(pen, { x: 0, y: 0 }, palette.cyan, 14 * (1 - progress)));
    dirt.dust(fx.at(0, MUZZLE_DROP / 3).after(flight), 46, 14);
    fx.after(flight).shake(2);
  },

  refuse(fx: Fx): void {
    signs.refuse(fx, 20);
  },
};
