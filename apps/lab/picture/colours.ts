import { palette } from 'tamaya/browser';

/** A pattern is rules, and has no look. In the lab a word in a kind's name picks its colour. */
const NAMED = new Map([
  ['pink', palette.orb],
  ['violet', palette.needle],
  ['cyan', '#3FD0E8'],
  ['gold', '#FFC13D'],
  ['red', '#FF5A52'],
  ['green', '#4FDC86'],
  ['blue', '#5C8DFF'],
  ['orange', '#FF9442'],
  ['white', '#C9D4EA'],
]);
const IN_TURN = [...NAMED.values()];

export function wordsIn(name: string): string[] {
  return name.toLowerCase().split(/[^a-z]+/);
}

/** The colour of the kind that was fired `index`th. */
export function colourOf(name: string, index: number): string {
  return wordsIn(name).flatMap((word) => NAMED.get(word) ?? [])[0] ?? IN_TURN[index % IN_TURN.length];
}
