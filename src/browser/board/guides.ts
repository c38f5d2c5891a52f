// What the shell draws on a board: the cursor, the selection, the tile that a hint points out, and the preview.
import { palette } from '../art/palette.ts';
import type { Pen } from '../stage/index.ts';
import type { Tile } from './board.ts';
import type { Builder } from './builder.ts';
import { isSameTile } from './view.ts';

const CORNERS = [0, 90, 180, 270];

/** Strokes on a dark edge, so that they show on any ground. Each is drawn in all four quarters. */
function strokes(
  pen: Pen,
  tint: string,
  lines: readonly (readonly [x: number, y: number, toX: number, toY: number])[],
): void {
  for (const style of [
    { stroke: 4.5, tint: palette.ink, alpha: 0.7 },
    { stroke: 2.2, tint },
  ]) {
    for (const angle of CORNERS) {
      pen.group({ angle }, () => {
        for (const [x, y, toX, toY] of lines) pen.line({ x, y }, { x: toX, y: toY }, style);
      });
    }
  }
}

function brackets(pen: Pen, half: number, tint: string): void {
  strokes(pen, tint, [
    [half, half, half / 2, half],
    [half, half, half, half / 2],
  ]);
}

export function drawGuides(pen: Pen, { board, world, intent, view }: Builder, marked: Tile | undefined): void {
  const { cursor, selected, isPointing } = intent;
  const { width, height } = world;
  const half = board.tile / 2;
  const swell = pen.calm ? 0.5 : 0.5 + Math.sin(pen.time / 10) / 2;
  function on({ column, row }: Tile, draw: () => void): void {
    pen.group({ x: (2 * column + 1) * half, y: (2 * row + 1) * half, layer: 'top' }, draw);
  }
  view.subject?.preview?.(pen);
  if (marked) {
    on(marked, () => {
      const wash = isPointing && isSameTile(marked, cursor) ? 0 : 0.12 + 0.16 * swell;
      pen.box(1.7 * half, 1.7 * half, { corner: 5, tint: palette.gold, alpha: wash });
      pen.box(1.7 * half, 1.7 * half, { corner: 5, tint: palette.gold, stroke: 2 });
      const tip = half + 2 + 4 * swell;
      strokes(pen, palette.gold, [
        [tip, 0, tip + 5, -5],
        [tip, 0, tip + 5, 5],
      ]);
    });
  }
  const inspected = view.inspection && selected;
  if (inspected) on(inspected, () => brackets(pen, half + 1, palette.cyan));
  if (!isPointing || (!view.tool && isSameTile(inspected, cursor))) return;
  const isRefused = view.tool !== undefined && view.subject?.refusal !== undefined;
  if (view.tool) {
    // A finger hides its tile, so the row and the column show where it is.
    const band = { layer: 'shadows', tint: palette.ivory, alpha: 0.08 } as const;
    pen.box(width, board.tile, { ...band, x: width / 2, y: (2 * cursor.row + 1) * half });
    pen.box(board.tile, height, { ...band, x: (2 * cursor.column + 1) * half, y: height / 2 });
  }
  on(cursor, () => {
    brackets(pen, half - 2 + swell, isRefused ? palette.ring : palette.ivory);
    if (isRefused) strokes(pen, palette.ring, [[0, 0, half / 3, half / 3]]);
  });
}
