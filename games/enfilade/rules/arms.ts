// What a piece's level and branch make of it.
import { flightTicks, type Leg } from './flight.ts';
import { FrostShell, PIECES, type Piece, type PieceData, RailShell, Shell } from './pieces.ts';

/** The quickest reload, in ticks. */
export const LEAST_RELOAD = 18;
export const MORTAR_RELOAD = 120;
export const BOMB_TICKS = 45;
export const RANGEFINDER_PRICE = 30;
export const RANGEFINDER_REACH = 20;
/** What each level multiplies damage by. */
const LEVEL_GAIN = [1, 1.7, 2.4];

export interface Stats {
  readonly damage: number;
  readonly blind: number;
  readonly range: number;
  readonly shell: typeof Shell;
  /** How many shells it owns. */
  readonly shells: number;
}

export function statsOf({ name, level, branch, rangefinder }: PieceData): Stats {
  const { damage, blind, range } = PIECES[name];
  const shell = name === 'frost' ? FrostShell : branch === 'rail' ? RailShell : Shell;
  return {
    damage: Math.round(damage * LEVEL_GAIN[level - 1]),
    blind,
    range: range + (rangefinder ? RANGEFINDER_REACH : 0),
    shell,
    shells: branch === 'twin' ? 2 : 1,
  };
}

/** Ticks from one shot to the next, when every shell flies these legs. */
export function reloadOf(piece: PieceData, legs: readonly Leg[]): number {
  if (piece.name === 'mortar') return MORTAR_RELOAD;
  const { shell, shells } = statsOf(piece);
  return Math.max(LEAST_RELOAD, flightTicks(legs, shell.speed) + 1) / shells;
}

/** What a shell's damage is multiplied by, after passing some enemies and mirrors. */
export function heat(pierced: number, banks: number): number {
  return Math.min(2, 1 + 0.2 * pierced) * (1 + 0.5 * banks);
}

export function isJammed({ data, world }: Piece): boolean {
  return world.tick >= data.jammedFrom && world.tick < data.jammedUntil;
}

export function isLoaded(tower: Piece): boolean {
  if (tower.world.tick < tower.data.readyAt) return false;
  const { shell, shells } = statsOf(tower.data);
  return tower.inFlight(shell) < shells;
}
