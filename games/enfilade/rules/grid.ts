import type { Point } from 'tamaya';

export const TILE = 40;
export const COLUMNS = 10;
export const ROWS = 15;
export const WIDTH = COLUMNS * TILE;
export const HEIGHT = ROWS * TILE;

/** Tiles are numbered row by row from the top left. */
export const TILES: readonly number[] = Array.from({ length: COLUMNS * ROWS }, (_, tile) => tile);

export function tileAt(column: number, row: number): number {
  return row * COLUMNS + column;
}

/** The middle of a column and row, which may lie outside the grid. */
export function middle(column: number, row: number): Point {
  return { x: (column + 0.5) * TILE, y: (row + 0.5) * TILE };
}

export function centreOf(tile: number): Point {
  return middle(tile % COLUMNS, Math.floor(tile / COLUMNS));
}

export function isOnField({ x, y }: Point): boolean {
  return x >= 0 && x <= WIDTH && y >= 0 && y <= HEIGHT;
}
