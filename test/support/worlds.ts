import { kit, start } from 'tamaya';

export const { actor, touch, land, game } = kit({ state: { score: 0 } });

/** A running, empty 400×500 game, to which a test adds what it needs. */
export function arena(options = {}, startOptions = {}) {
  const run = start(game({ id: 'test', field: [400, 500], ...options }), startOptions);
  return { run, w: run.world };
}

/** Runs some ticks with one input, and returns their cues. */
export function advance(run, ticks, input = {}) {
  const cues = [];
  for (let i = 0; i < ticks; i++) run.step(input, cues);
  return cues;
}

/** Steps until `isDone`, and fails instead of hanging. */
export function advanceUntil(run, isDone, input = () => ({})) {
  const cues = [];
  for (let i = 0; !isDone(); i++) {
    if (i > 20_000 || run.world.outcome) throw new Error(`it had not happened by tick ${run.world.tick}`);
    run.step(input(), cues);
  }
  return cues;
}

export const named = (cues, name, kind) => cues.filter((cue) => cue.name === name && (!kind || cue.kind === kind));

export const placeOf = ({ x, y }) => [x, y];

/** Rounds away the last bits, and the sign of zero. */
export const rounded = (values) => values.map((value) => Math.round(value * 1e6) / 1e6 + 0);
