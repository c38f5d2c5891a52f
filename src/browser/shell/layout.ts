import type { Game } from '../../index.ts';

/** The part of the window that the arcade has. */
export interface Viewport {
  readonly width: number;
  readonly height: number;
  readonly pixelRatio: number;
}

/** Where a field and its panels go. Sizes are in CSS pixels. */
export interface Layout {
  /** Panels on both sides of the field, on its right, or above and below it. */
  readonly mode: 'wide' | 'side' | 'tall';
  readonly width: number;
  readonly height: number;
  /** Whether there is height to spare for more than the essentials. */
  readonly isRoomy: boolean;
}

/** A phone, or a small frame. The style sheets draw the same line. */
function isCompact({ width, height }: Viewport): boolean {
  return width < 600 || height < 520;
}

/** The size of 1rem, which everything else follows. */
export function remFor({ width, height }: Viewport): number {
  return Math.floor(Math.max(16, Math.min(Math.max(width, height) / 80, Math.min(width, height) / 50)));
}

/** What has to fit in with the field, in rem: a column beside it, or else bars above and below it. */
const NEEDS = {
  panels: { column: 15, bars: 8.5 },
  busyPanels: { column: 15, bars: 12.5 },
  title: { column: 30, bars: 30 },
  titleWithLevels: { column: 30, bars: 34 },
  viewer: { column: 24, bars: 20 },
  board: { column: 35, bars: 15 },
};
const COMPACT_NEEDS = {
  panels: { column: 10, bars: 7.5 },
  busyPanels: { column: 11.5, bars: 13.5 },
  title: { column: 22, bars: 22 },
  titleWithLevels: { column: 22, bars: 26 },
  viewer: { column: 22, bars: 19 },
  board: { column: 25, bars: 15 },
};

/** The arrangement in which the field is largest. */
export function layOut(
  viewport: Viewport,
  [fieldWidth, fieldHeight]: Game['field'],
  company: keyof typeof NEEDS,
): Layout {
  const rem = remFor(viewport);
  const [width, height] = [viewport.width / rem, viewport.height / rem];
  const gap = isCompact(viewport) ? 0.25 : 1;
  const { column, bars } = (isCompact(viewport) ? COMPACT_NEEDS : NEEDS)[company];
  const fit = (across: number, down: number): number => Math.min(across / fieldWidth, down / fieldHeight);
  const beside = fit(width - column - 3 * gap, height - 2 * gap);
  const between = fit(width - 2 * gap, height - bars - 4 * gap);
  const scale = Math.max(beside, between, fit(4, 4));
  // Whole device pixels keep the picture sharp.
  const snap = (size: number): number =>
    Math.floor(size * scale * rem * viewport.pixelRatio + 1e-6) / viewport.pixelRatio;
  const size = { width: snap(fieldWidth), height: snap(fieldHeight) };
  if (between > beside) return { ...size, mode: 'tall', isRoomy: height - fieldHeight * scale - bars > 6 };
  // A board's column is both of its panels.
  if (company === 'board') return { ...size, mode: 'wide', isRoomy: height >= 39 && width - fieldWidth * scale >= 44 };
  const isWide =
    (company === 'panels' || company === 'busyPanels') && width - fieldWidth * scale >= 2 * column + 4 * gap;
  return { ...size, mode: isWide ? 'wide' : 'side', isRoomy: height > 36 };
}
