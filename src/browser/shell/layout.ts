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
  /** Whether the panels have room to explain the game as well as to keep score. */
  readonly roomy: boolean;
}

/** A phone, or a small frame. The style sheets draw the same line. */
function isCompact({ width, height }: Viewport): boolean {
  return width < 600 || height < 520;
}

/** The size of 1rem, which everything else follows. */
export function remFor({ width, height }: Viewport): number {
  return Math.floor(Math.max(16, Math.min(Math.max(width, height) / 80, Math.min(width, height) / 50)));
}

/** The arrangement in which the field is largest. `busy` panels have more on them than a line of figures. */
export function layOut(viewport: Viewport, [fieldWidth, fieldHeight]: Game['field'], busy: boolean): Layout {
  const { width, height, pixelRatio } = viewport;
  const rem = remFor(viewport);
  const compact = isCompact(viewport);
  const gap = (compact ? 0.25 : 1) * rem;
  const panel = (compact ? 10 : 15) * rem;
  const bars = ((compact ? 7.5 : 8.5) + (busy ? 4 : 0)) * rem;
  const fit = (across: number, down: number): number =>
    Math.max(0.05, Math.min(across / fieldWidth, down / fieldHeight));
  const beside = fit(width - panel - 3 * gap, height - 2 * gap);
  const between = fit(width - 2 * gap, height - bars - 4 * gap);
  const scale = Math.max(beside, between);
  // Whole device pixels keep the picture sharp.
  const snap = (size: number): number => Math.floor(size * scale * pixelRatio + 1e-6) / pixelRatio;
  const size = { width: snap(fieldWidth), height: snap(fieldHeight) };
  if (between > beside) return { ...size, mode: 'tall', roomy: height - size.height - bars > 10 * rem };
  return { ...size, mode: width - size.width >= 2 * panel + 4 * gap ? 'wide' : 'side', roomy: height >= 42 * rem };
}
