import { InvalidArgumentError } from 'commander';

/** Makes a parser for an option that is a whole number in a range. */
export function wholeNumber(low: number, high: number): (text: string) => number {
  return (text) => {
    if (/^-?\d+$/.test(text) && Number(text) >= low && Number(text) <= high) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${low} to ${high}.`);
  };
}

/** Parses an option that is a number from 0 to 1. */
export function fraction(text: string): number {
  if (text.trim() !== '' && Number(text) >= 0 && Number(text) <= 1) return Number(text);
  throw new InvalidArgumentError('It must be a number from 0 to 1.');
}

const LARGEST_SEED = 999_999_999_999_999;

/** Parses a seed. */
export const seedNumber = wholeNumber(-LARGEST_SEED, LARGEST_SEED);
