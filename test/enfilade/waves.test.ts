import { describe, expect, test } from 'vitest';
import { bearerOf } from '../../games/enfilade/rules/bosses.ts';
import { Bosses, Car, Engine, FOES, Foes, Runner, Swarm } from '../../games/enfilade/rules/foes.ts';
import { lessonOf } from '../../games/enfilade/rules/lessons.ts';
import { depart, hpOf, isSheltered, speedOf } from '../../games/enfilade/rules/march.ts';
import { REFUSALS } from '../../games/enfilade/rules/names.ts';
import { Cannon } from '../../games/enfilade/rules/pieces.ts';
import { muster } from '../../games/enfilade/rules/roster.ts';
import { secondsToWave, starsFor } from '../../games/enfilade/rules/waves.ts';
import { playing, tileAt } from './range.ts';

/** Removes every enemy as it enters and calls every wave, until one wave has begun. */
function skipTo(game, wave) {
  const { w } = game;
  while (w.state.wave < wave) {
    sweep(w);
    game.run.step(secondsToWave(w) ? { signals: [{ signal: 'call' }] } : {});
  }
  return game;
}

function sweep(w) {
  for (const foe of w.all(Foes)) {
    foe.remove();
    depart(w, foe);
  }
}

test('a wave holds about 40 + 10 × its number in bounty, and each newcomer comes alone', () => {
  const { w } = playing();
  const firsts = new Map();
  for (let wave = 1; wave <= 20; wave++) {
    const columns = muster(w, wave);
    const bounty = columns.reduce((sum, { foe, count }) => sum + count * FOES[foe].gold, 0);
    expect(Math.abs(bounty - 40 - 10 * wave)).toBeLessThanOrEqual(16);
    const kinds = [...new Set(columns.map(({ foe }) => foe))];
    if (wave < 15 && kinds.some((foe) => !firsts.has(foe))) firsts.set(kinds.join(), wave);
  }
  expect(Object.fromEntries(firsts)).toEqual({ walker: 1, runner: 3, swarm: 5, ironclad: 7, bulwark: 9, mender: 11 });
});

test('a seed sends the same waves however it is played, and hit points follow the difficulty', () => {
  const [idle, busy] = [playing({ seed: 8 }), skipTo(playing({ seed: 8 }), 2)];
  idle.until(() => idle.w.state.wave === 2);
  expect(idle.w.state.coming).toEqual(busy.w.state.coming);
  const hp = ['easy', 'normal', 'hard'].map((difficulty) => hpOf(playing({ difficulty }).w, 'walker', 1));
  expect(hp[0] < hp[1] && hp[1] < hp[2]).toBe(true);
});

test('calling pays a gold and 5% more points for each second skipped, and is refused while the wave still enters', () => {
  const game = playing();
  game.wait(100);
  game.signal('call');
  expect([game.values('refused'), game.w.state.wave]).toEqual([[REFUSALS.indexOf('early')], 1]);
  game.until(() => secondsToWave(game.w) !== undefined);
  expect(secondsToWave(game.w)).toBe(20);
  game.wait(300);
  game.step({ signals: [{ signal: 'call' }, { signal: 'call' }] });
  game.wait(1);
  expect([game.values('called'), game.w.state.wave, game.w.phase.name]).toEqual([[15], 2, 'wave 2']);
  expect(game.w.state.assaults.at(-1).daring).toBe(1.75);
});

test('a leak costs a life and its wave’s points; a cleared wave pays 20', () => {
  const game = playing();
  const { w } = game;
  game.until(() => w.state.score > 0);
  for (const cannon of w.all(Cannon)) cannon.remove();
  game.until(() => game.cues('leak').length > 0);
  expect([w.state.lives, w.state.score]).toEqual([19, 0]);
  const { gold } = w.state;
  game.until(() => game.cues('cleared').length > 0);
  expect(w.state.gold).toBe(gold + 20);
});

test('stars', () => expect([20, 18, 17, 10, 9, 1].map(starsFor)).toEqual([3, 3, 2, 2, 1, 1]));

