// What an order would do, what it would cost and why it would be refused. Nothing here changes the world.
import { RANGEFINDER_PRICE } from './arms.ts';
import { centreOf } from './grid.ts';
import type { Order, Wall, World } from './kit.ts';
import { mapOf } from './maps.ts';
import { BRANCHES, isOneOf, MODES, PIECE_NAMES, type PieceName, type Refusal } from './names.ts';
import { PIECES, type Piece, type PieceData, Pieces, TILT_STEP, TILTS } from './pieces.ts';

const RESALE = 0.7;

export interface Verdict {
  /** The piece as the order would leave it. */
  readonly piece?: PieceData;
  /** Below 0 for a sale. */
  readonly cost: number;
  readonly refusal?: Refusal;
}

export function pieceAt(w: World, tile: number): Piece | undefined {
  return w.all(Pieces).find(({ data }) => data.tile === tile);
}

/** Why nothing can be put on a tile, if so. */
export function obstacleAt(w: World, tile: number): Refusal | undefined {
  const { paved, rocks, gardens, landmark } = mapOf(w);
  if (paved.has(tile)) return 'road';
  return [rocks, gardens, landmark].some((tiles) => tiles.includes(tile)) || pieceAt(w, tile) ? 'taken' : undefined;
}

/** All that stops or banks shells, if these were the pieces. */
export function wallsOf(w: World, pieces: readonly PieceData[]): Wall[] {
  const built = pieces.flatMap(({ name, tile, tilt }): Wall[] => {
    if (name === 'mirror') return [{ ...centreOf(tile), tilt: tilt * TILT_STEP }];
    return name === 'backstop' ? [centreOf(tile)] : [];
  });
  return [...mapOf(w).rocks.map(centreOf), ...built];
}

export function priceOf(w: World, name: PieceName): number {
  return name === 'mirror' && w.state.freeMirrors > 0 ? 0 : PIECES[name].price;
}

/** All that was spent since the latest wave began comes back, and 70% of the rest. */
export function refundOf({ worth, fresh }: PieceData): number {
  return fresh + Math.round((worth - fresh) * RESALE);
}

function alter(w: World, piece: PieceData, { verb, to }: Order): Verdict {
  const { price, branches, range } = PIECES[piece.name];
  const isTower = range > 0;
  const offer = (fits: boolean, change: Partial<PieceData>, cost = 0): Verdict =>
    fits ? { piece: { ...piece, ...change }, cost } : { piece, cost: 0, refusal: 'unfit' };

  if (piece.footing === 'fixed') return { piece, cost: 0, refusal: 'fixed' };
  if (verb === 'sell') return { cost: -refundOf(piece) };
  if (verb === 'upgrade') return offer(isTower && piece.level === 1, { level: 2 }, price);
  if (isOneOf(BRANCHES, verb))
    return offer(branches.includes(verb) && piece.level === 2, { level: 3, branch: verb }, 2 * price);
  if (verb === 'rangefinder') return offer(isTower && !piece.rangefinder, { rangefinder: true }, RANGEFINDER_PRICE);
  if (verb === 'lock') return offer(isTower && to !== piece.tile, { mode: verb, lockedOn: to });
  if (isOneOf(MODES, verb)) return offer(isTower, { mode: verb });
  if (verb === 'turn') return offer(piece.name === 'mirror', { tilt: to % TILTS });
  // What is left is a move. A bearing means nothing from another tile.
  const mode = piece.mode === 'lock' ? 'first' : piece.mode;
  return { refusal: obstacleAt(w, to), ...offer(piece.footing === 'movable', { tile: to, mode }) };
}

/** The verdict on an order for a tile that holds `standing`, whatever the purse holds. */
export function draft(w: World, order: Order, standing: PieceData | undefined): Verdict {
  const { verb, tile, to } = order;
  if (isOneOf(PIECE_NAMES, verb)) {
    const piece = { ...PIECES[verb].kind.data, tile, tilt: verb === 'mirror' ? to % TILTS : 0 };
    return { piece, cost: priceOf(w, verb), refusal: obstacleAt(w, tile) };
  }
  return standing ? alter(w, standing, order) : { cost: 0, refusal: 'empty' };
}

export function judge(w: World, order: Order): Verdict {
  const verdict = draft(w, order, pieceAt(w, order.tile)?.data);
  return !verdict.refusal && verdict.cost > w.state.gold ? { ...verdict, refusal: 'gold' } : verdict;
}
