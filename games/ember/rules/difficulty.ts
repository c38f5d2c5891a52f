interface Setting {
  /** Multiplies every enemy's hit points. */
  readonly toughness: number;
  readonly shields: number;
}

export const DIFFICULTIES: Readonly<Record<string, Setting>> = {
  easy: { toughness: 0.7, shields: 4 },
  normal: { toughness: 1, shields: 2 },
  hard: { toughness: 1.025, shields: 0 },
};