test.each([1, 2, 3])('a player who follows the first lessons skewers six and leaks nothing: seed %i', (seed) => {
  const game = playing({ seed });
  const { w } = game;
  const deeds = {
    build: ({ tile }) => game.order(tile, 'cannon'),
    lock: ({ tile }) => game.order(tile, ['lock', tileAt(5, 2)]),
    mirror: ({ tile }) => game.order(tile, ['mirror', 4]),
    call: () => game.signal('call'),
    move: ({ tile }) => game.order(tile, ['move', tileAt(0, 5)]),
  };
  const taught = {};
  let lineAt30 = 0;
  while (w.tick < 80 * 60) {
    const lesson = lessonOf(w);
    if (lesson) taught[lesson.name] ??= Math.floor(w.tick / 60);
    (deeds[lesson?.name] ?? (() => game.step()))(lesson);
    if (w.tick === 30 * 60) lineAt30 = w.state.bestLine;
  }
  expect(taught).toMatchObject({ watch: 2, build: 15, mirror: 40, call: 55 });
  expect(Object.keys(taught)).toEqual(['watch', 'build', 'lock', 'mirror', 'call', 'move']);
  expect(lineAt30).toBeGreaterThanOrEqual(6);
  expect([w.state.lives, game.cues('refused')]).toEqual([20, []]);
});

describe('the last wave', () => {
  function duel(level) {
    const game = skipTo(playing({ level }), 15);
    const { w } = game;
    w.state.lives = 1000;
    const [assault] = w.state.assaults;
    game.until(() => w.count(Bosses) === (level === 'switchback' ? 8 : 1));
    const wound = (share) => {
      assault.bossHp = share * assault.bossMaxHp;
      game.wait(1);
    };
    return {
      ...game,
      wound,
      boss: w.all(Bosses)[0],
      minions: (kind) => w.all(kind).filter(({ data }) => data.gold === 0),
    };
  }

  test('the Train keeps its line, uncouples and sprints; if it leaks, the game is lost', () => {
    const { w, wound, boss, wait, until, values } = duel('switchback');
    const gaps = () =>
      w
        .all([Engine, Car])
        .map(({ data }, i, all) => Math.round(data.along - (all[i + 1]?.data.along ?? data.along - 38)));
    expect(isSheltered(boss)).toBe(true);
    w.all(Car)[3].data.chilledUntil = w.tick + 200;
    wait(150);
    expect([isSheltered(boss), speedOf(boss)]).toEqual([false, boss.data.pace * 0.55]);
    expect(gaps()).toEqual(Array(8).fill(38));
    expect(bearerOf(w, boss)).toBe(w.all(Car)[6]);
    wait(50);
    wound(0.5);
    wait(600);
    expect(Math.min(...gaps().slice(0, -1))).toBeGreaterThan(45);
    const { pace } = boss.data;
    wound(0.25);
    expect([boss.data.pace > 1.5 * pace, values('act')]).toEqual([true, [2, 3]]);
    expect(bearerOf(w, boss)).toBe(boss);
    until(() => w.outcome);
    expect([w.outcome, w.state.lives]).toEqual(['lost', 0]);
  });

  test('the Aegis turns its shield, then drops it and frees Runners', () => {
    const { wound, boss, wait, minions } = duel('crossroads');
    expect(boss.data.shield).toBe(0);
    wound(0.6);
    wait(90);
    expect(boss.data.shield).toBe(90);
    wound(0.3);
    wait(300);
    expect([boss.data.shield, minions(Runner).length]).toEqual([undefined, 8]);
  });

  test('the Sapper warns, jams the best tower for 5 s, drops Swarms, and then jams two', () => {
    const { w, wound, wait, until, cues, minions } = duel('quarry');
    const best = w.all(Cannon)[0];
    best.data.dealt = 1e6;
    until(() => cues('jammed').length > 0);
    const [[warning], [jam]] = [cues('jamWarning'), cues('jammed')];
    expect([jam.actorId, jam.tick - warning.tick]).toEqual([best.id, 120]);
    wound(0.6);
    wait(298);
    expect(best.data.firedAt).toBeLessThan(jam.tick);
    expect(minions(Swarm).length).toBeGreaterThan(10);
    wound(0.3);
    wait(400);
    expect(cues('jammed')).toHaveLength(3);
  });

  test('after it the player may finish, keep going, or leave the choice to run out', () => {
    const { run, w } = skipTo(playing(), 15);
    while (!w.cleared) {
      sweep(w);
      run.step();
    }
    const after = (signals, ticks) => {
      const copy = run.copy();
      copy.step({ signals });
      for (let tick = 0; tick < ticks; tick++) copy.step();
      return [copy.world.outcome, copy.world.state.wave];
    };
    expect(after([{ signal: 'finish' }], 0)).toEqual(['won', 15]);
    expect(after([{ signal: 'call' }], 1440)).toEqual(['won', 15]);
    expect(after([{ signal: 'continue' }], 1300)).toEqual([undefined, 16]);
    expect(run.checkpoints).toHaveLength(16);
  });
});
