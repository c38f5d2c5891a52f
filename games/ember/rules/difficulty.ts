interface Setting {
  /** Multiplies the hit points that are sent: as more enemies, or as a tougher boss. */
  readonly pressure: number;
  readonly shields: number;
}

export const DIFFICULTIES: Readonly<Record<string, Setting>> = {
  easy: { pressure: 0.7, shields: 4 },
  normal: { pressure: 1, shields: 2 },
  hard: { pressure: 1.25, shields: 0 },
};
