import { idle, pilot } from '../../bots/index.ts';
import { type StartOptions, start } from '../../index.ts';
import type { Cabinet } from '../cabinet.ts';
import type { Stage } from '../stage/index.ts';
import { Session } from './session.ts';

export function bestBot({ bots }: Cabinet): Cabinet['bots'][string] | undefined {
  return bots.skilled ?? Object.values(bots)[0];
}

/** A run that the cabinet's best bot plays. */
export function startDemo(cabinet: Cabinet, stage: Stage, options: StartOptions): Session {
  const run = start(cabinet.rules, options);
  return new Session(run, stage, pilot(run, bestBot(cabinet) ?? idle));
}
