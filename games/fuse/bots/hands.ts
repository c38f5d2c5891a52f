// How a bot's decisions reach the controls.
import { type InputOf, type Point, polar, type Rng } from 'tamaya';
import { delayed, type Reflexes } from 'tamaya/bots';
import type rules from '../rules/index.ts';
import type { World } from '../rules/index.ts';
import type { Glimpse } from './sight.ts';

export type Input = InputOf<typeof rules>;

/** Hold one of the eight directions for some ticks, and then let go. */
export interface Stroke {
  move: Point;
  focus: boolean;
  ticks: number;
}

export interface Decision {
  stroke: Stroke;
  spark: boolean;
}

const CENTRED: Point = { x: 0, y: 0 };
export const STAY: Stroke = { move: CENTRED, focus: true, ticks: 0 };

/** A stroke along whichever of the eight directions is nearest to `angle`. */
export function strokeAt(angle: number, focus: boolean, ticks: number): Stroke {
  return { move: polar(CENTRED, 45 * Math.round(angle / 45), 1), focus, ticks };
}

/** Acts on what was seen a moment ago, always firing. Each key is let go up to the reflexes' jitter early or late. */
export function hands(
  reflexes: Reflexes,
  rng: Rng,
  look: (w: World) => Glimpse,
  decide: (seen: Glimpse, w: World) => Decision,
): (w: World) => Input {
  const { jitter = 0 } = reflexes;
  const current = delayed(reflexes, rng, look, (seen, w) => {
    const decision = decide(seen, w);
    return { ...decision, at: w.tick, until: w.tick + decision.stroke.ticks + rng.int(-jitter, jitter) };
  });
  return (w) => {
    const plan = current(w);
    if (!plan) return { fire: true };
    const { move, focus } = plan.stroke;
    return { fire: true, focus, move: w.tick < plan.until ? move : CENTRED, spark: plan.spark && w.tick === plan.at };
  };
}
