import type { Rng } from 'tamaya';

export const UPGRADES = ['feed', 'choke', 'slug', 'pierce', 'heat', 'bank', 'tar', 'burst', 'dynamo'] as const;
export type Upgrade = (typeof UPGRADES)[number];
export type Ranks = Record<Upgrade, number>;

export const TOP_RANK = 3;
export const STOCK: Ranks = { feed: 0, choke: 0, slug: 0, pierce: 0, heat: 0, bank: 0, tar: 0, burst: 0, dynamo: 0 };

/** What each upgrade is worth at a rank. */
export const WORTH: Record<Upgrade, (rank: number) => number> = {
  /** Rounds a second. */
  feed: (rank) => 15 + 1.5 * rank,
  /** Degrees by which a round may stray, either way. */
  choke: (rank) => 5 - 1.25 * rank,
  /** A round's damage. */
  slug: (rank) => 1 + 0.3 * rank,
  /** Enemies that a round passes through. */
  pierce: (rank) => rank,
  /** An ember's damage to what steps on it. */
  heat: (rank) => 3 + 0.75 * rank,
  /** Seconds for which an ember stays armed. */
  bank: (rank) => 8 + 3 * rank,
  /** The percentage of speed that an ember takes away. */
  tar: (rank) => 15 * rank,
  /** The reach of bursts and of detonation, in percent. */
  burst: (rank) => 100 + 25 * rank,
  /** Seconds from one detonation to the next. */
  dynamo: (rank) => 10 - 2 * rank,
};

export function stat(ranks: Ranks, upgrade: Upgrade): number {
  return WORTH[upgrade](ranks[upgrade]);
}

/** Up to three different upgrades that still have a rank to give. */
export function deal(ranks: Ranks, rng: Rng): Upgrade[] {
  return rng
    .shuffle(UPGRADES)
    .filter((upgrade) => ranks[upgrade] < TOP_RANK)
    .slice(0, 3);
}
