/** The most that one world holds at a time. Going past a limit is a `Mistake`; nothing is dropped silently. */
export const LIMITS = Object.freeze({
  bullets: 1_000_000,
  actors: 100_000,
  scripts: 100_000,
  /** Bullets whose own BulletML script is still running. */
  scriptedBullets: 100_000,
  /** Contacts and bounces in one tick. */
  contacts: 4_000_000,
  /** Levels of objects within objects in a game's state or an actor's data. */
  nesting: 500,
});

/** A fault in a game's rules, or in what a world was given. The message says what, where and in which tick. */
export class Mistake extends Error {
  override name = 'Mistake';
}

/** Adds where a `Mistake` was made to its message. An author's own exceptions pass unchanged. */
export function located(error: unknown, place: string): unknown {
  if (error instanceof Mistake) error.message += `, ${place}`;
  return error;
}

/** A value as an error message shows it. */
export function shown(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || value === null) return String(value);
  if (Array.isArray(value)) return 'a list';
  return Symbol.toStringTag in value ? `a ${String(value[Symbol.toStringTag])}` : 'an object';
}

export function mustBe(what: string, expected: string, actual: unknown): Mistake {
  return new Mistake(`${what} must be ${expected}, but is ${shown(actual)}`);
}

export function pastLimit(limit: number, things: string, cause: string): Mistake {
  return new Mistake(`${cause} went past the limit of ${String(limit).replace(/\B(?=(\d{3})+$)/g, ',')} ${things}`);
}

export function finite(value: number, what: string): number {
  if (!Number.isFinite(value)) throw mustBe(what, 'a finite number', value);
  return value;
}

export function positive(value: number, what: string): number {
  if (!(Number.isFinite(value) && value > 0)) throw mustBe(what, 'a finite number above 0', value);
  return value;
}

export function notNegative(value: number, what: string): number {
  if (!(Number.isFinite(value) && value >= 0)) throw mustBe(what, 'a finite number, 0 or more', value);
  return value;
}

export function checkMargin(margin: number | undefined, what: string): number | undefined {
  return margin === undefined || margin === Infinity ? margin : notNegative(margin, what);
}

export function isCount(value: unknown): value is number {
  return Number.isInteger(value) && (value as number) >= 1;
}

export function count(value: number, what: string): number {
  if (!isCount(value)) throw mustBe(what, 'a whole number, 1 or more', value);
  return value;
}
