import type { Game } from '../../index.ts';
import type { Course } from '../store/format.ts';

export type SeedMode = 'linked' | 'random' | 'daily';

export function randomSeed(): number {
  return 1 + Math.floor(Math.random() * 999_999_999);
}

/** The same for everybody whose calendar shows this date. */
function dailySeed(today: Date): number {
  return today.getFullYear() * 10_000 + (today.getMonth() + 1) * 100 + today.getDate();
}

/** What the player has chosen on a game's title. A choice that the game does not offer gives way to its default. */
export class Setup {
  seedMode: SeedMode;
  difficulty: string;
  /** Empty in a game that has no levels. */
  level: string;

  constructor(
    { difficulties, levels }: Game,
    readonly linkedSeed?: number,
    { difficulty, level }: Partial<Course> = {},
  ) {
    this.seedMode = linkedSeed === undefined ? 'random' : 'linked';
    this.difficulty =
      [difficulty, 'normal'].find((each) => each && difficulties.includes(each)) ?? difficulties[0] ?? 'normal';
    this.level = levels.find((each) => each === level) ?? levels[0] ?? '';
  }

  nextSeed(): number {
    if (this.seedMode === 'daily') return dailySeed(new Date());
    return (this.seedMode === 'linked' ? this.linkedSeed : undefined) ?? randomSeed();
  }
}
