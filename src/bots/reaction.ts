import type { Rng } from '../index.ts';

/** How slowly a bot reacts, in ticks. */
export interface Reflexes {
  /** From seeing something to acting on it. */
  delay: number;
  /** Between two looks at the world. */
  every: number;
  /** The most by which `every` varies. */
  jitter?: number;
}

/**
 * Gives a bot a player's reflexes. `look` notes what it sees now and then, as plain data; `act` turns those notes into
 * input once they are `delay` old, and that input is held until the next notes arrive.
 */
export function delayed<W extends { tick: number }, Notes, Input>(
  { delay, every, jitter = 0 }: Reflexes,
  rng: Rng,
  look: (world: W) => Notes,
  act: (notes: Notes, world: W) => Input,
): (world: W) => Input | undefined {
  const pending: { due: number; notes: Notes }[] = [];
  let nextLook = 0;
  let input: Input | undefined;
  return (world) => {
    if (world.tick >= nextLook) {
      pending.push({ due: world.tick + delay, notes: look(world) });
      nextLook = world.tick + every + rng.int(-jitter, jitter);
    }
    if (pending[0]?.due <= world.tick) input = act(pending.splice(0, 1)[0].notes, world);
    return input;
  };
}
