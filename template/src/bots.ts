// Players made of code. `skilled` plays behind the title, in the test, and with `npx tamaya run`.
import { distance, type Point, polar, type WorldOf } from 'tamaya';
import type { Bots } from 'tamaya/bots';
import type rules from './rules.ts';
import { Orb, Pod, Queen, Ship, Wasp } from './rules.ts';

const STILL = { x: 0, y: 0 };
const MOVES = [STILL, ...[0, 45, 90, 135, 180, 225, 270, 315].map((angle) => polar(STILL, angle, 0.75))];

/** The way to move that keeps clear of what is coming, and otherwise gets under an enemy. */
function bestMove(w: WorldOf<typeof rules>): Point {
  const ship = w.one(Ship);
  const goal = { x: w.nearest([Wasp, Queen], ship)?.x ?? 200, y: 420 };
  const threats = w.within([Orb, Pod, Wasp], ship, 90);
  const costs = MOVES.map((move) => {
    let cost = 0;
    for (const ticks of [2, 5, 9]) {
      const place = { x: ship.x + 4 * move.x * ticks, y: ship.y + 4 * move.y * ticks };
      cost += distance(place, goal) / 20;
      for (const { x, y, vx, vy, kind } of threats) {
        cost += Math.max(0, kind.shape.radius + 12 - distance(place, { x: x + vx * ticks, y: y + vy * ticks }));
      }
    }
    return cost;
  });
  return MOVES[costs.indexOf(Math.min(...costs))];
}

export const bots: Bots<typeof rules> = {
  skilled: () => (w) => ({ move: bestMove(w), fire: true }),
};
