import { idle, pilot } from '../../bots/index.ts';
import { start } from '../../index.ts';
import type { Cabinet } from '../cabinet.ts';
import type { Stage } from '../stage/index.ts';
import { Session } from './session.ts';

/** A run that the cabinet's best bot plays. */
export function startDemo({ rules, bots }: Cabinet, stage: Stage, seed: number): Session {
  const run = start(rules, { seed });
  return new Session(run, stage, pilot(run, bots.skilled ?? Object.values(bots)[0] ?? idle));
}
