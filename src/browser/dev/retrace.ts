import { type Game, type InputFrame, type Outcome, SECOND } from '../../index.ts';
import { type Recording, type Replay, record } from '../../replay/index.ts';
import { emptyTracks, inputAt, outlines } from '../../replay/tracks.ts';
import { type Errand, SLICE } from '../replays/errand.ts';

/** What kept a run from being played on at the tick that was wanted. */
export type Obstacle = { tick: number; outcome: Outcome } | { tick: number; error: unknown };

/** The recorded input, without that of controls which the game no longer has in the same form. */
function inputsFor(rules: Game, { tracks }: Replay): (tick: number) => InputFrame {
  const known = outlines(emptyTracks(rules.input)).map((each) => JSON.stringify(each));
  const kept = tracks.filter((track) => known.includes(JSON.stringify(outlines([track])[0])));
  return (tick) => inputAt(kept, tick);
}

/** Gives a replay's input to rules that may have changed since, up to a tick or an obstacle. */
export function* retrace(
  rules: Game,
  replay: Replay,
  goal: number,
): Errand<{ recording: Recording; obstacle?: Obstacle }> {
  const input = inputsFor(rules, replay);
  const recording = record(rules, replay);
  const { world } = recording.run;
  try {
    while (world.tick < goal && world.outcome === undefined) {
      recording.step(input(world.tick + 1));
      if (world.tick % SLICE === 0) yield world.tick / goal;
    }
  } catch (error) {
    return { recording, obstacle: { tick: world.tick, error } };
  }
  return { recording, obstacle: world.outcome && { tick: world.tick, outcome: world.outcome } };
}

/** Where to stop short of an obstacle, so that the author can watch it happen. */
export function tickBefore({ tick }: Obstacle): number {
  return Math.max(0, tick - SECOND);
}
