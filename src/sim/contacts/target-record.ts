// What is noted of each target for one tick: eight numbers side by side.

/** Where it ended up, and how far it came. */
export const END_X = 0;
export const END_Y = 1;
export const MOVE_X = 2;
export const MOVE_Y = 3;
/** The radius of a circle round its shape, and of one round everywhere that its shape was. */
export const EXTENT = 4;
export const REACH = 5;
export const ANGLE = 6;
export const TARGET_ID = 7;

/** Where a target's record starts in the table. */
export function targetAt(index: number): number {
  return (index & 0x3ff_ffff) << 3;
}
