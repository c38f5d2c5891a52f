// A straight flight is eight numbers side by side. They are always read together, and waking one bullet among a
// hundred thousand then costs one cache line instead of eight.

/** Where it was at the time `SINCE`. */
export const X = 0;
export const Y = 1;
/** Its heading as a unit vector, which keeps trigonometry out of the tick. */
export const DX = 2;
export const DY = 3;
export const SPEED = 4;
export const SINCE = 5;
export const SCALE = 6;
export const ID = 7;
export const FLIGHT = 8;

/** Where a row's flight starts in its table. The mask shows the compiler that adding a field cannot overflow. */
export function flightAt(row: number): number {
  return (row & 0x3ff_ffff) << 3;
}

/** The whole numbers that every bullet has. */
export const OWNER = 0;
export const BORN = 1;
export const MET = 2;
export const TAGS = 3;

/** How a curving flight changes in each tick: the cosine and sine of its turn, and its gain in speed. */
export const TURN_COS = 0;
export const TURN_SIN = 1;
export const GAIN = 2;
export const CURVE = 3;

/** Where a row's curve starts in its table, masked as in `flightAt`. */
export function curveAt(row: number): number {
  return (row & 0x3ff_ffff) * CURVE;
}

/** The id of a flight that is over. */
export const DEAD = 0;
