import { idle, pilot } from '../../bots/index.ts';
import { start } from '../../index.ts';
import type { Cabinet } from '../cabinet.ts';
import type { Stage } from '../stage/index.ts';
import { Session } from './session.ts';

export function bestBot({ bots }: Cabinet): Cabinet['bots'][string] | undefined {
  return bots.skilled ?? Object.values(bots)[0];
}

/** A run that the cabinet's best bot plays. */
export function startDemo(cabinet: Cabinet, stage: Stage, seed: number): Session {
  const run = start(cabinet.rules, { seed });
  return new Session(run, stage, pilot(run, bestBot(cabinet) ?? idle));
}
