// A proving ground: a map with no waves and no cannons, on which a test sets out what it needs.
import { start } from 'tamaya';
import { Foes } from '../../games/enfilade/rules/foes.ts';
import { tileAt } from '../../games/enfilade/rules/grid.ts';
import rules from '../../games/enfilade/rules/index.ts';
import { mapOf } from '../../games/enfilade/rules/maps.ts';
import { enter } from '../../games/enfilade/rules/march.ts';
import { Cannon } from '../../games/enfilade/rules/pieces.ts';
import { pieceAt } from '../../games/enfilade/rules/verdicts.ts';

export { rules, tileAt };

/** A run, with ways to step it and to read what it announced. */
export function playing(options = {}) {
  const run = start(rules, options);
  const w = run.world;
  const heard = [];
  function step(input = {}) {
    const cues = [];
    run.step(input, cues);
    for (const cue of cues) heard.push({ ...cue, tick: w.tick });
  }
  const cues = (name) => heard.filter((cue) => cue.name === name);
  return {
    run,
    w,
    step,
    cues,
    values: (name) => cues(name).map(({ value }) => value),
    wait(ticks) {
      for (let tick = 0; tick < ticks; tick++) step();
    },
    until(isDone, most = 6000) {
      for (let tick = 0; !isDone(); tick++) {
        if (tick === most) throw new Error(`never came true: ${isDone}`);
        step();
      }
    },
    /** Gives orders for one tile in one tick. Each is a verb, or a verb and its `to`. */
    order(tile, ...orders) {
      step({ orders: orders.map((each) => [each].flat()).map(([verb, to = 0]) => ({ verb, tile, to })) });
      return pieceAt(w, tile);
    },
    signal: (signal) => step({ signals: [{ signal }] }),
  };
}

export function range(options = {}) {
  const game = playing(options);
  const { w } = game;
  for (const cannon of w.all(Cannon)) cannon.remove();
  const columns = [{ foe: 'walker', count: 1, road: 0, delay: 1e9, gap: 1 }];
  const assault = {
    wave: 1,
    began: 0,
    columns,
    left: 1e9,
    points: 0,
    earned: 0,
    leaked: false,
    daring: 1,
    bossHp: 0,
    bossMaxHp: 0,
  };
  Object.assign(w.state, { gold: 10_000, comingAt: Infinity, assaults: [assault] });

  /** Puts a very tough enemy on the road at a point. It stands still unless it is given a pace. */
  function foe(name, x, y, data = { pace: 0 }) {
    const { along } = mapOf(w).roads[0].nearest({ x, y });
    enter(w, name, { wave: 1, road: 0, along, lowest: 10_000, ...data });
    const actor = w.all(Foes).at(-1);
    actor.hp = 10_000;
    return actor;
  }
  return { ...game, foe };
}
