// Plays one run of Enfilade and notes what the balance table needs. It is bundled, because that is several times faster.
import { start } from 'tamaya';
import { idle, pilot } from 'tamaya/bots';
import { decodeReplay, encodeReplay, record, verify } from 'tamaya/replay';
import { skilled } from '../../games/enfilade/bots/skilled.ts';
import { bots } from '../../games/enfilade/bots.ts';
import rules from '../../games/enfilade/rules/index.ts';
import { BRANCHES } from '../../games/enfilade/rules/names.ts';
import { Pieces } from '../../games/enfilade/rules/pieces.ts';

export const { levels, difficulties } = rules;
export const UPGRADES = [...BRANCHES, 'rangefinder'];

/** `bot` is a bot's name, or habits for the skilled one. */
const botOf = (bot) => (typeof bot === 'string' ? { ...bots, idle }[bot] : skilled(bot));

export function playOnce(bot, options) {
  const run = start(rules, options);
  const { world } = run;
  const input = pilot(run, botOf(bot));
  // The fewest ticks for which an enemy that took a life had been on the road.
  let notice = Infinity;
  const entered = new Map();
  const cues = [];
  while (!world.outcome && !world.cleared) {
    run.step(input(), cues);
    for (const { name, actorId } of cues.splice(0)) {
      if (name === 'spawned') entered.set(actorId, world.tick);
      if (name === 'leak') notice = Math.min(notice, world.tick - entered.get(actorId));
    }
  }
  const build = world.all(Pieces).flatMap(({ data }) => [data.branch, data.rangefinder && 'rangefinder']);
  return { won: world.cleared, wave: world.phase.index + 1, score: run.score, build, notice };
}

/** Whether the skilled bot wins, and its run verifies once it has been written as a file. */
export function winsOnRecord(options) {
  const recording = record(rules, options);
  const { world } = recording.run;
  const input = pilot(recording.run, bots.skilled);
  while (!world.outcome) recording.step(world.cleared ? { signals: [{ signal: 'finish' }] } : input());
  return world.outcome === 'won' && verify(rules, decodeReplay(encodeReplay(recording.replay()))).ok;
}
