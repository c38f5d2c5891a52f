import fc from 'fast-check';
import { Rng } from 'tamaya';

/** Checks a property on scenes made from random numbers. `SOAK=50` tries fifty times as many. */
export function forSeeds(runs, check) {
  const numRuns = runs * Number(process.env.SOAK ?? 1);
  const property = fc.property(fc.noBias(fc.nat()), (seed) => void check(new Rng(seed)));
  fc.assert(property, { seed: 2027, numRuns, endOnFailure: true });
}
