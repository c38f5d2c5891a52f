// For hot loops, where a comparison that nobody can predict costs as much as twenty additions.

/** The value if it is above 0, or else 0. */
export function positivePart(value: number): number {
  return 0.5 * (value + Math.abs(value));
}

/** The smaller of two small whole numbers. */
export function leastInt(a: number, b: number): number {
  const difference = (a - b) | 0;
  return (b + (difference & (difference >> 31))) | 0;
}
