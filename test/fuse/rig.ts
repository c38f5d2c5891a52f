import { start } from 'tamaya';
import rules, { Bead, FAIR_WARNING, Ship } from '../../games/fuse/rules/index.ts';

/** A run, with a way to step it that keeps its cues. */
export function rig(game, options) {
  const run = start(game, options);
  const { world } = run;
  const cues = [];
  const step = (ticks = 1, input = {}) => {
    for (let tick = 0; tick < ticks; tick++) run.step(input, cues);
  };
  const ship = world.one(Ship);
  return {
    run,
    world,
    ship,
    step,
    state: world.state,
    heard: (name) => cues.filter((cue) => cue.name === name),
    /** Lets a bullet fall on the ship, and stops in the tick of the hit. */
    hit() {
      world.fire(Bead.rose, { x: ship.x, y: ship.y - FAIR_WARNING - 10, angle: 90, speed: 1 });
      const { culprit } = world.state;
      while (world.state.culprit === culprit) step();
    },
  };
}

/** Fuse with nothing in the sky. */
export function emptySky(difficulty = 'normal') {
  const made = rig({ ...rules, phases: [{ name: 'cloud-sea' }] }, { difficulty });
  made.step();
  return made;
}
