// Plays one run of Enfilade and notes what the balance table needs. It is bundled, because that is several times faster.
import { start } from 'tamaya';
import { idle, pilot } from 'tamaya/bots';
import { decodeReplay, encodeReplay, record, verify } from 'tamaya/replay';
import { skilled } from '../../games/enfilade/bots/skilled.ts';
import { bots } from '../../games/enfilade/bots.ts';
import { Foes } from '../../games/enfilade/rules/foes.ts';
import rules from '../../games/enfilade/rules/index.ts';
import { BRANCHES } from '../../games/enfilade/rules/names.ts';
import { Pieces, Shells } from '../../games/enfilade/rules/pieces.ts';

export const { levels, difficulties } = rules;
export const UPGRADES = [...BRANCHES, 'rangefinder'];

/** `bot` is a bot's name, or habits for the skilled one. */
const botOf = (bot) => (typeof bot === 'string' ? { ...bots, idle }[bot] : skilled(bot));

export function playOnce(bot, options) {
  const run = start(rules, options);
  const { world } = run;
  const input = pilot(run, botOf(bot));
  let busiest = { things: 0 };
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
    const things = world.tick % 30 === 0 ? world.count([...Foes, ...Pieces, ...Shells]) : 0;
    if (things > busiest.things) busiest = { things, ...options, wave: world.state.wave, tick: world.tick };
  }
  const build = world.all(Pieces).flatMap(({ data }) => [data.branch, data.rangefinder && 'rangefinder']);
  return { won: world.cleared, wave: world.phase.index + 1, score: run.score, build, busiest, notice };
}

/** Records a skilled run, writes it as a file, and checks that file. */
export function recordAndVerify(options) {
  const recording = record(rules, options);
  const { world } = recording.run;
  const input = pilot(recording.run, bots.skilled);
  while (!world.outcome) recording.step(world.cleared ? { signals: [{ signal: 'finish' }] } : input());
  return { outcome: world.outcome, verdict: verify(rules, decodeReplay(encodeReplay(recording.replay()))) };
}
