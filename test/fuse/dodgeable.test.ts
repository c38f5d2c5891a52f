import { describe, expect, test } from 'vitest';
import { BOSS_PHASES, SETTINGS } from '../../games/fuse/rules/index.ts';
import { bundle } from '../../scripts/bundle.mjs';

const { prove } = new Function(`${await bundle(new URL('dodge-proof.ts', import.meta.url))}; return bundle`)();

describe.each(Object.keys(SETTINGS))('on %s', (difficulty) => {
  test.each(BOSS_PHASES)('%s has a way through with no hit and no spark, and without silencing the boss', (phase) => {
    expect(prove(phase, difficulty)).toEqual({
      found: true,
      verified: true,
      outcome: 'won',
      wasHit: false,
      hasSparked: false,
      huggingTicks: 0,
    });
  });
});
