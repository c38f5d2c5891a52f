// Carries out the player's orders. One that is refused changes nothing.
import type { Point } from 'tamaya';
import { lockOf } from './aiming.ts';
import { LEAST_RELOAD } from './arms.ts';
import { centreOf } from './grid.ts';
import type { Order, World } from './kit.ts';
import { REFUSALS, type Refusal } from './names.ts';
import { PIECES, type Piece, type PieceData, Pieces, TILT_STEP } from './pieces.ts';
import { judge, pieceAt, wallsOf } from './verdicts.ts';

/** A cannon holds its fire on the way. */
const MOVE_TICKS = 60;

export function refuse(w: World, reason: Refusal, at?: Point): void {
  w.cue('refused', at, REFUSALS.indexOf(reason));
}

export function survey(w: World): void {
  w.state.walls = wallsOf(
    w,
    w.all(Pieces).map(({ data }) => data),
  );
}

function turn(piece: Piece): void {
  const { data } = piece;
  if (data.name === 'mirror') piece.angle = data.tilt * TILT_STEP;
  if (data.mode !== 'lock') return;
  piece.angle = piece.angleTo(lockOf(data));
  data.prey = undefined;
}

export function erect(w: World, data: PieceData): Piece {
  const piece = w.spawn(PIECES[data.name].kind, { ...centreOf(data.tile), data });
  turn(piece);
  return piece;
}

function build(w: World, data: PieceData, cost: number): void {
  if (cost === 0) w.state.freeMirrors--;
  w.cue('built', erect(w, { ...data, worth: cost, fresh: cost, readyAt: w.tick + LEAST_RELOAD }));
}

function alter(w: World, piece: Piece, data: PieceData, cost: number): void {
  const isMoved = data.tile !== piece.data.tile;
  Object.assign(piece.data, data, { worth: data.worth + cost, fresh: data.fresh + cost });
  turn(piece);
  if (isMoved) {
    const { x, y } = centreOf(data.tile);
    piece.data.readyAt = w.tick + piece.glide(x, y, MOVE_TICKS);
  }
  w.cue(isMoved ? 'moved' : cost > 0 ? 'upgraded' : 'turned', piece);
}

export function obey(w: World, order: Order): void {
  const { piece, cost, refusal } = judge(w, order);
  if (refusal) {
    refuse(w, refusal, centreOf(order.tile));
    return;
  }
  const standing = pieceAt(w, order.tile);
  if (standing && piece) {
    alter(w, standing, piece, cost);
  } else if (piece) {
    build(w, piece, cost);
  } else if (standing) {
    w.cue('sold', standing, -cost);
    standing.remove();
  }
  w.state.gold -= cost;
  w.state.learnt[order.verb] = true;
  survey(w);
}
