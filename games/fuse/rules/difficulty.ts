import type { World } from 'tamaya';

/** What a difficulty changes. */
export interface Setting {
  /** Multiplies the number of bullets. */
  density: number;
  /** Bullets fly between these speeds. */
  speeds: readonly [slowest: number, fastest: number];
  /** How many extra layers the patterns gain. */
  layers: number;
  grazesPerSpark: number;
  /** How far fire jumps from one bullet to the next. */
  jump: number;
  /** A hit spends the sparks by itself. */
  rescue: boolean;
}

export const SETTINGS: Readonly<Record<string, Setting>> = {
  easy: { density: 0.6, speeds: [1.2, 2.2], layers: 0, grazesPerSpark: 20, jump: 44, rescue: true },
  normal: { density: 1, speeds: [1.5, 3], layers: 0, grazesPerSpark: 40, jump: 34, rescue: false },
  hard: { density: 1.3, speeds: [1.7, 3.6], layers: 1, grazesPerSpark: 55, jump: 28, rescue: false },
  lunatic: { density: 1.8, speeds: [2, 4.2], layers: 2, grazesPerSpark: 70, jump: 26, rescue: false },
};

export function setting(w: World): Setting {
  return SETTINGS[w.difficulty];
}
