import type { InputOf, Rng } from 'tamaya';
import { delayed, type Reflexes } from 'tamaya/bots';
import type rules from '../rules/index.ts';
import type { Order, World } from '../rules/kit.ts';

export type Input = InputOf<typeof rules>;

/** A bot's train of thought. It goes on to its next `yield` at each look, and what it yields is sent once, late. */
export type Thoughts = Generator<Input | undefined, void>;

export function hands(reflexes: Reflexes, rng: Rng, think: (w: World) => Thoughts): (w: World) => Input | undefined {
  let thoughts: Thoughts | undefined;
  const due: Input[] = [];
  const look = (w: World): Input | undefined => {
    thoughts ??= think(w);
    return thoughts.next().value ?? undefined;
  };
  const react = delayed(reflexes, rng, look, (input) => input && due.push(input));
  return (w) => {
    react(w);
    return due.shift();
  };
}

/** Sends something, and waits to see it happen. */
export function* send(input: Input): Thoughts {
  yield input;
  yield;
  yield;
}

export function give(order: Order): Thoughts {
  return send({ orders: [order] });
}
