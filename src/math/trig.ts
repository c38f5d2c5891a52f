// Engines disagree on the last bits of their built-in trigonometry, but never on + − × ÷ and square roots.
// Everything here is made from those. Angles are degrees: 0 to the right, clockwise, y down.

/** The angle that points right. */
export const RIGHT = 0;
/** The angle that points down the screen. */
export const DOWN = 90;
/** The angle that points left. */
export const LEFT = 180;
/** The angle that points up the screen. */
export const UP = -90;

const RADIANS_PER_DEGREE = Math.PI / 180;

/** Adding and then subtracting this rounds to a whole number, the same way on both sides of zero. */
const ROUNDER = 6755399441055744;

/** The Taylor series of the sine (`firstPower` 1) or the cosine (0), summed smallest term first. */
function series(degrees: number, firstPower: 0 | 1): number {
  const x = degrees * RADIANS_PER_DEGREE;
  let sum = 1;
  for (let power = firstPower + 20; power > firstPower; power -= 2) sum = 1 - (sum * x * x) / (power * (power - 1));
  return firstPower === 1 ? sum * x : sum;
}

/** Folds into the first octant, so that the axes are exact and mirrored angles give mirrored results. */
function wholeSine(degrees: number): number {
  if (degrees > 180) return 0 - wholeSine(degrees - 180);
  if (degrees > 90) return wholeSine(180 - degrees);
  if (degrees === 30) return 0.5;
  return degrees > 45 ? series(90 - degrees, 0) : series(degrees, 1);
}

const SINES = Float64Array.from({ length: 360 + 180 + 1 }, (_, degrees) => wholeSine(degrees));

/**
 * Writes the cosine at `out[at]` and the sine after it. It looks up the nearest whole degree and turns by what is left
 * over, with no branch to mispredict.
 */
export function writeHeading(degrees: number, out: Float64Array, at: number): void {
  const whole = degrees + ROUNDER - ROUNDER;
  const index = (whole - 360 * Math.floor(whole * (1 / 360))) | 0;
  const rest = (degrees - whole) * RADIANS_PER_DEGREE;
  const square = rest * rest;
  const restCosine = 1 - square * (1 / 2 - square * (1 / 24));
  const restSine = rest * (1 - square * (1 / 6 - square * (1 / 120)));
  out[at] = SINES[index + 90] * restCosine + SINES[index + 180] * restSine;
  out[at + 1] = SINES[index] * restCosine + SINES[index + 90] * restSine;
}

const heading = new Float64Array(2);

/** The sine of an angle in degrees. */
export function sin(degrees: number): number {
  writeHeading(degrees, heading, 0);
  return heading[1];
}

/** The cosine of an angle in degrees. */
export function cos(degrees: number): number {
  writeHeading(degrees, heading, 0);
  return heading[0];
}

/** Euler's series, which converges for any slope. */
function slowArctangent(slope: number): number {
  const ratio = (slope * slope) / (1 + slope * slope);
  let sum = 1;
  for (let n = 60; n > 0; n--) sum = 1 + (sum * ratio * 2 * n) / (2 * n + 1);
  return (sum * slope) / (1 + slope * slope) / RADIANS_PER_DEGREE;
}

const ARCTANGENTS = Float64Array.from({ length: 17 }, (_, i) => (i === 16 ? 45 : slowArctangent(i / 16)));

/** The arctangent of a slope in 0..1. */
function arctangent(slope: number): number {
  const index = (slope * 16 + 0.5) | 0;
  const rest = (slope - index / 16) / (1 + (slope * index) / 16);
  const square = rest * rest;
  const radians = rest * (1 - square * (1 / 3 - square * (1 / 5 - square * (1 / 7 - square / 9))));
  return ARCTANGENTS[index] + radians / RADIANS_PER_DEGREE;
}

/** The angle of the vector (x, y) in degrees, from −180 to 180. The zero vector gives 0. */
export function atan2(y: number, x: number): number {
  if (x === 0 && y === 0) return 0;
  const across = Math.abs(x);
  const down = Math.abs(y);
  const acute = down > across ? 90 - arctangent(across / down) : arctangent(down / across);
  const upper = x < 0 ? 180 - acute : acute;
  return y < 0 ? -upper : upper;
}

/** The same direction as an angle from −180 up to, but not including, 180. */
export function wrapAngle(degrees: number): number {
  return degrees - 360 * Math.floor((degrees + 180) / 360);
}
