import type { Reflexes } from 'tamaya/bots';

/** Sees things 400 ms late, and decides three times a second. */
export const SLOW: Reflexes = { delay: 24, every: 20 };
/** Sees things 250 ms late, and decides six times a second. */
export const SHARP: Reflexes = { delay: 15, every: 10, jitter: 2 };
