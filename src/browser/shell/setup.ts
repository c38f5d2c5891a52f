import type { Game } from '../../index.ts';

export type SeedMode = 'linked' | 'random' | 'daily';

export function randomSeed(): number {
  return 1 + Math.floor(Math.random() * 999_999_999);
}

/** The same for everybody whose calendar shows this date. */
function dailySeed(today: Date): number {
  return today.getFullYear() * 10_000 + (today.getMonth() + 1) * 100 + today.getDate();
}

/** What the player has chosen on a game's title. */
export class Setup {
  seedMode: SeedMode;
  difficulty: string;

  constructor(
    { difficulties }: Game,
    readonly linkedSeed?: number,
    difficulty?: string,
  ) {
    this.seedMode = linkedSeed === undefined ? 'random' : 'linked';
    this.difficulty = difficulty ?? (difficulties.includes('normal') ? undefined : difficulties[0]) ?? 'normal';
  }

  nextSeed(): number {
    if (this.seedMode === 'daily') return dailySeed(new Date());
    return (this.seedMode === 'linked' ? this.linkedSeed : undefined) ?? randomSeed();
  }
}
