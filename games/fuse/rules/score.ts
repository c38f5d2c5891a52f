// Points, and the items that carry them.
import { type Point, SECOND, UP } from 'tamaya';
import {
  COLLECT_LINE,
  DrawnPoint,
  DrawnPower,
  FULL_POWER,
  PointItem,
  PowerItem,
  Ship,
  THREE_WAY_POWER,
} from './cast/index.ts';
import type { World } from './kit.ts';

/** The first is for everybody, and the second for a run full of great burns. */
export const EXTRA_LIVES = [300_000, 3_500_000];
export const TOP_MULTIPLIER = 8;
export const MULTIPLIER_LASTS = 6 * SECOND;
/** What a point item pays, for each eight seconds since the last kill or the start of the phase. */
const ITEM_WORTH = [300, 120, 30, 10];
const COOLING = 8 * SECOND;
const REACH = { loose: 30, focused: 60 };

/** Adds points at the current multiplier, and returns what they came to. */
export function award(w: World, points: number): number {
  const { state } = w;
  const paid = points * state.multiplier;
  state.score += paid;
  while (state.score >= EXTRA_LIVES[state.livesEarned] && state.ship !== 'out') {
    state.livesEarned++;
    state.lives++;
    w.cue('extra-life', w.one(Ship));
  }
  return paid;
}

export function raiseMultiplier(w: World, at: Point): void {
  const { state } = w;
  state.multiplierUntil = w.tick + MULTIPLIER_LASTS;
  if (state.multiplier < TOP_MULTIPLIER) w.cue('multiplier', at, ++state.multiplier);
}

export function dropItems(w: World, { x, y }: Point, { points, power }: { points: number; power: number }): void {
  const toss = { x, y, angle: UP, speed: 1.6, offset: 12 };
  if (points > 0) w.fire(PointItem, { ...toss, fan: points, gap: Math.min(28, 170 / points), offset: 12 + 2 * points });
  if (power > 0) w.fire(PowerItem, { ...toss, fan: power, gap: 40 });
}

/** Draws in the items that are within the ship's reach, or all of them. */
export function attractItems(w: World, everything: boolean): void {
  const ship = w.one(Ship);
  const radius = everything || ship.y < COLLECT_LINE ? Infinity : REACH[w.input.focus.held ? 'focused' : 'loose'];
  w.each([PointItem, PowerItem], (item) => {
    if (ship.distanceTo(item) <= radius) item.become(item.kind === PointItem ? DrawnPoint : DrawnPower);
  });
}

/** Items cool while nothing is shot down, so that keeping an enemy alive for its bullets does not pay for long. */
export function itemWorth({ state, tick }: World): number {
  return ITEM_WORTH[Math.min(ITEM_WORTH.length - 1, Math.floor((tick - state.killedAt) / COOLING))];
}

export function takePoint(w: World, item: Point): void {
  w.cue('point', item, award(w, itemWorth(w)));
}

export function takePower(w: World, item: Point): void {
  const { state } = w;
  if (state.power === FULL_POWER) {
    takePoint(w, item);
    return;
  }
  w.cue('power', item, ++state.power);
  if (state.power === THREE_WAY_POWER || state.power === FULL_POWER) w.cue('power-up', w.one(Ship), state.power);
}
