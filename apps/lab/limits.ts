/** The most that the lab takes. Past a limit it stops the pattern or refuses the text, and says so. */
export const LAB_LIMITS = Object.freeze({
  /** Of a file, and of a link's content once inflated. */
  bytes: 1024 * 1024,
  bullets: 50_000,
  kinds: 256,
  actors: 1000,
  /** How many times over the bullets may cover the field. Drawing more would hold up the whole page. */
  coverage: 150,
  /** The longest timeline. */
  ticks: 3600,
  /** Milliseconds for which a loop may run without yielding. */
  loop: 600,
  /** Milliseconds for which the sandbox may leave a request unanswered. */
  silence: 1500,
});

/** The width and height of the field, which are those of `tamaya trace` and `tamaya dodge`. */
export const FIELD = [400, 500] as const;
