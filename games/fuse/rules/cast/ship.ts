import { type Point, SECOND, UP } from 'tamaya';
import { fuse, MIDDLE, type World } from '../kit.ts';

export const SPEED = 5;
export const FOCUS_SPEED = 2.2;
export const GRAZE_RADIUS = 24;
export const MOST_SPARKS = 3;
/** The power at which the gun becomes a three-way, and at which the options join it. */
export const THREE_WAY_POWER = 5;
export const FULL_POWER = 10;
/** Above this line the ship collects every item. */
export const COLLECT_LINE = 125;
/** After a hit, a spark within this many ticks saves the ship. */
export const LAST_MOMENT = 12;
export const CONTINUE_WAIT = 10 * SECOND;
export const HOME: Point = { x: MIDDLE, y: 440 };

export const Ship = fuse.actor('ship', {
  radius: 2.5,
  angle: UP,
  edges: 'confine',
  margin: 12,
  /** `tuck` eases from 0 to 1 while focus is held. */
  data: { tuck: 0 },
});

/** Nothing can hit the ship, and it cannot graze. */
export function isSafe(w: World): boolean {
  return w.state.ship !== 'flying' || w.tick < w.state.safeUntil;
}

/** Where the homing options are: none below full power, and tucked in while focused. */
export function optionsOf(w: World): Point[] {
  if (w.state.power < FULL_POWER) return [];
  const { x, y, data } = w.one(Ship);
  return [-1, 1].map((side) => ({ x: x + side * (38 - 20 * data.tuck), y: y + 18 - 30 * data.tuck }));
}

/** Whole seconds left in which to continue, if the game is asking. */
export function secondsToContinue({ state, tick }: World): number | undefined {
  return state.ship === 'out' ? Math.ceil((state.shipSince + CONTINUE_WAIT - tick) / SECOND) : undefined;
}
