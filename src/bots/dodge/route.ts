// Ways through a known future. `future[i]` holds the stamps after i + 1 moves from the lattice's start.
import { distance, type Point } from '../../index.ts';
import type { Cell, Lattice, Places } from './lattice.ts';

/** The most moves that any path survives. */
export function longestSurvival(lattice: Lattice, future: readonly Float32Array[], comfort: number): number {
  let reached = lattice.only(lattice.start);
  const end = future.findIndex((stamps) => {
    reached = lattice.carve(lattice.around(reached), stamps, comfort);
    return reached.every((word) => word === 0);
  });
  return end < 0 ? future.length : end;
}

/** For each move, the places from which the rest can be survived; `undefined` if the start leads to none. */
export function havens(lattice: Lattice, future: readonly Float32Array[], comfort: number): Places[] | undefined {
  const safe: Places[] = new Array(future.length);
  let open = lattice.all();
  for (let move = future.length - 1; move >= 0; move--) {
    safe[move] = lattice.carve(open, future[move], comfort);
    open = lattice.around(open);
  }
  return lattice.has(open, lattice.start) ? safe : undefined;
}

/**
 * Walks through the havens, and returns the stick for each move. It keeps to `wished` for as long as it can, because
 * fire that was aimed before it strays stays as it was forecast. After that it moves as little as it may.
 */
export function walk(lattice: Lattice, safe: readonly Places[], wished: (move: number) => Point): Point[] {
  let [column, row] = lattice.start;
  let hasStrayed = false;
  return safe.map((places, move) => {
    const goal = hasStrayed ? lattice.pointOf([column, row]) : wished(move);
    const cellAfter = ([across, down]: Cell): Cell => [column + across, row + down];
    const nearest = (moves: Cell[]): Cell => {
      const gaps = moves.map((each) => distance(lattice.pointOf(cellAfter(each)), goal));
      return moves[gaps.indexOf(Math.min(...gaps))];
    };
    const chosen = nearest(lattice.moves.filter((each) => lattice.has(places, cellAfter(each))));
    hasStrayed ||= chosen !== nearest(lattice.moves);
    [column, row] = cellAfter(chosen);
    return { x: chosen[0] / lattice.stride, y: chosen[1] / lattice.stride };
  });
}
