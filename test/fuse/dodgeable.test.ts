// A sample. `node scripts/balance/fuse.mjs --only dodge` proves every attack on every difficulty.
import { expect, test } from 'vitest';
import { bundle } from '../../scripts/bundle.mjs';

// The search is several times faster in a bundle than inside the test runner.
const runs = await bundle(new URL('../../scripts/balance/fuse.runs.ts', import.meta.url));
const { prove } = new Function(`${runs}; return bundle`)();

test.each([
  ['three-bells', 'lunatic'],
  ['two-shuttles', 'easy'],
  ['night-watch', 'hard'],
  ['event-horizon', 'lunatic'],
  ['chrysanthemum', 'normal'],
])(
  '%s on %s has a way through with no hit and no spark, and without silencing the boss',
  (phase, difficulty) => {
    expect(prove(phase, difficulty, 80_001).faults).toEqual([]);
  },
  120_000,
);
